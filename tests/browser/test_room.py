"""A panel or "This update" on half of the stage or all of it; a projector's room, and a phone's."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.lab import END
from tests.browser.sharing import LI_HANG, export, fragment_of, scene_of, shared_link

PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
TWELVE = {"data": {"x": [[i % 4, i // 4] for i in range(12)], "y": [-1] * 8 + [1] * 4}}
ADALINE = LI_HANG | {"rule": "adaline", "learning_rate": 0.01}
# Being in the viewport is not enough, since the stage or a scroller may cover it.
IS_SEEN = """part => {
    const {left, top, width, bottom} = part.getBoundingClientRect();
    const at = y => document.elementFromPoint(left + width / 2, y);
    return [top + 4, bottom - 4].every(y => part.contains(at(y)));
}"""


def box(lab, selector):
    lab.settle()
    return lab.page.locator(selector).first.bounding_box()


def is_seen(lab, selector):
    lab.settle()
    return lab.page.locator(selector).last.evaluate(IS_SEEN)


def layout(lab):
    return lab.scene()["view"].get("layout")


def test_one_click_gives_a_panel_room_and_the_same_click_takes_it_back(lab):
    lab.open_request(LI_HANG, 3, panel="weight-space")
    usual = box(lab, ".weight-space")
    lab.press("Widen the panel")
    half, plot = box(lab, ".weight-space"), lab.plot.bounding_box()
    assert half["width"] > 1.4 * usual["width"]
    assert half["height"] > 1.4 * usual["height"]
    assert plot["x"] + plot["width"] <= half["x"]

    lab.press("Maximise the panel")
    expect(lab.plot).to_be_hidden()
    assert box(lab, ".weight-space")["width"] > 2 * half["width"]
    lab.press("Step")
    lab.says("Update 4 of 7")
    expect(lab.status).to_be_in_viewport(ratio=1)

    lab.press("Maximise the panel")
    expect(lab.plot).to_be_visible()
    assert box(lab, ".weight-space")["width"] == usual["width"]


def test_each_layout_has_a_key(lab):
    lab.open()
    for key, expected in [
        ("w", "half-panel"),
        ("Shift+W", "whole-panel"),
        ("u", "half-update"),
        ("Shift+U", "whole-update"),
        ("Shift+U", None),
    ]:
        lab.page.keyboard.press(key)
        assert layout(lab) == expected


def test_the_layout_outlasts_another_example_undo_a_reload_and_a_link(lab, new_lab):
    lab.open().press("Widen the working")
    lab.page.get_by_role("button", name="XOR").click()
    assert layout(lab) == "half-update"
    lab.press("Undo")
    lab.page.reload()
    expect(lab.button("Widen the working")).to_have_attribute("aria-pressed", "true")
    other = new_lab()
    other.page.goto(shared_link(lab))
    expect(other.button("Widen the working")).to_have_attribute("aria-pressed", "true")


def test_an_embed_shows_the_enlarged_panel_without_the_controls_that_it_left_out(lab):
    lab.open("embed=play" + fragment_of(scene_of(LI_HANG, 3, panel="proof", layout="whole-panel")))
    assert box(lab, ".squeeze")["width"] > 1200
    expect(lab.page.get_by_role("tab")).to_have_count(0)
    expect(lab.button("Play")).to_be_in_viewport(ratio=1)


def test_a_link_from_the_enlarged_update_to_a_panel_hands_the_room_over(lab):
    lab.open("example=xor").press("To end")
    lab.press("Widen the working")
    lab.page.locator(".failure .actions > .link").last.click()
    expect(lab.page.get_by_role("tab", name="Proof")).to_have_attribute("aria-selected", "true")
    assert layout(lab) == "half-panel"


def test_a_lesson_sets_the_layout_and_gives_the_users_own_back(lab):
    lab.open("lesson=novikoff")
    assert box(lab, ".weight-space")["width"] > 420
    lab.press("Maximise the panel")
    expect(lab.page.locator(".lesson")).to_be_in_viewport(ratio=1)
    lab.page.locator(".lesson-top button").click()
    expect(lab.plot).to_be_visible()
    assert layout(lab) is None


def test_a_key_does_not_bring_out_what_a_problem_hides(lab):
    lab.page.goto(f"{lab.url}/?lesson=practice")
    expect(lab.page.locator(".lesson")).to_be_visible()
    lab.page.keyboard.press("w")
    lab.settle()
    expect(lab.page.locator(".details")).to_be_hidden()


def test_a_wide_gram_matrix_has_numbers_for_more_points(lab):
    lab.open_request(TWELVE | {"form": "dual"}, 3, panel="dual")
    expect(lab.page.locator(".gram canvas")).to_be_visible()
    lab.press("Maximise the panel")
    x = TWELVE["data"]["x"]
    products = [str(a * c + b * d) for a, b in x for c, d in x]
    expect(lab.page.locator(".gram td")).to_have_text(products)
    assert lab.page.locator(".entries").evaluate("all => all.scrollWidth === all.clientWidth")


def test_the_picture_is_of_what_is_on_the_stage(lab):
    lab.open_request(LI_HANG, 3, panel="curves", layout="half-panel")
    expect(lab.page.locator(".chart polyline").first).to_be_attached()
    both = export(lab, "Plot: SVG").decode()
    assert ">after<" in both
    assert "Points wrong" in both
    lab.page.keyboard.press("Escape")
    lab.press("Maximise the panel")
    assert ">after<" not in export(lab, "Plot: SVG").decode()

    picture = Image.open(io.BytesIO(export(lab, "Plot: PNG"))).convert("RGB")
    panel, cursor = box(lab, ".details > .tab-body"), box(lab, ".chart .cursor")
    scale = picture.width / panel["width"]
    x = (cursor["x"] + cursor["width"] / 2 - panel["x"]) * scale
    red, _, blue = picture.getpixel((x, (cursor["y"] + 12 - panel["y"]) * scale))
    assert blue - red > 60


def test_this_update_leaves_no_gap_at_the_start_and_then_keeps_still(lab):
    lab.open()
    assert box(lab, ".worked")["height"] - box(lab, ".working")["height"] < 8
    tops = set()
    for key in ["ArrowRight"] * 8 + ["Home"]:
        lab.page.keyboard.press(key)
        tops.add(box(lab, ".details .tab-bar")["y"])
    assert len(tops) == 1


@pytest.mark.parametrize("projector", [False, True])
def test_adalines_working_leaves_the_pseudocode_in_view(lab, projector):
    lab.page.set_viewport_size({"width": 1280, "height": 720 if projector else 630})
    lab.open_request(ADALINE, 5)
    if projector:
        lab.press("Projector mode")
    assert is_seen(lab, ".pseudocode")
    assert is_seen(lab, ".iterations [aria-current=true]")


def test_a_720p_projector_shows_the_whole_update_and_four_rows(lab):
    lab.open_request(LI_HANG, 2).press("Projector mode")
    assert box(lab, ".page")["height"] == pytest.approx(720, abs=1)
    for part in (".working", ".pseudocode", ".iterations [aria-rowindex='5']"):
        assert is_seen(lab, part), part


def test_on_a_projector_the_pseudocode_gives_way_to_several_classes_and_comes_back(lab):
    lab.open("example=iris-species").press("Projector mode")
    lab.press("Dismiss")
    lab.press("Step", times=6)
    expect(lab.page.locator(".pseudocode")).to_be_hidden()
    assert is_seen(lab, ".working .formula")
    lab.press("Settings")
    lab.choose_example("Li Hang 2.1")
    lab.press("Settings")
    lab.press("Step")
    expect(lab.page.locator(".pseudocode")).to_be_visible()


def test_a_projector_shows_several_points_to_edit(lab):
    lab.open_request(TWELVE, 3, panel="points").press("Projector mode")
    lab.press("Dismiss")
    expect(lab.page.locator(".points tbody tr:has(input)").nth(4)).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_long_status_takes_two_lines(new_lab):
    lab = new_lab(**PHONE).open("example=xor")
    ready = box(lab, ".status-line")["height"]
    lab.press("To end")
    lab.says("4 mistakes, 2 predicted wrong")
    assert box(lab, ".status-line")["height"] == ready


def test_on_a_phone_the_pictures_colour_key_is_in_view(new_lab):
    lab = new_lab(**PHONE | {"viewport": {"width": 390, "height": 844}}).open("example=digits")
    lab.press("Step", times=5)
    assert is_seen(lab, ".colour-key")


def test_on_a_phone_a_taps_effect_is_in_view(new_lab):
    lab = new_lab(**PHONE).open()
    lab.button("Step").tap()
    assert is_seen(lab, ".working")
    lab.page.get_by_role("button", name="XOR").tap()
    assert lab.page.evaluate("scrollY") > 300
    assert is_seen(lab, ".plot")
    assert is_seen(lab, ".transport")
    for panel, part in [("Weight space", ".weight-space"), ("Check my work", ".checking textarea")]:
        lab.show(panel)
        assert is_seen(lab, part), panel
    lab.button("Maximise the panel").tap()
    assert is_seen(lab, ".checking textarea")
    assert is_seen(lab, ".transport")


def test_on_a_phone_the_wrong_sentences_are_in_view(new_lab):
    lab = new_lab(**PHONE).open("example=reviews")
    lab.press("Step", times=3)
    assert is_seen(lab, ".wrong-sentences li:first-child")


def test_three_named_classes_share_one_row_of_a_phones_toolbar(new_lab):
    data = {"x": [[0, 0], [1, 1], [2, 0]], "y": ["setosa", "versicolor", "virginica"]}
    lab = new_lab(**PHONE).open_request({"data": data}, END)
    assert box(lab, ".toolbar")["height"] < 50
    expect(lab.button("Layers")).to_be_in_viewport(ratio=1)


def test_arrows_move_the_start_in_weight_space(lab):
    lab.open_request(LI_HANG, panel="weight-space")
    keys = lab.page.get_by_role("application", name="Weight space by keyboard")
    keys.press("ArrowRight")
    first = lab.scene()["request"]["init"]["w"]
    assert first[0] > 0 == first[1]
    keys.press("ArrowRight")
    keys.press("ArrowDown")
    later = lab.scene()["request"]["init"]["w"]
    assert later[0] > first[0]
    assert later[1] < 0


def test_a_pinch_zooms_weight_space_and_sets_no_start(new_lab):
    area = {"x": 0, "y": 0, "width": 12, "height": 12}
    lab = new_lab(**PHONE)
    lab.open_request(LI_HANG, panel="weight-space", layout="whole-panel", weightArea=area)
    y = box(lab, ".weight-space")["y"] + 100
    screen = lab.page.context.new_cdp_session(lab.page)
    for kind, reach in [("Start", 40), ("Move", 60), ("Move", 80), ("End", 0)]:
        fingers = [{"x": 195 + side * reach, "y": y} for side in (-1, 1) if reach]
        screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})
    lab.settle()
    assert lab.scene()["view"]["weightArea"]["width"] == pytest.approx(6)
    assert "init" not in lab.scene()["request"]
