import json

import numpy as np
import pytest
from playwright.sync_api import expect

import perceptron_lab
from perceptron_lab.models.model import Model
from tests.browser.files import idx, pick
from tests.browser.lab import END

IRIS = {"id": "iris", "classes": ["versicolor", "virginica"]}
# For each half of the canvas, whether it has any pixel in the full colour of each class.
COLOURS_BY_HALF = """canvas => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const seen = [new Set(), new Set()];
    const names = { "221,107,13,255": -1, "31,116,224,255": 1 };
    for (let i = 0; i < width * height; i++) {
        const [name, x] = [names[data.subarray(4 * i, 4 * i + 4).join()], i % width - width / 2];
        if (name && Math.abs(x) > 8) seen[Number(x > 0)].add(name);
    }
    return seen.map(names => [...names].sort());
}"""


@pytest.fixture(scope="module")
def large(client):
    """Too many numbers to send or to trace in full. Its labels are noise, so it never converges."""
    random = np.random.default_rng(0)
    images, labels = random.integers(0, 256, (9000, 16, 16)), random.integers(0, 2, 9000)
    files = {"file": idx(images), "labels": idx(labels)}
    return client.post("/api/v1/datasets", files=files).json()["id"], images


def sides(lab):
    lab.settle()
    return lab.page.get_by_role("img", name="The rows along w").evaluate(COLOURS_BY_HALF)


@pytest.mark.parametrize("scaling", [{}, {"standardize": True}])
def test_along_w_a_converged_run_has_each_class_on_its_own_side(lab, scaling):
    lab.open_request({"data": {**IRIS, "classes": ["setosa", "virginica"], **scaling}}, END)
    lab.says("Converged")
    expect(lab.page.locator(".scatter")).to_be_visible()
    assert sides(lab) == [[-1], [1]]


def test_along_w_mistakes_lie_on_the_wrong_side(lab):
    lab.open_request({"data": IRIS}, 1)
    lab.says("50 points still wrong")
    expect(lab.page.locator(".scatter")).to_be_visible()
    assert sides(lab) == [[-1, 1], []]


def test_bars_confusion_and_slice_of_three_classes(lab, client):
    request = {"data": {"id": "iris"}, "max_epochs": 20}
    result = client.post("/api/v1/train", json=request).json()
    lab.open_request(request, END, stage="bars")
    bars = lab.page.get_by_role("row", name="petal_width").locator(".bar")
    expect(bars).to_have_text([f"{w[3]:g}".replace("-", "−") for w in result["model"]["w"]])
    lab.show("Mistakes")
    expect(lab.page.locator(".confusion tbody td")).to_have_count(9)
    wrong = lab.page.locator(".confusion .wrong").all_inner_texts()
    assert sum(map(int, wrong)) == result["train"]["errors"] > 0
    lab.show("Slice")
    lab.page.get_by_label("Across").select_option("sepal_width")
    assert lab.scene()["view"]["slice"] == [1, 0]


def test_the_pad_reads_digits_drawn_small_and_off_centre(lab):
    lab.open("example=digits").press("To end")
    lab.show("Draw")
    box = lab.page.get_by_role("img", name="Drawing pad").bounding_box()
    ring = [(5 + 3 * np.sin(turn), 5 - 5 * np.cos(turn)) for turn in np.linspace(0, 6.3, 13)]
    for digit, stroke in {"0": ring, "7": [(2, 0), (8, 0), (4, 10)]}.items():
        first, *rest = [(box["x"] + 20 + 9 * x, box["y"] + 20 + 9 * y) for x, y in stroke]
        lab.page.mouse.move(*first)
        lab.page.mouse.down()
        for point in rest:
            lab.page.mouse.move(*point)
        lab.page.mouse.up()
        expect(lab.page.locator(".prediction .class-mark")).to_have_text(digit)
        lab.press("Wipe")


def test_a_large_run_is_sampled_trained_once_and_can_be_stopped(lab, large):
    id, images = large
    starts, answers = [], []
    lab.page.on(
        "websocket", lambda socket: socket.on("framesent", lambda text: starts.append(text))
    )
    lab.page.on("response", lambda answer: answer.url.endswith("/rows") and answers.append(answer))
    lab.open_request({"data": {"id": id}, "max_epochs": 10**6, "trace_every": 20_000}, 20_000)
    lab.press("Stop")
    progress = lab.page.locator(".progress-line")
    expect(progress).to_contain_text("Stopped")
    stopped_at = progress.inner_text()

    picture = lab.page.locator(".used canvas")
    row = int(picture.get_attribute("aria-label").split()[1].replace(",", "")) - 1
    read_ink = (
        "c => [...c.getContext('2d').getImageData(0, 0, 16, 16).data].filter((_, i) => i % 4 > 2)"
    )
    expected = images[row].ravel() * 255 / images[row].max()
    assert picture.evaluate(read_ink) == pytest.approx(expected, abs=1)
    assert sum(len(answer.json()["train"]["x"]) for answer in answers) < len(images) / 5

    assert progress.inner_text() == stopped_at
    kinds = [json.loads(text)["type"] for text in starts]
    assert (kinds.count("start"), kinds[-1]) == (1, "stop")
    lab.press("Resume")
    expect(progress).to_contain_text("Training")


def test_probing_a_spot_and_a_row(lab):
    lab.open_request(
        {"data": {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}}, END, panel="predict"
    )
    lab.page.get_by_role("radio", name="Probe").check()
    lab.click(-2, 1)
    expect(lab.page.locator(".prediction")).to_contain_text("−1score −4")
    lab.page.get_by_label("or row").fill("2")
    lab.page.keyboard.press("Enter")
    expect(lab.page.locator(".prediction")).to_contain_text("+1score 4")


def test_a_model_saved_mid_run_loads_elsewhere_and_labels_a_file(lab, client):
    request = {"data": {**IRIS, "standardize": True}}
    expected = client.post("/api/v1/train", json={**request, "max_updates": 9}).json()["model"]
    lab.open_request(request, 9, panel="predict")
    with lab.page.expect_download() as saved:
        lab.press("Save model")
    model = Model.load(saved.value.path())
    for field in ("w", "b", "mean", "std"):
        assert getattr(model, field) == pytest.approx(expected[field])

    other = perceptron_lab.train([[0], [2]], ["cold", "warm"]).model
    pick(lab, "Load model", "other.json", other.model_dump_json())
    expect(lab.page.locator(".prediction")).to_contain_text("cold")
    with lab.page.expect_download() as labelled:
        pick(lab, "Label a file", "days.csv", "heat\n5\n-1\n")
    lines = labelled.value.path().read_text("utf-8-sig").splitlines()
    assert lines == ["heat,prediction", "5,warm", "-1,cold"]
    pick(lab, "Load model", "notes.json", "[1]")
    expect(lab.page.get_by_role("alert")).to_contain_text("notes.json is not a saved model")
