"""Answers printed in the textbooks, or worked out independently."""

import pytest

from perceptron_lab import train
from perceptron_lab.data.builtin import load_builtin

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
CORNERS = [[0, 0], [0, 1], [1, 0], [1, 1]]
XOR = CORNERS, [-1, 1, 1, -1]


def sepals(**options):
    return train(load_builtin("iris"), features=[0, 1], classes=["setosa", "versicolor"], **options)


def line(result):
    return result.model.w, result.model.b


@pytest.mark.parametrize("order", ["first", "cyclic"])
@pytest.mark.parametrize("arithmetic", ["exact", "float64"])
def test_example_2_1(order, arithmetic):
    result = train(*LI_HANG, order=order, arithmetic=arithmetic, trace=True)
    assert (result.status, result.epochs) == ("converged", 6 if order == "cyclic" else None)
    assert result.trace.model_dump(exclude_none=True) == {
        "index": [0, 2, 2, 2, 0, 2, 2],
        "score": [0, 7, 4, 1, -2, 5, 2],
        "coefficient": [1, -1, -1, -1, 1, -1, -1],
        "w": [[3, 3], [2, 2], [1, 1], [0, 0], [3, 3], [2, 2], [1, 1]],
        "b": [1, 0, -1, -2, -1, -2, -3],
        "errors": [1, 1, 1, 2, 1, 1, 0],
        "train_errors": [1, 1, 1, 2, 1, 1, 0],
        "loss": [7, 4, 1, 4, 5, 2, 0],
    }


def test_the_books_other_order():
    result = train(*LI_HANG, order=[0, 2, 2, 2, 1, 2, 2, 2, 0, 2, 2])
    assert (result.status, line(result)) == ("converged", ([2, 1], -5))


def test_example_2_2():
    model = train(*LI_HANG, form="dual").model
    assert (model.alpha, model.w, model.b) == ([2, 0, 5], [1, 1], -3)


def test_the_average_gets_a_point_wrong_although_the_run_converged():
    result = train(*LI_HANG, keep="averaged")
    assert line(result) == ([31 / 18, 31 / 18], -23 / 18)
    assert (result.status, result.train.errors) == ("converged", 1)


def test_batch():
    result = train(*LI_HANG, batch=True)
    assert (result.updates, line(result)) == (12, ([3, 1], -7))


def test_a_weak_zero_rule_converges_where_no_line_separates_strictly():
    x, y = [[1, 0], [-1, 0], [0, -1]], [1, 1, -1]
    result = train(x, y, bias=False, zero="positive")
    assert (result.status, result.updates) == ("converged", 1)
    assert train(x, y, bias=False).status == "not_separable"


def test_the_error_step_from_a_given_start():
    result = train(
        [*LI_HANG[0], [0, 2]],
        [*LI_HANG[1], -1],
        learning_rate=0.01,
        init={"w": [0.3, 0.6], "b": 0.9},
        order="first",
        zero="positive",
        step="error",
    )
    assert (result.updates, line(result)) == (80, ([0.06, 0.06], -0.14))


def test_nand():
    result = train(CORNERS, [1, 1, 1, -1])
    assert (result.updates, line(result)) == (18, ([-3, -2], 4))


def test_xor_repeats_after_one_pass():
    result = train(*XOR)
    assert (result.status, result.cycle.start, result.cycle.length) == ("not_separable", 0, 4)


def test_xor_with_a_quadratic_kernel():
    result = train(*XOR, kernel={"name": "polynomial", "degree": 2, "gamma": 1, "coef0": 1})
    assert (result.updates, result.model.alpha, result.model.b) == (25, [8, 6, 6, 5], -1)


@pytest.mark.parametrize(
    ("arithmetic", "updates", "epochs", "w", "b"),
    [("float64", 1473, 679, [7.8, -10], -12.1), ("exact", 1539, 712, [7.9, -10.03], -12.5)],
)
def test_the_notebooks_sepals(arithmetic, updates, epochs, w, b):
    result = sepals(init={"w": [1, 1], "b": 0}, learning_rate=0.1, arithmetic=arithmetic)
    assert (result.updates, result.epochs) == (updates, epochs)
    assert [*result.model.w, result.model.b] == pytest.approx([*w, b])


@pytest.mark.parametrize("rate", [1, 0.1, 1e-9, 1 / 3, 12345.678])
def test_exact_sepals_do_not_depend_on_the_rate(rate):
    result = sepals(learning_rate=rate)
    assert (result.arithmetic, result.updates) == ("exact", 1518)
    assert [*result.model.w, result.model.b] == pytest.approx(
        [79 * rate, -100.7 * rate, -124 * rate]
    )


def test_float_sepals_do():
    assert [sepals(arithmetic="float64", learning_rate=r).updates for r in (1, 0.1)] == [1562, 1518]


def test_sepals_without_a_bias():
    result = sepals(bias=False, arithmetic="float64", max_epochs=27)
    assert (result.status, result.stopped_by, result.train.accuracy) == (
        "limit",
        "max_epochs",
        0.81,
    )
    assert result.model.w == pytest.approx([16.3, -24.2])
    assert sepals(bias=False).status == "not_separable"


@pytest.mark.parametrize("labels", [(0, 1), (2, 4), ("bad", "good"), (9, 10), (False, True)])
def test_any_two_labels_give_the_same_run(labels):
    y = [labels[1], labels[1], labels[0]]
    result = train(LI_HANG[0], y)
    assert (line(result), result.model.predict(LI_HANG[0]).labels) == (([1, 1], -3), y)


def test_the_random_sequence_never_changes():
    """Saved links replay only while this holds."""
    result = train(*LI_HANG, init="random", order="shuffle", seed=7, trace=True)
    assert (result.trace.index, line(result)) == ([2, 1, 2, 2, 2, 0, 2, 2], ([1.7, 0.43], -3.15))
