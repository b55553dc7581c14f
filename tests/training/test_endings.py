"""How runs end, and which arithmetic they choose."""

import tracemalloc

import numpy as np
import pytest

from perceptron_lab import InputError, Model, train
from perceptron_lab.data.problem import prepare
from perceptron_lab.engine.tasks import Training
from perceptron_lab.spec.options import TrainRequest
from tests.training.naive import Naive
from tests.training.test_known_answers import LI_HANG, XOR

SLOW = [[100], [100.1]], [-1, 1]


def training(data, budget=None, **options):
    request = TrainRequest(data={"x": data[0], "y": data[1]}, **options)
    return Training(prepare(request), request, budget)


@pytest.mark.parametrize(
    ("options", "ending"),
    [
        ({"max_updates": 7}, ("converged", None, 7, 6)),
        ({"max_updates": 6}, ("limit", "max_updates", 6, 4)),
        ({"max_updates": 0}, ("limit", "max_updates", 0, 0)),
        ({"max_epochs": 5}, ("converged", None, 7, 5)),
        ({"max_epochs": 4}, ("limit", "max_epochs", 6, 4)),
        ({"order": [0, 2]}, ("limit", "order", 2, None)),
        ({"order": []}, ("limit", "order", 0, None)),
        ({"init": {"w": [1, 1], "b": -3}, "max_updates": 0}, ("converged", None, 0, 1)),
    ],
)
def test_limits(options, ending):
    result = train(*LI_HANG, **options)
    assert (result.status, result.stopped_by, result.updates, result.epochs) == ending


def test_limits_are_honoured_on_inseparable_data():
    result = train(*XOR, max_epochs=1000)
    assert (result.status, result.updates, result.cycle) == ("limit", 4000, None)


@pytest.mark.parametrize(
    ("options", "updates", "epochs"),
    [({"arithmetic": "float64"}, 400, 100), ({"order": "random"}, 400, None)],
)
def test_without_a_repeat_the_analysis_ends_xor(options, updates, epochs):
    result = train(*XOR, **options)
    assert (result.status, result.updates, result.epochs) == ("not_separable", updates, epochs)


@pytest.mark.parametrize("order", ["cyclic", "shuffle-once", "first"])
def test_a_reported_cycle_is_real(order):
    result = train([[0.3], [1], [2.5], [4]], [1, -1, 1, -1], order=order, trace=True)
    states = [([0], 0), *zip(result.trace.w, result.trace.b, strict=True)]
    assert result.cycle.length > 0
    assert (
        states[result.cycle.start] == states[result.cycle.start + result.cycle.length] == states[-1]
    )


@pytest.mark.parametrize("options", [{}, {"order": "random"}, {"arithmetic": "float64"}])
def test_slow_but_separable_data_converges(options):
    result = train(*SLOW, **options)
    assert (result.status, result.train.errors) == ("converged", 0)
    assert result.updates > 100 * 100


def test_the_budget_is_counted_so_slicing_and_tracing_change_nothing():
    sliced, traced = training(SLOW, 10**6), training(SLOW, 10**6, trace=True)
    while not sliced.advance(777):
        pass
    assert sliced.result().stopped_by == "budget"
    assert sliced.result().model == traced.result().model == training(SLOW, 10**6).result().model


def test_a_long_trace_is_cut_and_says_so():
    result = train(*SLOW, trace=True)
    assert result.trace_cut
    assert 100_000 < len(result.trace.index) < result.updates


def test_an_exact_run_stops_before_it_overflows():
    x, y = [[10**8, 10**8], [10**8, 10**8 - 10**6]], [1, -1]
    result = train(x, y, arithmetic="exact", bias=False, margin=1e17)
    assert (result.status, result.stopped_by, result.arithmetic) == ("limit", "overflow", "exact")
    w, _ = Naive(x, y, bias=False, margin=1e17, max_updates=result.updates).weights[0]
    assert result.model.w == w


@pytest.mark.parametrize(
    ("x", "options", "arithmetic"),
    [
        ([[0.12345], [7]], {}, "exact"),
        ([[1], [200]], {"divide_by": 255}, "exact"),
        ([[0.1], [0.3]], {"extra_features": ["x1^2"], "divide_by": 0.3}, "exact"),
        ([[1 / 3], [1]], {}, "float64"),
        ([[1e12], [1]], {}, "float64"),
        ([[1], [2]], {"standardize": True}, "float64"),
        ([[1], [2]], {"extra_features": ["sin(x1)"]}, "float64"),
        ([[1], [2]], {"kernel": {"name": "rbf"}}, "float64"),
        ([[1], [2]], {"init": {"w": [1 / 3]}}, "float64"),
    ],
)
def test_auto_is_exact_where_exact_is_possible(x, options, arithmetic):
    assert train(x, [0, 1], max_updates=9, **options).arithmetic == arithmetic
    if arithmetic == "float64":
        with pytest.raises(InputError, match="exact arithmetic is impossible"):
            train(x, [0, 1], arithmetic="exact", **options)


@pytest.mark.parametrize("arithmetic", ["exact", "float64"])
def test_extra_features_equal_the_same_columns_given_directly(arithmetic):
    x, y = np.array([[1, 2], [-3, 1], [2, 2], [0, -1], [5, 1]]), [1, -1, -1, 1, -1]
    a, b = (x / 2.5).T
    direct = np.c_[a, b, a * a, b * b, a * b, a * a + b * b]
    options = {"arithmetic": arithmetic, "max_updates": 30}
    names = ["x1^2", "x2^2", "x1*x2", "x1^2+x2^2"]
    model = train(x, y, divide_by=2.5, extra_features=names, **options).model
    expected = train(direct.round(9), y, **options).model
    assert model.w == pytest.approx(expected.w)
    assert model.predict(x).scores == pytest.approx(expected.predict(direct).scores)


def test_an_exact_model_predicts_exactly():
    model = Model(w=[0.1, 0.2], b=-0.3, zero="negative")
    assert model.predict([[1, 1]]).model_dump() == {"labels": [-1], "scores": [0]}
    assert model.model_copy(update={"arithmetic": "float64"}).predict([[1, 1]]).labels == [1]


def test_a_model_of_format_1_still_loads(tmp_path):
    stored = Model.load("tests/training/model-format-1.json")
    assert stored.predict([[0, 0], [0, 2], [2, 0], [2, 2]]).labels == [
        "same",
        "differ",
        "differ",
        "same",
    ]
    stored.save(tmp_path / "again.json")
    assert Model.load(tmp_path / "again.json") == stored


def test_a_kernel_run_stores_no_gram_matrix():
    x = np.random.default_rng(0).normal(size=(20_000, 2))
    y = np.hypot(*x.T) > 1
    train(x[:50], y[:50], kernel={"name": "rbf"}, max_epochs=1)
    tracemalloc.start()
    result = train(x, y, kernel={"name": "rbf"}, max_epochs=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert result.train.accuracy > 0.95
    assert peak < 20_000**2 / 20


def test_many_rows_are_traced_with_a_stride_unless_few_updates_are_asked_for():
    random = np.random.default_rng(0)
    x, y = random.normal(size=(100_000, 2)), random.integers(0, 2, 100_000)
    result = train(x, y, max_epochs=1, trace=True)
    assert result.trace.update == [*range(2000, result.updates, 2000), result.updates]
    assert len(train(x, y, max_updates=50, trace=True).trace.index) == 50
