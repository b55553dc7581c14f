"""One feature as a number line, and three as a space to orbit."""

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.lab import END

XOR = {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [-1, 1, 1, -1], "extra_features": ["x1*x2"]}
LINE = {"x": [[1], [2], [4], [5]], "y": [-1, -1, 1, 1]}
# The pixels that have exactly one of the page's colours.
FIND_COLOUR = """(canvas, token) => {
    const colour = getComputedStyle(canvas).getPropertyValue(token).trim();
    const wanted = Number.parseInt(colour.slice(1), 16);
    const {data, width} = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const found = [];
    for (let i = 0; i < data.length / 4; i++) {
        const [red, green, blue] = data.subarray(4 * i, 4 * i + 3);
        if ((red << 16 | green << 8 | blue) === wanted) found.push([i % width, i / width | 0]);
    }
    return found;
}"""


def space(lab):
    return lab.page.get_by_role("img", name="The points in three dimensions")


def painted(lab, token):
    expect(space(lab)).to_be_visible()
    lab.settle()
    return np.array(space(lab).evaluate(FIND_COLOUR, token))


def cloud(stretch):
    x = np.random.default_rng(1).uniform(-3, 3, (60, 3)).round(1)
    score = x @ [1, -0.6, 1.4] + 0.5
    x, score = x[abs(score) > 1], score[abs(score) > 1]
    return {"x": (x * stretch).tolist(), "y": np.sign(score).tolist(), "standardize": True}


def looks_separable(lab, client):
    """Whether a straight line on the screen parts the orange pixels from the blue."""
    orange, blue = (painted(lab, f"--class-{position}")[::5] for position in (0, 1))
    data = {"x": [*orange.tolist(), *blue.tolist()], "y": [-1] * len(orange) + [1] * len(blue)}
    return client.post("/api/v1/analyze", json={"data": data}).json()["separable"]


def check_edge_on(lab, client):
    lab.press("Edge-on")
    assert looks_separable(lab, client)
    # Points behind a plane are paler, so one seen at an angle would take some out of the count.
    with_plane = [len(painted(lab, f"--class-{position}")) for position in (0, 1)]
    lab.press("Reset")
    without = [len(painted(lab, f"--class-{position}")) for position in (0, 1)]
    assert min(np.divide(with_plane, without)) > 0.8


def test_one_feature_is_a_line_with_the_threshold_where_the_score_is_zero(lab, client):
    lab.open_request({"data": LINE}, END).says("Converged")
    model = client.post("/api/v1/train", json={"data": LINE}).json()["model"]
    threshold = -model["b"] / model["w"][0]
    assert (lab.side(threshold - 0.2, 4), lab.side(threshold + 0.2, 4)) == (-1, 1)
    lab.click(-2.5, 3)
    assert lab.data() == {"x": [*LINE["x"], [-2.5]], "y": [*LINE["y"], 1]}
    lab.says("Not separable")


@pytest.mark.parametrize("stretch", [[1, 1, 1], [100, 1, 0.1]])
def test_seen_edge_on_the_plane_parts_the_classes(lab, client, stretch):
    facing = {"yaw": -120, "pitch": 50, "zoom": 1}
    lab.open_request({"data": cloud(stretch)}, END, orbit=facing).says("Converged")
    check_edge_on(lab, client)


def test_xor_is_not_separable_flat_and_is_once_lifted(lab, client):
    lab.open_request({"data": XOR}, END).show("3-D")
    lab.page.get_by_label("Lift", exact=True).fill("0")
    assert not looks_separable(lab, client)
    check_edge_on(lab, client)
    assert lab.scene()["view"]["stage"] == "space"


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_lifting_is_animated_unless_motion_is_reduced(new_lab, motion, glides):
    lab = new_lab(reduced_motion=motion).open_request({"data": XOR}, stage="space")
    lift = lab.page.get_by_label("Lift", exact=True)
    if glides:
        lab.show("Plane")
        lab.show("3-D")
    assert (lift.input_value() != "100") == glides
    expect(lift).to_have_value("100")


def test_the_mouse_and_the_keys_orbit_and_hover_is_shared(lab):
    lab.open_request({"data": XOR}, stage="space", panel="points")
    box = space(lab).bounding_box()
    x, y = min(painted(lab, "--class-0").tolist(), key=lambda pixel: pixel[1])
    lab.page.mouse.move(box["x"] + x, box["y"] + y + 6)
    expect(lab.page.get_by_role("tooltip")).to_contain_text("(1, 1)")
    expect(lab.page.locator(".points .lit")).to_have_attribute("data-index", "3")

    lab.page.mouse.down()
    lab.page.mouse.move(box["x"] + x - 100, box["y"] + y + 46, steps=4)
    lab.page.mouse.up()
    dragged = lab.scene()["view"]["orbit"]
    assert (dragged["yaw"], dragged["pitch"]) == pytest.approx((-36 - 45, 15 + 18))
    lab.page.get_by_role("application").focus()
    for key in ("ArrowRight", "+"):
        lab.page.keyboard.press(key)
    keyed = lab.scene()
    assert keyed["view"]["orbit"]["yaw"] > dragged["yaw"]
    assert keyed["view"]["orbit"]["zoom"] > 1
    assert (keyed["step"], keyed["request"]["data"]) == (0, XOR)


def test_a_finger_turns_the_view_and_two_zoom_it(new_lab):
    lab = new_lab(viewport={"width": 360, "height": 740}, has_touch=True, is_mobile=True)
    expect(space(lab.open_request({"data": XOR}, stage="space"))).to_be_visible()
    touch = lab.page.context.new_cdp_session(lab.page)

    def slide(start, end):
        for kind, places in [("touchStart", start), ("touchMove", end), ("touchEnd", [])]:
            fingers = [{"x": x, "y": 250} for x in places]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
        return lab.scene()["view"]["orbit"]

    turned = slide([100], [200])
    assert turned == pytest.approx({"yaw": 9, "pitch": 15, "zoom": 1})
    assert slide([150, 210], [120, 240]) == pytest.approx({**turned, "zoom": 2})


def test_the_lifted_circles_open_with_their_plane_well_off_edge_on(lab):
    data = lab.open("example=circles").data() | {"extra_features": ["x1^2+x2^2"]}
    lab.open_request({"data": data}, END, stage="space").says("Converged")
    lab.press("Zoom in")
    opened = lab.scene()["view"]["orbit"]
    lab.press("Edge-on")
    assert opened["pitch"] - lab.scene()["view"]["orbit"]["pitch"] > 10


def test_one_feature_has_one_zero_weight(lab):
    lab.open_points([[1], [4]], [-1, 1])
    expect(lab.page.locator(".plot > .hint")).to_contain_text("w = (0)")
