import subprocess
import sys
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.datasets import load_digits, load_iris

from perceptron_lab.geometry.separability import separable
from perceptron_lab.spec.options import Kernel
from tests.analysis.oracle import dot, feasible

XOR = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])
ZEROS = st.sampled_from(["mistake", "positive", "negative"])


@st.composite
def awkward_rows(draw, most_rows=7, most_columns=3, classes=2):
    """A small grid, so full of duplicates and collinear points, then nudged, scaled and shifted."""
    rows, columns = draw(st.integers(1, most_rows)), draw(st.integers(1, most_columns))

    def array(values, *shape):
        count = int(np.prod(shape))
        return np.array(draw(st.lists(values, min_size=count, max_size=count))).reshape(shape)

    x = array(st.integers(-2, 2), rows, columns)
    kind = draw(st.sampled_from(["small", "long", "floats"]))
    if kind == "long":
        x = x * 2**61 + array(st.integers(-1, 1), rows, columns)
    if kind == "floats":
        x = x + array(st.sampled_from([0.0, 0.0, 0.0, 1e-9, -1e-12, 1e-15, 5e-324]), rows, columns)
        x *= array(st.sampled_from([1, 0.1, 1e-8, 1e8, 1e-300, 1e100]), columns)
        x += array(st.sampled_from([0, 0, 1e9]), columns)
    return x, array(st.integers(0, classes - 1), rows)


def fractions(x, bias):
    return [[*map(Fraction, row), *[1] * bias] for row in x.tolist()]


def two_class_oracle(rows, y, zero):
    weak = {"positive": 1, "negative": 0}.get(zero)
    return feasible(
        ([v if label else -v for v in row], label != weak)
        for row, label in zip(rows, y.tolist(), strict=True)
    )


@given(awkward_rows(), st.booleans(), ZEROS)
def test_two_classes_agree_with_exact_elimination(data, bias, zero):
    x, y = data
    assert separable(x, y, bias=bias, zero=zero) is two_class_oracle(fractions(x, bias), y, zero)


@given(awkward_rows(6, 2, classes=3), st.booleans(), ZEROS)
def test_one_vs_rest_needs_every_class(data, bias, zero):
    x, y = data
    expected = all(two_class_oracle(fractions(x, bias), y == k, zero) for k in range(3))
    assert separable(x, y, classes=3, multiclass="one-vs-rest", bias=bias, zero=zero) is expected


@given(awkward_rows(4, 2, classes=3), st.booleans(), ZEROS, st.sampled_from([None, 0]))
def test_joint_classes_agree_with_exact_elimination(data, bias, zero, margin):
    x, y = data
    x = x[:, :1] if bias else x
    # Only differences between classes matter, so the last one's weights are held at 0.
    expected = feasible(
        (
            [v * ((k == own) - (k == rival)) for k in range(2) for v in row],
            rival < own or margin is not None,
        )
        for row, own in zip(fractions(x, bias), y.tolist(), strict=True)
        for rival in range(3)
        if rival != own
    )
    assert separable(x, y, classes=3, bias=bias, zero=zero, margin=margin) is expected


@given(awkward_rows(5, 2), st.booleans(), ZEROS, st.integers(1, 3), st.sampled_from([0, 2]))
def test_polynomial_kernels_agree_with_their_gram_matrix(data, bias, zero, degree, coef0):
    x, y = data
    rows = fractions(x, False)
    gram = [[(dot(a, b) / 2 + coef0) ** degree + bias for b in rows] for a in rows]
    kernel = Kernel(name="polynomial", degree=degree, coef0=coef0)
    assert separable(x, y, bias=bias, zero=zero, kernel=kernel) is two_class_oracle(gram, y, zero)


def test_a_tie_can_be_the_only_solution():
    x, y = np.array([[1, 0], [-1, 0], [0, -1]]), np.array([1, 1, 0])
    assert separable(x, y, bias=False, zero="positive") is True
    assert separable(x, y, bias=False, zero="positive", margin=0) is False
    assert separable(x, y, bias=False, zero="mistake") is False
    assert separable(x, y, bias=False, zero="negative") is False


def test_xor_needs_a_kernel():
    assert separable(*XOR) is False
    assert separable(*XOR, kernel=Kernel(name="polynomial", degree=1)) is False
    assert separable(*XOR, kernel=Kernel(name="polynomial", degree=2)) is True
    assert separable(*XOR, kernel=Kernel(name="rbf")) is True


def test_no_kernel_separates_equal_rows():
    x, y = np.zeros((3, 40)), np.array([0, 0, 1])
    x[1], x[2] = 1, -0.0
    for kernel in Kernel(name="rbf"), Kernel(name="polynomial", degree=9):
        assert separable(x, y, kernel=kernel) is False
        assert separable(x[1:], y[1:], kernel=kernel) is True


def test_iris_sepals_need_a_bias():
    x, y = load_iris(return_X_y=True)
    assert separable(x[:100, :2], y[:100]) is True
    assert separable(x[:100, :2], y[:100], bias=False) is False
    assert separable(x, y, classes=3) is False


def test_digits_are_separable_jointly_but_not_one_by_one():
    x, y = load_digits(return_X_y=True)
    assert separable(x.astype(np.uint8), y, classes=10) is True
    assert separable(x.astype(np.uint8), y, classes=10, multiclass="one-vs-rest") is False


@pytest.mark.parametrize("columns", [2, 5, 20])
@pytest.mark.parametrize("gap", [1, 0, -1])
def test_one_part_in_a_quadrillion_decides(columns, gap):
    """Both classes crowd a slanted plane; they clear it, touch it or cross it by one unit."""
    random = np.random.default_rng(columns)
    x = random.integers(-(10**15), 10**15, (3000, columns))
    y = np.arange(3000) % 2
    height = random.integers(1, 10**15, 3000)
    height[:600] = gap
    x[:, -1] = (2 * y - 1) * height - x[:, :-1].sum(axis=1)
    assert separable(x, y) is (gap > 0)


def test_repeated_and_one_hot_columns_are_still_decided():
    random = np.random.default_rng(0)
    numbers = random.normal(size=(500, 6))
    x = np.hstack([numbers, numbers, np.eye(8)[random.integers(0, 8, 500)]])
    assert separable(x, random.integers(0, 2, 500)) is False
    assert separable(x, (numbers.sum(axis=1) > x[:, -1]).astype(int)) is True


def test_one_bad_row_among_many_is_found():
    x = np.random.default_rng(0).normal(size=(100_000, 3))
    y = (x @ [1, 2, 3] > 0.5).astype(np.int32)
    assert separable(x, y) is True
    y[np.abs(x @ [1, 2, 3] - 0.6).argmin()] = 0
    assert separable(x, y) is False


def test_too_much_work_gives_no_verdict():
    numbers = np.random.default_rng(0).normal(size=(600, 120))
    assert separable(np.hstack([numbers, numbers]), np.arange(600) % 2) is None


def test_scipy_is_loaded_only_by_warming_up():
    script = (
        "import sys; from perceptron_lab.geometry.separability import warm_up;"
        "assert 'scipy.linalg' not in sys.modules; warm_up(); assert 'scipy.linalg' in sys.modules"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
