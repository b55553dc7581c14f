"""Nothing is clipped, covered or pushed off a 1280×720 window."""

import re
from itertools import combinations, pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.lab import END
from tests.browser.sharing import LI_HANG, export

BOXES = "elements => elements.map(element => element.getBoundingClientRect().toJSON())"
OVERFLOW = "box => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight]"
SIDEWAYS = """panel => [panel, ...panel.children]
    .filter(box => box.scrollWidth > box.clientWidth).map(box => box.className)"""
WIDE = {
    "x": [[side * 1.234567 + j / 7 for j in range(6)] for side in (1, 2, -1, -2)],
    "y": [1, 1, -1, -1],
}


def overlap(a, b):
    across = min(a["right"], b["right"]) - max(a["left"], b["left"])
    return across > 1 and min(a["bottom"], b["bottom"]) - max(a["top"], b["top"]) > 1


def boxes(lab, selector):
    return lab.page.locator(selector).evaluate_all(BOXES)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_an_update_of_ten_classes_is_symbolic_and_leaves_room_for_the_table(lab, language):
    lab.open(f"example=digits&lang={language}")
    for _ in range(30):
        lab.page.keyboard.press("ArrowRight")
    expect(lab.working).to_contain_text("w5 ← w5 + 1·φ(x39)")
    expect(lab.working).not_to_contain_text("…")
    expect(lab.page.locator(".iterations [aria-current=true]")).to_be_in_viewport(ratio=0.9)
    assert lab.page.locator(".this-update").evaluate(OVERFLOW) == [0, 0]
    assert lab.page.locator(".iterations").evaluate(OVERFLOW)[0] == 0
    assert not any(overlap(*pair) for pair in combinations(boxes(lab, ".neuron text"), 2))


def test_each_digit_has_its_own_colour_and_shape(lab):
    lab.open("example=digits").show("Along w")
    marks = lab.page.locator(".view-legend svg")
    expect(marks).to_have_count(10)
    looks = marks.evaluate_all("all => all.map(svg => [getComputedStyle(svg).fill, svg.innerHTML])")
    assert [len(set(column)) for column in zip(*looks, strict=True)] == [10, 10]


def test_the_tabs_stay_in_view_on_one_row_under_a_long_update(lab):
    data = {"id": "iris", "standardize": True}
    request = {"data": data, "keep": "averaged", "max_epochs": 5}
    lab.page.set_viewport_size({"width": 1280, "height": 560})
    lab.open_request(request, 5, panel="weight-space")
    expect(lab.page.get_by_role("tabpanel").last).to_contain_text("two classes")
    tabs = boxes(lab, ".details [role=tab]")
    assert len(tabs) == 4
    assert len({tab["top"] for tab in tabs}) == 1
    assert lab.page.locator(".details").evaluate(OVERFLOW) == [0, 0]


def test_a_short_column_scrolls_the_update_and_overlaps_nothing(lab):
    lab.page.set_viewport_size({"width": 1280, "height": 520})
    lab.open("example=digits").press("Step", times=3)
    expect(lab.page.locator(".kept-note")).to_be_visible()
    assert not overlap(*boxes(lab, ".working, .kept-note"))
    assert not overlap(*boxes(lab, ".worked, .mechanism"))
    expect(lab.page.locator(".pseudocode")).to_be_in_viewport(ratio=1)
    expect(lab.page.get_by_role("tab", name="Table")).to_be_in_viewport(ratio=1)


def test_the_failure_note_covers_none_of_the_plot(lab):
    lab.open("example=xor").press("To end")
    expect(lab.button("Try pocket")).to_be_in_viewport()
    assert not overlap(*boxes(lab, ".failure"), *boxes(lab, ".plot"))


def test_every_setting_is_in_view_beside_a_generator(lab):
    lab.open("example=separable")
    expect(lab.page.locator(".settings summary").last).to_be_in_viewport(ratio=1)
    expect(lab.unfold().button("New sample")).to_be_visible()
    lab.press("Explore examples")
    lab.page.get_by_role("button", name="4 classes").click()
    assert set(lab.data()["y"]) == {1, 2, 3, 4}


def test_a_long_rows_tooltip_stays_inside_the_view(lab):
    lab.open_request({"data": WIDE}, END, panel="points", stage="along")
    for row in (1, 3):
        lab.page.locator(".points tbody tr:has(input)").nth(row).hover()
        expect(lab.page.get_by_role("tooltip")).to_contain_text(f"x{row + 1} ≈")
        [tip], [stage] = boxes(lab, ".tooltip"), boxes(lab, ".stage")
        assert stage["left"] <= tip["left"] < tip["right"] <= stage["right"]


@pytest.mark.parametrize(("example", "bar"), [("four-blobs", ".toolbar"), ("digits", ".tab-bar")])
def test_the_fullest_bars_fit_one_row_of_a_phone(new_lab, example, bar):
    lab = new_lab(viewport={"width": 360, "height": 740}).open(f"example={example}")
    assert lab.page.locator(f".stage {bar}").bounding_box()["height"] < 50


def test_unfolding_settings_at_the_foot_of_the_column_shows_them(lab):
    lab.open("example=separable").page.get_by_text("Start, limits, ties, step, seed").click()
    expect(lab.page.get_by_label("Required margin")).to_be_in_viewport()


def test_undo_has_a_button_in_views_without_the_plots_toolbar(lab):
    lab.open().press("Explore examples")
    lab.page.get_by_role("button", name="Iris, four features").click()
    expect(lab.page.get_by_role("tab", name="Along w")).to_be_visible()
    lab.press("Undo")
    assert lab.data()["x"] == [[3, 3], [4, 3], [1, 1]]


def test_the_table_of_a_long_run_lists_no_update_without_its_point(lab):
    lab.open("example=digits").press("To end")
    expect(lab.page.locator(".iterations [aria-current=true]")).to_contain_text("1449")
    lab.page.locator(".iterations").evaluate("table => table.scrollTo(0, 0)")
    lab.settle()
    expect(lab.page.locator(".iterations")).not_to_contain_text("—")


def test_long_weights_keep_clear_of_the_neurons_inputs(lab):
    lab.open_request(LI_HANG | {"rule": "adaline"}, END).says("Diverged")
    parts = boxes(lab, ".neuron rect, .neuron .weight:not(:empty)")
    assert len(parts) == 8
    assert not any(overlap(*pair) for pair in combinations(parts, 2))


def test_a_rounded_score_in_the_neurons_has_one_sign(lab):
    request = {"data": {"id": "iris", "standardize": True}, "max_updates": 9}
    neurons = lab.open_request(request, step=5).page.locator(".neuron")
    expect(neurons).to_contain_text("s₁ ≈ ")
    expect(neurons).not_to_contain_text("= ≈")


def test_long_numbers_along_w_neither_touch_nor_leave_the_picture(lab):
    request = {"data": {"id": "iris"}, "rule": "adaline", "learning_rate": 0.01, "batch": True}
    lab.open_request({**request, "test": {"fraction": 0.2}}, step=3).show("Along w")
    svg = export(lab, "Plot: SVG").decode()
    lab.page.goto("about:blank")  # The lab's own page allows no inline style.
    lab.page.set_content(svg)
    numbers = lab.page.locator("text").filter(has_text=re.compile(r"^−?\d+$")).evaluate_all(BOXES)
    [picture] = boxes(lab, "svg")
    edges = sorted({(box["left"], box["right"]) for box in numbers})
    assert len(edges) >= 3
    assert picture["left"] <= edges[0][0]
    assert all(before[1] < after[0] for before, after in pairwise(edges))


@pytest.mark.parametrize("layout", [None, "half-panel", "whole-panel"])
@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_panel_fits_the_width_of_its_column(new_lab, language, layout):
    lab = new_lab(locale=language)
    lab.open_request(LI_HANG | {"order": "shuffle", "form": "dual"}, 2, layout=layout)
    details, visited = lab.page.locator(".details"), []
    chosen, panel = details.get_by_role("tab", selected=True), details.get_by_role("tabpanel")
    while (name := chosen.text_content()) not in visited:
        visited.append(name)
        expect(panel).not_to_be_empty()
        assert details.evaluate(OVERFLOW) == [0, 0], name
        assert panel.evaluate(SIDEWAYS) == [], name
        assert details.locator(".tab-bar").bounding_box()["height"] < 40, name
        expect(lab.status).to_be_in_viewport(ratio=1)
        chosen.press("ArrowRight")
        lab.settle()
    assert len(visited) >= 10


@pytest.mark.parametrize("layout", ["half-update", "whole-update"])
@pytest.mark.parametrize(
    "options", [{}, {"rule": "adaline", "learning_rate": 0.01}, {"hidden": [2]}]
)
def test_an_enlarged_update_is_neither_clipped_nor_overlapped(lab, options, layout):
    lab.open_request(LI_HANG | options, 2, layout=layout)
    expect(lab.page.locator(".working, .chains").first).to_be_visible()
    assert lab.page.locator(".this-update").evaluate(OVERFLOW) == [0, 0]
    parts = boxes(lab, ".worked, .pseudocode, .neuron, .wiring, .backpropagation, .transport")
    assert not any(overlap(*pair) for pair in combinations(parts, 2))
