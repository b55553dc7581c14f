"""The page shows each step's traced score and coefficient, in the words of its rule."""

import csv
import re

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.lab import END
from tests.browser.sharing import LI_HANG, XOR, export

ADALINE = {**LI_HANG, "rule": "adaline", "learning_rate": 0.05}
CHANGES = [{"after": 2, "learning_rate": 0.1}]
THREE = {"data": {"x": [[0, 0], [2, 0], [0, 2], [2, 1], [1, 3]], "y": [1, 2, 3, 2, 3]}}


def train(client, request):
    return client.post("/api/v1/train", json={**request, "trace": True}).json()


def exported(lab, request):
    text = export(lab.open_request(request), "Iteration table: CSV").decode("utf-8-sig")
    return list(csv.DictReader(text.splitlines()))


def alpha_in(row):
    return [float(value) for name, value in row.items() if name.startswith("α")]


def test_adaline_updates_on_a_point_that_is_right(lab):
    lab.open_request(ADALINE, step=2)
    for line in (
        "s = w·x2 + b = 0.15·4 + 0.15·3 + 0.05 = 1.1 correct",
        "c = η(y2 − s) = 0.05·(1 − 1.1) = −0.005",
        "w ← (0.15, 0.15) − 0.005·(4, 3) = (0.13, 0.135)",
        "b ← 0.05 − 0.005 = 0.045",
    ):
        expect(lab.working).to_contain_text(line)
    expect(lab.page.locator(".neuron")).to_contain_text("1.1+1")
    code = lab.page.locator(".pseudocode")
    expect(code).to_contain_text("w ← w + η(yi − s) xi")
    expect(code).not_to_contain_text(re.compile("if|wrong"))
    expect(lab.page.get_by_label("Also stop at points that pass")).to_be_hidden()
    row = lab.page.locator(".iterations [aria-current=true]")
    assert row.inner_text().split()[:4] == ["2", "x2", "1.1", "−0.005"]


def test_adaline_in_the_dual_form_can_lower_alpha(lab):
    lab.open_request({**ADALINE, "form": "dual"}, step=2)
    expect(lab.working).to_contain_text("α2 ← 0 − 0.005 = −0.005")


@pytest.mark.parametrize("request_", [LI_HANG, THREE, ADALINE], ids=["two", "joint", "adaline"])
def test_a_batch_adds_up_its_coefficients(lab, client, request_):
    request = {**request_, "batch": True, "max_epochs": 4}
    b = np.array(train(client, request)["trace"]["b"]).reshape(4, -1)
    lab.open_request(request, step=3)
    expect(lab.working).to_contain_text("←")
    text = lab.working.inner_text().replace("−", "-")
    lines = re.findall(r"b(\d?) ← (\S+) ([+-]) (\S+) = (\S+)", text)
    assert lines
    for k, old, sign, change, new in lines:
        before, after = b[1:3, int(k or 1) - 1]
        shown = [float(old), float(sign + change), float(new)]
        assert shown == pytest.approx([before, after - before, after])


def test_reaching_its_passes_is_no_failure_for_adaline(lab):
    lab.open_request({**ADALINE, **XOR}, step=END, panel="proof")
    lab.says("Stopped at the limit on passes, after 400 updates")
    expect(lab.working).to_contain_text("Adaline learns from every point")
    lab.show("Curves")
    expect(lab.page.locator(".curves")).to_contain_text("Loss ½Σ(y − s)²")
    lab.press("Explore")
    expect(lab.page.locator(".folded-tab").get_by_text("Compare", exact=True)).to_be_visible()
    expect(lab.page.get_by_text("Proof", exact=True)).to_have_count(0)
    expect(lab.page.locator(".failure")).to_have_count(0)


def test_a_diverged_run_is_still_drawn(lab, client):
    request = {**ADALINE, "learning_rate": 1}
    model = train(client, request)["model"]
    lab.open_request(request, step=END).says("Diverged")
    expect(lab.working).to_contain_text("overshot")
    for spot in ([-4.5, -4.5], [4.5, 4.5]):
        assert lab.side(*spot) == np.sign(np.dot(model["w"], spot) + model["b"])
    for tab in ("Curves", "Weight space", "Compare", "Table"):
        lab.show(tab)
        lab.press("Back")
        lab.settle()
        assert not re.search("NaN|Infinity|undefined", lab.page.content())


def test_the_dual_table_asks_for_no_model_of_its_rows(lab):
    asked = []
    lab.page.on("request", lambda call: call.url.endswith("/model") and asked.append(call))
    lab.open_request({**XOR, "form": "dual", "max_updates": 200}, step=100)
    table = lab.page.locator(".iterations")
    expect(table).to_contain_text("99")
    table.evaluate("table => table.scrollTo(0, 0)")
    expect(table).to_contain_text("—")
    lab.settle()
    assert {call.post_data_json["update"] for call in asked} <= {99, 100, 101}


@pytest.mark.parametrize(
    "request_",
    [
        {**LI_HANG, "rate_changes": CHANGES, "step": "error"},
        {**ADALINE, "max_epochs": 3},
        {**ADALINE, "data": {"id": "iris", "classes": ["setosa", "virginica"]}, "max_epochs": 1}
        | {"learning_rate": 0.01, "test": {"fraction": 0.2}},
    ],
    ids=["rates", "adaline", "dataset"],
)
def test_the_exported_table_has_the_traces_steps_and_the_models_alpha(lab, client, request_):
    request = {**request_, "form": "dual"}
    result, rows = train(client, request), exported(lab, request)[1:]
    assert [float(row["s"]) for row in rows] == result["trace"]["score"]
    assert [float(row["c"]) for row in rows] == result["trace"]["coefficient"]
    assert alpha_in(rows[-1]) == pytest.approx(result["model"]["alpha"], rel=1e-12)


def test_an_averaged_kernel_table_ends_with_the_models_alpha(lab, client):
    request = {**XOR, "kernel": {"name": "rbf"}, "keep": "averaged"}
    model, final = train(client, request)["model"], exported(lab, request)[-1]
    assert (alpha_in(final), float(final["Kept b"])) == (model["alpha"], model["b"])


def test_practice_leaves_adaline_for_a_perceptron_problem(lab):
    lab.open_request(ADALINE).open("lesson=practice")
    expect(lab.page.locator("#practice")).to_be_visible()
    expect(lab.page.get_by_text("Here is")).to_be_visible()
