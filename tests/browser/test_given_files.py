"""Several files in the data dialog: their roles, their encoding, and the algorithm they meet."""

import io
import json

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.files import drop, expect_refusals, train_to_end

LI_HANG = "a,b,class\n3,3,yes\n4,3,yes\n1,1,no\n"
OTHER = "a,b,class\n5,5,yes\n0,0,no\n0,1,no\n1,0,no\n"
UNEVEN = "age,salary,buys\n22,21000,0\n25,33000,0\n47,52000,1\n52,90000,1\n46,81000,1\n30,25000,0\n"
X, Y = "3 3\n4 3\n1 1\n", "1\n1\n-1\n"
POINTS = {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}


def npy(values):
    file = io.BytesIO()
    np.save(file, values)
    return file.getvalue()


def expect_roles(dialog, roles):
    files = dialog.get_by_role("region", name="Files")
    expect(files.get_by_role("listitem")).to_have_count(len(roles))
    for name, role in roles.items():
        expect(files.get_by_label(name, exact=True)).to_have_value(role)


def expect_rows(dialog, count):
    expect(dialog.locator(".outcome")).to_contain_text(f"{count} training rows")


def test_a_new_file_keeps_the_algorithm(lab, client):
    options = {"learning_rate": 0.5, "order": "shuffle", "keep": "pocket", "seed": 7}
    options |= {"zero": "negative", "init": "random", "max_epochs": 40, "arithmetic": "float64"}
    drop(lab.open_request({"data": POINTS, **options}), {"other.csv": OTHER})
    train_to_end(lab)
    request = lab.scene()["request"]
    assert request == {"data": {"id": request["data"]["id"]}, **options}
    lab.says(f"after {client.post('/api/v1/train', json=request).json()['updates']} update")


def test_what_cannot_apply_to_the_new_file_gives_way_aloud(lab):
    lab.open_request({"data": POINTS, "zero": "negative", "init": {"w": [1, 2], "b": 3}})
    drop(lab, {"three.csv": f"{OTHER}9,0,maybe\n"})
    train_to_end(lab)
    expect(lab.page.get_by_role("alert")).to_contain_text("Back to default: A score of 0")
    expect(lab.page.get_by_role("alert")).to_contain_text("starts from zero")
    lab.says("Converged")


def test_guesses_are_settings_and_stay_with_their_own_file(lab, client):
    rows = np.random.default_rng(0).integers(0, 9, (600, 100)) * [1, *[1000] * 99]
    large = "\n".join(",".join(map(str, [*row, "ab"[row[0] > 4]])) for row in rows.tolist())
    dialog = drop(lab.open(), {"large.csv": large})
    expect(dialog.get_by_label("Most passes")).to_have_value("10")
    lab.press("Train")
    expect(lab.page.get_by_text("Most passes: 10")).to_be_visible()

    drop(lab, {"salary.csv": UNEVEN})
    train_to_end(lab)
    request = lab.scene()["request"]
    assert request == {"data": {"id": request["data"]["id"], "standardize": True}}
    lab.says(f"after {client.post('/api/v1/train', json=request).json()['updates']} update")
    expect(lab.page.get_by_label("Scaling")).to_have_value("standardize")
    lab.page.get_by_label("Scaling").select_option("None")
    assert "standardize" not in lab.data()


@pytest.mark.parametrize(
    ("train", "test"),
    [
        ("latest_train.csv", "latest_test.csv"),
        ("contest.csv", "contestTest.csv"),
        ("mytrain.csv", "mytest.csv"),
        ("train_labels.csv", "test_labels.csv"),
    ],
)
def test_names_tell_the_test_set_in_either_order(lab, train, test):
    dialog = drop(lab.open(), {test: OTHER, train: LI_HANG})
    expect_roles(dialog, {train: "data", test: "test"})
    expect_rows(dialog, 3)


def test_a_second_file_joins_the_first_and_they_can_be_swapped(lab):
    dialog = drop(lab.open(), {"one.csv": LI_HANG})
    dialog.get_by_label("Scaling").select_option("Divide")
    drop(lab, {"two.csv": OTHER})
    expect_roles(dialog, {"one.csv": "data", "two.csv": "test"})
    drop(lab, {"three.csv": OTHER})
    expect(dialog.get_by_role("alert")).to_contain_text("too many files")
    lab.press("Swap training and test")
    expect_rows(dialog, 4)
    train_to_end(lab)
    expect(lab.page.locator(".dataset-summary")).to_contain_text("Test set: one.csv")
    assert lab.data()["divide_by"] == 10

    lab.press("Columns, classes, test set…")
    dialog.get_by_label("one.csv", exact=True).select_option("Training data")
    expect_rows(dialog, 3)
    lab.press("Remove two.csv")
    train_to_end(lab)
    lab.says("Converged")
    assert "test" not in lab.scene()["request"]


def test_a_file_dropped_during_an_upload_waits_its_turn(lab):
    held = []
    lab.open().page.route("**/datasets", lambda route: held.append(route), times=1)
    dialog = drop(lab, {"one.csv": LI_HANG})
    expect(dialog).to_contain_text("Uploading one.csv")
    drop(lab, {"two.csv": OTHER})
    lab.settle()
    held[0].continue_()
    expect_roles(dialog, {"one.csv": "data", "two.csv": "test"})


def test_a_refused_test_file_blocks_training_until_it_is_replaced(lab):
    dialog = drop(lab.open(), {"train.csv": LI_HANG, "test.csv": f"{OTHER}1,2\n3,4,no\n"})
    expect(dialog.get_by_role("alert")).to_contain_text("test.csv: row 6")
    expect(lab.button("Train")).to_be_disabled()
    drop(lab, {"bare.csv": "a,b\n2,0.1\n5,4.5\n"})
    expect(dialog.locator(".outcome")).to_contain_text("test data lacks the label column class")
    lab.press("Remove bare.csv")
    train_to_end(lab)
    lab.says("Converged after 7 updates")
    expect_refusals(lab, 422)


@pytest.mark.parametrize("names", [["X.txt y.txt"], ["X.txt", "y.txt"], ["y.txt", "X.txt"]])
def test_labels_in_a_second_file(lab, names):
    lab.open()
    for together in names:
        dialog = drop(lab, {name: {"X.txt": X, "y.txt": Y}[name] for name in together.split()})
        expect(dialog).to_contain_text(together.split()[0])
    expect_roles(dialog, {"X.txt": "data", "y.txt": "labels"})
    train_to_end(lab)
    lab.says("Converged after 7 updates")
    if names[0] == "y.txt":
        expect_refusals(lab, 422)


def test_four_arrays_find_their_roles(lab):
    x, y = npy(POINTS["x"]), npy(POINTS["y"])
    files = {"y_test.npy": npy([1, 1, 1]), "X_test.npy": x, "y_train.npy": y, "X_train.npy": x}
    dialog = drop(lab.open(), files)
    expect_roles(dialog, dict(zip(files, ["testLabels", "test", "labels", "data"], strict=True)))
    train_to_end(lab)
    expect(lab.page.locator(".progress-line")).to_contain_text("0.6667")


def test_labels_that_nothing_gives_away_are_named_by_hand(lab):
    dialog = drop(lab.open(), {"a.npy": npy(POINTS["x"]), "b.npy": npy(POINTS["y"])})
    expect(dialog.get_by_role("alert")).to_contain_text("b.npy")
    dialog.get_by_label("b.npy", exact=True).select_option("Training labels")
    train_to_end(lab)
    lab.says("Converged after 7 updates")
    expect_refusals(lab, 422)


def test_json_rows_are_data_and_not_a_model(lab):
    rows = [{"w": a, "h": b, "classes": y} for (a, b), y in zip(*POINTS.values(), strict=True)]
    drop(lab.open(), {"rows.json": json.dumps(rows)})
    train_to_end(lab)
    lab.says("Converged after 7 updates")


def test_text_that_looks_wrong_is_read_again_in_a_chosen_encoding(lab):
    text = "рост,вес,класс\n3,3,да\n4,3,да\n1,1,нет\n"
    dialog = drop(lab.open(), {"ru.csv": text.encode("cp1251")})
    dialog.get_by_label("Text encoding").select_option("UTF-8")
    expect(dialog.get_by_role("alert")).to_contain_text("not all in utf-8")
    dialog.get_by_label("Text encoding").select_option("cp1251")
    expect(dialog.get_by_label("Label column")).to_have_value("класс")
    expect_refusals(lab, 422)


def test_encoding_a_table_of_categories_shows_as_a_setting(lab):
    rows = "sky,wind,class\nsun,low,yes\nsun,high,yes\nrain,low,no\nrain,high,no\n"
    dialog = drop(lab.open(), {"weather.csv": rows})
    expect(dialog.get_by_label("One-hot encode the text columns")).to_be_checked()
    dialog.get_by_label("wind").uncheck()
    expect(dialog.locator(".outcome")).to_contain_text("2 features")


def test_train_takes_a_number_that_is_still_being_typed(lab):
    dialog = drop(lab.open(), {"book.csv": LI_HANG})
    dialog.get_by_label("Scaling").select_option("Divide")
    expect(lab.button("Train")).to_be_enabled()
    dialog.get_by_label("Divide by").fill("4")
    lab.button("Train").click(delay=20)
    expect(dialog).to_have_count(0)
    assert lab.data()["divide_by"] == 4
