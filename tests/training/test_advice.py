"""Runs without limits end soon, limits are honoured, and advice is what it says."""

import logging
import subprocess
import sys

import numpy as np
import pytest

from perceptron_lab import train
from perceptron_lab.engine.budget import OPEN_ENDED_BUDGET
from tests.training.test_endings import training
from tests.training.test_known_answers import XOR

SALARIES = [[22, 31000], [28, 92000], [35, 45000], [41, 30500], [47, 88000], [58, 46000]]
RETIRING = [0, 0, 0, 1, 1, 1]


def noisy(rows, width):
    random = np.random.default_rng(0)
    x = random.normal(size=(rows, width))
    return x, (x.sum(axis=1) > 0) ^ (random.random(rows) < 0.1)


def test_badly_scaled_rows_stop_on_the_budget_and_are_told_to_standardize(caplog):
    with caplog.at_level(logging.WARNING, "perceptron_lab"):
        result = train(SALARIES, RETIRING)
    (advice,) = result.advice
    assert (result.stopped_by, advice.change) == ("budget", {"data": {"standardize": True}})
    better = train(SALARIES, RETIRING, **advice.change)
    assert better.status == "converged"
    assert f"after {better.updates} updates" in advice.message
    assert advice.message in caplog.text


@pytest.mark.parametrize(
    ("data", "options", "keys"),
    [
        (noisy(300, 3), {}, ["keep"]),
        (noisy(50_000, 100), {}, ["keep", "max_epochs"]),
        (([[1], [2]], [-1, 1]), {"bias": False}, ["bias"]),
        (noisy(50, 3), {"rule": "adaline"}, ["learning_rate"]),
    ],
)
def test_following_advice_makes_fewer_errors(data, options, keys):
    result = train(*data, **options)
    assert [*result.advice[0].change] == keys
    for advice in result.advice:
        assert train(*data, **options | advice.change).train.errors < result.train.errors


def test_standardizing_is_advised_only_for_features_that_are_off_scale():
    x, y = np.array(XOR[0]), XOR[1]
    assert not any("data" in advice.change for advice in train(x, y).advice)
    assert train(x + 100, y).advice[-1].change == {"data": {"standardize": True}, "keep": "pocket"}


def test_a_run_that_ends_where_it_was_told_to_gets_no_advice():
    assert train(*noisy(300, 3), max_epochs=5).advice == []


def test_data_that_needs_300_000_passes_converges_without_limits():
    random = np.random.default_rng(0)
    x, w = random.normal(size=(200, 60)), random.normal(size=60)
    w /= np.linalg.norm(w)
    y = np.sign(x @ w)
    x[:130] += np.outer(y * 0.0013 - x @ w, w)[:130]  # So many rows this near pin the margin down.
    result = train(x, y)
    assert result.status == "converged"
    assert result.epochs > 300_000


def test_python_honours_a_limit_past_any_budget():
    limited = training(XOR, max_epochs=12_000_000, arithmetic="float64")
    assert (limited.result().stopped_by, limited.learner.epochs) == ("max_epochs", 12_000_000)
    assert (
        training(XOR, OPEN_ENDED_BUDGET // 2, max_epochs=12_000_000).result().stopped_by == "budget"
    )


def test_python_honours_a_limit_past_the_voters_that_a_server_keeps():
    x, y = np.ones((2, 3000)), [0, 1]
    assert train(x, y, keep="voted", max_updates=3400).updates == 3400
    served = training((x.tolist(), y), 10**11, keep="voted", max_updates=3400).result()
    assert served.stopped_by == "voters"


def test_every_interface_gives_the_same_advice(client, tmp_path):
    x, y = noisy(300, 3)
    data = {"x": x.tolist(), "y": y.astype(int).tolist()}
    advice = [each.model_dump() for each in train(**data).advice]
    assert client.post("/api/v1/train", json={"data": data}).json()["advice"] == advice
    np.savetxt(tmp_path / "rows.txt", np.c_[x, y])
    command = [sys.executable, "-m", "perceptron_web", "train", tmp_path / "rows.txt"]
    printed = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert f"Advice: {advice[0]['message']} Try --keep pocket\n" in printed
