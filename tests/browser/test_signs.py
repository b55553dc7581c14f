"""Which class is +1 on the page, pasted cells, and rows that lead back to their file."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import END
from tests.browser.sharing import fragment_of
from tests.browser.test_editing import PASTE, paste
from tests.training.test_signs import NAMED, X

SWAP = "Swap +1 and −1"
BOOK, SWAPPED = "w = (1, 1), b = −3", "w = (−1, −1), b = 3"


def paste_book(lab, plus, minus):
    paste(lab, f"3\t3\t{plus}\n4\t3\t{plus}\n1\t1\t{minus}")
    expect(lab.page.get_by_role("alert")).to_contain_text("Pasted 3 rows")


def shows(lab, weights, plus, minus):
    expect(lab.working).to_contain_text(weights)
    expect(lab.page.locator(".signs")).to_have_text(f"+1({plus})−1({minus})")


def upload(client, lines):
    return client.post("/api/v1/datasets", files={"file": "\n".join(lines).encode()}).json()["id"]


def test_the_page_and_the_server_give_each_label_the_same_sign(lab):
    lab.open()
    for plus, minus in [*NAMED, ("class-2", "class-1"), ("正常", "异常")]:
        request = {"data": {"x": X, "y": [plus, plus, minus]}}
        scene = {"format": 2, "request": request, "origin": {}, "view": {}, "step": END}
        lab.page.evaluate("hash => { location.hash = hash }", fragment_of(scene))
        shows(lab, BOOK, plus, minus)


def test_a_swap_is_one_click_and_outlasts_an_edit_and_a_reload(lab):
    paste_book(lab.open_points([[0, 1], [1, 0]], [1, -1]), "正", "负")
    lab.press("To end")
    shows(lab, BOOK, "正", "负")
    lab.page.locator(".signs").get_by_role("button", name=SWAP).click()
    shows(lab, SWAPPED, "负", "正")
    lab.press("Add a row")
    lab.press("Remove point 4")
    lab.page.reload()
    shows(lab, SWAPPED, "负", "正")
    assert lab.data()["y"] == ["正", "正", "负"]


def test_plain_signs_are_swapped_in_the_table_of_points(lab):
    lab.open_points(X, [1, 1, -1], step=END).show("Points")
    lab.press(SWAP)
    expect(lab.working).to_contain_text(SWAPPED)
    lab.press("Undo")
    expect(lab.working).to_contain_text(BOOK)


def test_a_scene_of_format_1_keeps_its_run(lab):
    lab.open_points(X, ["+", "+", "-"], step=END)
    shows(lab, SWAPPED, "-", "+")
    lab.page.reload()
    shows(lab, SWAPPED, "-", "+")


def test_pins_in_a_scene_of_format_1_are_still_of_its_data(lab):
    # The first fingerprint is the one that release 0.1.0 gives these rows.
    pins = [
        {"slot": slot, "options": {}, "data": data, "updates": 7, "errors": 0, "curve": [[7, 0]]}
        for slot, data in enumerate([-1010770933, 1])
    ]
    lab.open_request({"data": {"x": X, "y": ["+", "+", "-"]}}, END, panel="compare", pins=pins)
    for _ in range(2):
        names = lab.page.get_by_role("rowheader")
        expect(names.nth(2)).to_contain_text("other data")
        expect(names.nth(1)).not_to_contain_text("other data")
        lab.page.reload()


def test_grouped_classes_keep_their_names(lab):
    lab.open_request({"data": {"id": "iris", "positive": ["setosa"]}})
    expect(lab.page.locator(".signs")).to_have_text("+1(setosa)−1(versicolor, virginica)")
    lab.press(SWAP)
    expect(lab.page.locator(".signs")).to_have_text("+1(versicolor, virginica)−1(setosa)")


def test_the_preview_of_a_file_shows_its_signs_and_swaps_them(lab):
    lab.open().page.locator("body").evaluate(PASTE, "a,b,kind\n3,3,+\n4,3,+\n1,1,-")
    dialog = lab.page.get_by_role("dialog")
    expect(dialog.get_by_label("+", exact=True)).to_have_value("positive")
    dialog.get_by_role("button", name=SWAP).click()
    expect(dialog.get_by_label("+", exact=True)).to_have_value("negative")
    lab.press("Train")
    expect(lab.page.locator(".signs")).to_have_text("+1(-)−1(+)")


@pytest.mark.parametrize(
    ("row", "point"), [("-.5 -.5 -1", [-0.5, -0.5]), ("－1 －1 －1", [-1, -1])]
)
def test_a_first_pasted_row_is_kept(lab, row, point):
    paste(lab.open(), f"{row}\n2 3 1")
    expect(lab.page.get_by_role("alert")).to_contain_text("Pasted 2 rows")
    assert (lab.data()["x"], lab.data()["y"]) == ([point, [2, 3]], [-1, 1])


def test_cells_pasted_into_a_row_overwrite_from_there(lab):
    lab.open().show("Points")
    lab.page.get_by_label("Point 3, feature 1").evaluate(PASTE, "0\t5\t-1\n1\t6\t-1")
    expect(lab.page.get_by_role("alert")).to_contain_text("Pasted 2 rows")
    assert (lab.data()["x"], lab.data()["y"]) == ([*X[:2], [0, 5], [1, 6]], [1, 1, -1, -1])


def test_a_mistake_and_predict_call_a_row_by_its_line(lab, client):
    id = upload(
        client, ["Fruit", "a,b,c,kind", "3,3,0,yes", "4,,0,yes", "", "7,8,9,no", "5,3,0,yes"]
    )
    lab.open_request({"data": {"id": id}, "max_updates": 0}, step=END).show("Mistakes")
    expect(lab.page.locator(".gallery li")).to_contain_text(["Row 6 (7, 8, 9)"])
    lab.show("Predict")
    row = lab.page.get_by_label("or row")
    expect(row).to_have_value("3")
    row.fill("6")
    row.press("Enter")
    expect(lab.page.locator(".probe").get_by_label("c", exact=True)).to_have_value("9")
    expect(row).to_have_value("6")
    row.fill("4")
    row.press("Enter")
    expect(lab.page.get_by_role("alert")).to_contain_text("row 4 of the file")
    assert "422" in lab.problems.pop()
