"""Weight space, Proof, Failure, Compare and repeated trials."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.lab import END, READ_PIXEL

LI_HANG = {"data": {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}}
XOR = {"data": {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [-1, 1, 1, -1]}}
WEIGHT_AREA = {"x": 0, "y": 0, "width": 10, "height": 10}


def figures(lab):
    return lab.page.locator(".figures dd")


def panel(lab):
    return lab.page.locator(".theory")


def note(lab):
    return lab.page.locator(".failure")


def cells(lab, name):
    return panel(lab).get_by_role("row", name=re.compile(f"^{name}")).get_by_role("cell")


def eventually(lab, check):
    """For canvases, whose layers arrive after the text does."""
    for _ in range(200):
        if check():
            return
        lab.page.wait_for_timeout(50)
    pytest.fail("the picture never showed it")


def is_green(colour):
    red, green, blue = colour
    return green - red > 40 and green > blue


class WeightSpace:
    def __init__(self, lab):
        self.canvas = panel(lab).get_by_role("img")

    def offset(self, across, up):
        box = self.canvas.bounding_box()
        scale = min(box["width"], box["height"]) / WEIGHT_AREA["width"]
        return box["width"] / 2 + across * scale, box["height"] / 2 - up * scale

    def at(self, across, up):
        box, (left, top) = self.canvas.bounding_box(), self.offset(across, up)
        return box["x"] + left, box["y"] + top

    def solves(self, across, up):
        return is_green(self.canvas.evaluate(READ_PIXEL, self.offset(across, up)))


@pytest.fixture(scope="module")
def homework(client):
    """An uploaded, separable file with four features, and a test file."""
    x = np.random.default_rng(0).uniform(size=(160, 4)).round(4)
    rows = np.column_stack([x, np.sign(x @ [3, -1.5, 2, 4] - 3.7)])
    ids = []
    for part in (rows[:100], rows[100:]):
        text = "\n".join(" ".join(f"{value:g}" for value in row) for row in part)
        ids.append(client.post("/api/v1/datasets", files={"file": ("hw.dat", text)}).json()["id"])
    return {"data": {"id": ids[0]}, "test": {"id": ids[1]}, "zero": "negative"}


@pytest.mark.parametrize("width", [1280, 390])
def test_tabs_stay_on_one_line(new_lab, width):
    lab = new_lab(viewport={"width": width, "height": 720})
    lab.open_request({**LI_HANG, "form": "dual"})
    lab.show("Weight space")
    expect(lab.page.get_by_role("tab", name="Weight space")).to_have_attribute(
        "aria-selected", "true"
    )
    tabs = lab.page.locator(".details [role=tab]")
    tops = tabs.evaluate_all("tabs => tabs.map(tab => tab.getBoundingClientRect().top)")
    assert len(set(tops)) == 1
    lab.show("Points")
    expect(lab.page.locator(".points")).to_be_visible()


def test_weight_space_is_the_slice_through_the_current_bias(lab):
    lab.open_request(LI_HANG, panel="weight-space", weightArea=WEIGHT_AREA)
    space = WeightSpace(lab)
    expect(panel(lab)).to_contain_text("Slice at b = 0: no solution")
    assert not space.solves(3.6, -1.5)
    lab.press("To end")
    expect(panel(lab)).to_contain_text("Slice at b = −3: green")
    # With b = −3, x₁ and x₃ leave the strip 1 < w₁ + w₂ < 3.
    eventually(lab, lambda: space.solves(3.6, -1.5))
    assert not space.solves(3.6, 0.4)
    assert not space.solves(3.6, -3.4)
    lab.page.mouse.move(*space.at(4, -1))
    expect(lab.page.get_by_role("tooltip")).to_contain_text("(1, 1)")


def test_dragging_in_weight_space_moves_the_line(lab):
    lab.open_request(LI_HANG, END, panel="weight-space", weightArea=WEIGHT_AREA)
    space = WeightSpace(lab)
    assert lab.side(-4, 0.5) == -1
    lab.page.mouse.move(*space.at(1, 1))
    lab.page.mouse.down()
    lab.page.mouse.move(*space.at(-2, 1), steps=4)
    lab.page.mouse.up()
    lab.says("Ready")
    assert lab.scene()["request"]["init"] == {"w": [-2, 1], "b": -3}
    eventually(lab, lambda: lab.side(-4, 0.5) == 1)
    lab.press("Undo")
    lab.says("Converged after 7 updates")


def test_weight_space_stays_put_until_the_drag_ends(lab):
    lab.open_request(LI_HANG, END, panel="weight-space", weightArea=WEIGHT_AREA)
    lab.press("Projector mode")  # In its new room, the working is only as tall as the result.
    lab.settle()
    space = WeightSpace(lab)
    lab.page.mouse.move(*space.at(1, 1))
    before = space.canvas.bounding_box()
    lab.page.mouse.down()
    lab.says("Ready")  # The start takes a line more to explain than the result.
    lab.settle()
    assert space.canvas.bounding_box() == pytest.approx(before, abs=0.1)
    lab.page.mouse.up()
    eventually(lab, lambda: space.canvas.bounding_box()["y"] > before["y"] + 1)


def test_proof_of_li_hang(lab):
    lab.open_request(LI_HANG, 7, panel="proof")
    expect(figures(lab)).to_have_text(["≈5.09902", "≈0.471405", "117", "7"])
    # ŵ = (1, 1, −3) and u = (1, 1, −4)/√18: 7γ ≤ 14/√18 ≤ √11 ≤ √(7·26).
    expect(lab.page.locator(".chain b")).to_have_text(["≈3.3", "≈3.3", "≈3.317", "≈13.49"])


@pytest.mark.parametrize(
    ("options", "why", "bound"),
    [
        ({"batch": True}, "sums many mistakes", 3 * 117),
        # (R² + 2m)/γ² = (26 + 4)·4.5
        ({"margin": 2}, "inside the margin", 135),
        # The larger root of (kγ − 40/√18)² = 100 + 26k.
        ({"init": {"w": [0, 0], "b": 10}}, "start is not zero", 157),
    ],
)
def test_proof_says_when_options_leave_the_theorem(lab, options, why, bound):
    lab.open_request(LI_HANG | options, panel="proof")
    expect(panel(lab)).to_contain_text(re.compile(f"Outside the theorem.*{why}.* {bound} updates"))
    lab.press("Use its conditions")
    expect(panel(lab)).to_contain_text("more than 117 updates")


def test_failure_on_xor_shows_why_and_offers_ways_out(lab):
    lab.open_request(XOR, END, area={"x": 0.5, "y": 0.5, "width": 2, "height": 2})
    expect(note(lab)).to_contain_text("convex hulls share a point")
    expect(lab.page.locator(".cycle-mark")).to_contain_text("repeats every 4")
    eventually(lab, lambda: (lab.side(0.25, 0.75), lab.side(0.25, 0.25)) == (1, -1))
    assert max(lab.colour(0.5, 0.5)) < 140
    lab.press("Why?")
    expect(panel(lab)).to_contain_text("The point (0.5, 0.5)")
    panel(lab).get_by_role("row", name="(1, 0)").hover()
    expect(lab.page.get_by_role("tooltip")).to_contain_text("(1, 0)")
    lab.show("Compare")
    lab.press("Try pocket")
    lab.says("Pocket model: 1 point wrong")
    expect(cells(lab, "Now").nth(1)).to_have_text("1")
    lab.press("Undo")
    lab.press("Try a kernel")
    lab.says("Converged")
    expect(note(lab)).to_have_count(0)


def test_the_servers_limit_is_not_taken_for_the_users(lab):
    lab.open_points([[10**6, 0], [10**6 + 1, 0]], [1, -1], END)
    lab.says("work limit")
    expect(note(lab)).to_contain_text("but the server stopped first")


def test_a_slow_run_is_told_apart_from_a_failing_one(lab, client):
    examples = {example["id"]: example for example in client.get("/api/v1/examples").json()}
    sepals = {"data": examples["iris-sepals"]["request"]["data"]}
    lab.open_request(sepals | {"max_updates": 100}, END)
    expect(note(lab)).to_contain_text("would converge within 22,133 updates")
    lab.press("Remove the limit")
    lab.says("Converged after 1,518 updates")
    lab.press("Back")
    expect(note(lab)).to_contain_text(re.compile("it will converge.* 22,133 updates"))


def test_a_pinned_run_stays_beside_the_next_and_survives_a_reload(lab):
    lab.open_request(LI_HANG | {"batch": True}, END, panel="compare")
    lab.press("Pin this run")
    assert lab.scene()["view"]["pins"][0]["line"] == {"w": [3, 1], "b": -7}
    lab.page.get_by_label("Learning rate η").fill("0.5")
    lab.page.keyboard.press("Enter")
    lab.press("Reset")
    lab.open("")
    expect(panel(lab).get_by_role("rowheader").nth(0)).to_have_text("Nowη 0.5")
    expect(panel(lab).get_by_role("rowheader").nth(1)).to_have_text("Aη 1")
    expect(cells(lab, "A").first).to_have_text("12")
    eventually(lab, lambda: is_green(lab.colour(3.5, -3.5)))
    lab.press("Unpin A")
    eventually(lab, lambda: not is_green(lab.colour(3.5, -3.5)))


def test_maximum_margin_and_logistic_regression(lab, client):
    lab.open_request(LI_HANG, panel="compare")
    outside, inside = lab.colour(4.5, 2.5), lab.colour(4.5, 0.5)
    panel(lab).get_by_label("Maximum margin").check()
    expect(panel(lab)).to_contain_text("w = (0.5, 0.5), b = −2")
    expect(cells(lab, "Maximum margin")).to_contain_text(["0", "1.41"])
    eventually(lab, lambda: sum(lab.colour(4.5, 0.5)) < sum(inside) - 30)
    assert lab.colour(4.5, 2.5) == outside
    panel(lab).get_by_label("Logistic regression").check()
    w = client.post("/api/v1/analyze", json=LI_HANG | {"logistic": True}).json()["logistic"]["w"]
    expect(panel(lab)).to_contain_text(f"w ≈ ({w[0]:.3g}, {w[1]:.3g})")


def test_trials_and_proof_on_an_uploaded_file(lab, client, homework):
    lab.open_request(homework, panel="trials", trials=300)
    expect(panel(lab)).to_contain_text("Nothing in these options is random")
    lab.press("Shuffle the points")
    lab.press("Run trials")
    expect(panel(lab)).to_contain_text("300 of 300 ended")
    body = {"request": homework | {"order": "shuffle-once"}, "trials": 300}
    whole = client.post("/api/v1/trials", json=body).json()
    texts = lab.page.locator(".histogram b").all_inner_texts()
    shown = [float(text.removeprefix("≈")) for text in texts]
    middles = [of(whole[name]) for name in ("updates", "test_error") for of in (np.mean, np.median)]
    assert shown == pytest.approx(middles, 1e-3)
    bars = lab.page.locator(".histogram").first.locator("title").all_text_contents()
    assert sum(int(bar.split()[1]) for bar in bars) == 300
    longest = max(whole["updates"])
    lab.press(f"Watch the longest ({longest:,})")
    lab.says(f"Converged after {longest:,} updates")
    lab.show("Proof")
    bound = client.post("/api/v1/analyze", json={"data": homework["data"]}).json()["bound"]
    expect(panel(lab)).to_contain_text(f"more than {int(bound):,} updates")


def test_trials_fan_out_and_can_be_stopped(lab):
    lab.open_request(LI_HANG | {"order": "random"}, panel="trials", trials=10_000)
    # The server would finish before Stop could be pressed, so only the first chunk gets through.
    held = []
    lab.page.route("**/trials", lambda route: held.append(route))
    lab.press("Run trials")
    eventually(lab, lambda: held)
    held[0].continue_()
    expect(panel(lab)).to_contain_text("10 of 10,000")
    lab.press("Stop")
    expect(lab.button("Run trials")).to_be_visible()
    expect(panel(lab)).to_contain_text("10 of 10 ended")
    # Some seeds end on Li Hang's own line, x + y = 3.
    eventually(lab, lambda: (colour := lab.colour(5.5, -2.5))[2] - colour[1] > 25)
