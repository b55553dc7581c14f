"""The exported script and command are run, and must do what the server did."""

import ast
import json
import os
import random
import re
import subprocess
import sys

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.browser.sharing import LI_HANG, XOR, export, follow, fragment_of, scene_of

HOSTILE = ["it's $(echo x) `echo y` \\ !", '"""\nJSON\nraise SystemExit  # 中文']
RANDOM_REQUESTS = int(os.environ.get("EXPORT_REQUESTS", 24))
IRIS = {"id": "iris", "classes": ["setosa", "versicolor"], "features": [0, 1]}
THREE = {"x": [[0, 0], [2, 0], [0, 2], [2, 1], [1, 3]], "y": ["a", "b", "c", "b", "c"]}
CHOSEN = [
    {**LI_HANG, "form": "dual"},
    {**LI_HANG, "order": [2, 0, 2], "learning_rate": 0.1},
    {**LI_HANG, "rate_changes": [{"after": 2, "learning_rate": 0.3}]},
    {**LI_HANG, "max_updates": 0, "keep": "averaged"},
    {"data": {**LI_HANG["data"], "y": [HOSTILE[0], HOSTILE[0], HOSTILE[1]]}},
    {**XOR, "keep": "averaged"},
    {**XOR, "order": "random", "keep": "pocket"},
    {**XOR, "kernel": {"name": "polynomial", "degree": 2}},
    {"data": IRIS, "arithmetic": "float64"},
    {"data": {"id": "iris"}, "test": {"fraction": 0.2}, "max_epochs": 3, "keep": "voted"},
    {"data": THREE, "order": [1, 2], "init": {"w": [[1, 0], [0, 0.5], [0, 0]], "b": 1}},
    {"data": THREE, "order": [1, 1], "multiclass": "one-vs-rest"},
    {"data": {"x": [[1, 0.1], [2, 0.1], [4, 0.1]], "y": [True, True, False], "standardize": True}},
]


def random_request(seed):
    """Small data full of ties, under any options that go together."""
    pick = random.Random(seed).choice
    classes, values = pick([2, 2, 3]), pick([range(-3, 4), [k / 10 for k in range(-9, 10)]])
    extras = pick([[], [], ["x1*x2", "x1^2", "x2^2"], ["x1^2+x2^2"], ["sin(x1)", "sin(x2)"]])
    data = {
        "x": [[pick(values), pick(values)] for _ in range(9)],
        "y": [row % classes for row in range(9)],
        "extra_features": extras,
        **pick([{}, {}, {}, {"divide_by": 2.5}, {"standardize": True}]),
    }
    request = {
        "data": data,
        "test": pick([None, None, {"fraction": 0.25}]),
        "seed": seed,
        "learning_rate": pick([1, 1, 0.1, 3]),
        "bias": pick([True, True, False]),
        "order": pick(["cyclic", "cyclic", "shuffle", "shuffle-once", "first", "random"]),
        "step": pick(["label", "error"]),
        "arithmetic": pick(["auto", "auto", "float64"]),
        "margin": pick([None, None, None, 0, 0.5]),
        "multiclass": pick(["joint", "one-vs-rest"]),
        "keep": pick(["last", "pocket"]),
        "max_updates": pick([5, 17, 40]),
    }
    if classes == 2 or request["multiclass"] == "one-vs-rest":
        request["zero"] = pick(["mistake", "positive", "negative"])
    if request["order"] not in ("first", "random"):
        request["keep"] = pick(["last", "pocket", "averaged", "voted"])
        request["batch"] = pick([False, False, True])
        request["max_epochs"] = pick([None, 3])
    row = [0.5, -1, 0, 2, 1][: 2 + len(extras)]
    given = {"w": row if classes == 2 else [row, row[::-1], row], "b": int(request["bias"])}
    polynomial = {"name": "polynomial", "degree": pick([2, 3]), "gamma": pick([None, 0.5])}
    kernels = [{"kernel": polynomial}, {"kernel": {"name": "rbf", "gamma": pick([None, 2])}}]
    return request | pick([{}, {"init": "random"}, {"init": given}, {"form": "dual"}, *kernels])


def printed(output):
    lines = (line.split(" = ", 1) for line in output.splitlines() if not line.startswith("update "))
    return {name: ast.literal_eval(value) for name, value in lines}


def check_script(output, request, result):
    found, model, trace = printed(output), result["model"], result["trace"]
    if request.get("batch"):
        sizes = [int(size) for size in re.findall(r"^update \d+: (\d+)", output, re.M)]
        assert sizes == [len(rows) for rows in trace["index"]]
    else:
        rows = [int(row) - 1 for row in re.findall(r"^update \d+: x(\d+)", output, re.M)]
        assert rows == trace["index"]
    assert found["updates"] == result["updates"]
    assert found["training errors"] == result["train"]["errors"]
    assert found.get("test errors") == (result.get("test") or {}).get("errors")
    assert found.get("votes") == (model.get("voters") or {}).get("votes")
    # A mean's last bit depends on the order of summing. All else is equal bit for bit.
    slack = 1e-12 if request.get("keep") == "averaged" else 0
    for name in ("w", "b"):
        if model.get(name) is not None:
            np.testing.assert_allclose(found[name], model[name], rtol=slack, atol=slack)
    if "alpha" in found:
        np.testing.assert_allclose(found["alpha"], model["alpha"], atol=1e-12)


def open_next(lab, request):
    lab.page.keyboard.press("Escape")
    follow(lab, fragment_of(scene_of(request)))
    expect(lab.page).not_to_have_url(re.compile("#"))
    while lab.scene()["request"] != request:
        assert lab.page.get_by_role("alert").all_inner_texts() == []


@pytest.mark.parametrize(
    "requests",
    [CHOSEN, [random_request(seed) for seed in range(RANDOM_REQUESTS)]],
    ids=["chosen", "random"],
)
def test_script_and_command_repeat_the_run(lab, client, capsys, requests):
    lab.open()
    for request in requests:
        answer = client.post("/api/v1/train", json={**request, "trace": True})
        assert answer.status_code == 200, answer.text
        open_next(lab, request)

        command = export(lab, "Run as code: curl")
        shell = subprocess.run(
            ["sh"], input=command, capture_output=True, check=True, env={"PATH": os.environ["PATH"]}
        )
        assert json.loads(shell.stdout) == answer.json()

        script = export(lab, "Run as code: NumPy").decode()
        names = {}
        try:
            exec(script, names)
            check_script(capsys.readouterr().out, request, answer.json())
            assert names.get("classes", [-1, 1]) == answer.json()["model"]["classes"]
        except Exception as error:
            error.add_note(f"{request}\n{script}")
            raise


def test_the_textbook_script_is_short_and_stands_alone(lab, tmp_path):
    script = export(lab.open(), "Run as code: NumPy").decode()
    assert len([line for line in script.splitlines() if line]) <= 36
    assert re.findall(r"import (\w+)", script) == ["itertools", "numpy"]
    assert not re.search("Fraction|seed|kernel|pocket|alpha", script)
    output = subprocess.check_output([sys.executable, "-I"], input=script, text=True, cwd=tmp_path)
    assert "update 2: x3, w = [2.0, 2.0], b = 0.0" in output
    assert printed(output) == {"updates": 7, "w": [1, 1], "b": -3, "training errors": 0}
