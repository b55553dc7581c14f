import json
import math
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx
from sklearn.datasets import load_breast_cancer, load_digits, load_iris
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC

from perceptron_lab import analyze
from tests.analysis.oracle import dot, feasible, shortest
from tests.analysis.test_separability import awkward_rows

LI_HANG = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]


def weights(line):
    return [*line.w, line.b]


def assert_witness_holds(witness, x, y, bias):
    rows, signs = np.array(x, dtype=float)[witness.index], np.array(y)[witness.index]
    weight, tolerance = np.array(witness.weight), 1e-9 * np.abs(rows).max()
    assert (weight > 0).all()
    for part in [signs > 0, signs < 0] if bias else [signs != 0]:
        assert weight[part].sum() == approx(1)
        signed = rows if bias else rows * signs[:, None]
        assert weight[part] @ signed[part] == approx(witness.point, abs=tolerance)
    assert bias or not any(witness.point)


def test_li_hang():
    analysis = analyze(*LI_HANG)
    assert analysis.separable is True
    assert analysis.radius == math.sqrt(26)
    assert analysis.margin == approx(math.sqrt(2) / 3, rel=1e-15)
    assert analysis.bound == 117
    assert weights(analysis.max_margin) == [0.5, 0.5, -2]
    assert analysis.support == [0, 2]
    assert (analysis.witness, analysis.logistic) == (None, None)


def test_the_svm_and_novikoff_are_different_problems():
    analysis = analyze([[3, 1], [1, 1]], [1, -1])
    assert weights(analysis.max_margin) == [1, 0, -2]
    assert weights(analysis.direction) == approx(np.array([1, -1, -1]) / math.sqrt(3))


def test_the_hulls_of_xor_meet_in_the_middle():
    analysis = analyze([[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1])
    assert analysis.separable is False
    assert analysis.witness.point == [0.5, 0.5]
    assert (analysis.margin, analysis.bound, analysis.max_margin) == (None, None, None)


def test_iris_sepals():
    x, y = load_iris(return_X_y=True)
    x, y = x[:100, :2], 2 * y[:100] - 1
    analysis = analyze(x, y)
    found = analysis.radius, analysis.margin, analysis.bound
    assert found == approx((7.76144, 0.0521693, 22_133.8), rel=3e-6)
    assert_witness_holds(analyze(x, y, bias=False).witness, x, y, bias=False)


def test_typed_decimals_are_taken_as_decimals():
    # As binary fractions, the middle point misses the segment.
    x = [[0.1, 0.7], [0.2, 0.8], [0.3, 0.9]]
    assert feasible(
        ([s * v for v in [*row, 1]], True) for row, s in zip(x, [1, -1, 1], strict=True)
    )
    assert analyze(x, [1, -1, 1]).witness.point == [0.2, 0.8]


def test_scaling_and_extra_features_are_those_of_the_run():
    assert weights(analyze(*LI_HANG, divide_by=4).max_margin) == [2, 2, -2]
    xor = [[0, 0], [0, 1], [1, 0], [1, 1]], [-1, 1, 1, -1]
    assert analyze(*xor, extra_features=["x1*x2"]).separable is True


@pytest.mark.parametrize("gap", [1e-9, 1e-12])
def test_a_tiny_gap_has_its_margin(gap):
    analysis = analyze([[-1, 0], [1, 0], [0, gap]], [-1, -1, 1])
    assert weights(analysis.max_margin) == approx([0, 2 / gap, -1])
    assert analysis.margin == approx(gap / 2, rel=1e-9, abs=0)


@st.composite
def typed_rows(draw):
    """Short decimals on a coarse grid, with columns scaled and shifted far apart."""
    columns = draw(st.integers(1, 3))
    row = st.lists(st.integers(-3, 3), min_size=columns, max_size=columns)
    grid = draw(st.lists(row, min_size=2, max_size=6))
    shapes = [(1, 0), (Fraction(1, 10), 0), (Fraction(1, 10**4), 0), (10**8, 0), (1, 10**9)]
    chosen = [draw(st.sampled_from(shapes)) for _ in range(columns)]
    x = [[v * size + shift for v, (size, shift) in zip(r, chosen, strict=True)] for r in grid]
    return x, [1, -1, *(draw(st.sampled_from([1, -1])) for _ in grid[2:])]


@given(typed_rows(), st.booleans())
def test_agrees_with_exact_enumeration(data, bias):
    x, y = data
    analysis = analyze(np.array(x, dtype=float), y, bias=bias)
    signed = [[s * v for v in [*row, *[1] * bias]] for row, s in zip(x, y, strict=True)]
    v = shortest(signed)
    assert analysis.separable is (v is not None)
    if v is None:
        assert_witness_holds(analysis.witness, x, y, bias)
        return
    assert analysis.bound == approx(float(max(dot(a, a) for a in signed) * dot(v, v)), rel=1e-14)
    assert analysis.margin == approx(dot(v, v) ** -0.5, rel=1e-14, abs=0)
    b = 0
    if bias:
        above, below = ([row for row, s in zip(x, y, strict=True) if s == t] for t in (1, -1))
        v = shortest(
            [list((np.array(p, object) - q) * Fraction(1, 2)) for p in above for q in below]
        )
        b = 1 - min(dot(v, p) for p in above)
    assert weights(analysis.max_margin) == [*map(float, v), float(b)]


@given(awkward_rows(), st.booleans())
def test_extreme_numbers_are_decided_and_stay_finite(data, bias):
    x, y = data
    assume(0 < y.sum() < len(y))
    analysis = analyze(np.clip(x.astype(float), -1e100, 1e100), y, bias=bias, logistic=True)
    assert analysis.separable is (analysis.witness is None)
    json.dumps(analysis.model_dump(), allow_nan=False)


@pytest.mark.parametrize("columns", [2, 10, 40])
def test_max_margin_agrees_with_scikit_learn(columns):
    random = np.random.default_rng(columns)
    x = random.normal(size=(1500, columns)) + 3
    scores = (x - 3).sum(axis=1) / math.sqrt(columns)
    x, y = x[abs(scores) > 0.2], np.sign(scores[abs(scores) > 0.2])
    analysis, svc = analyze(x, y), SVC(kernel="linear", C=1e6, tol=1e-7).fit(x, y)
    assert weights(analysis.max_margin) == approx([*svc.coef_[0], *svc.intercept_], rel=1e-3)
    assert analysis.support == sorted(svc.support_)
    attained = (y * (x @ analysis.direction.w + analysis.direction.b)).min()
    assert attained == approx(analysis.margin, rel=1e-6)


def test_real_data_with_a_sliver_of_a_margin():
    x, y = load_breast_cancer(return_X_y=True)
    analysis = analyze(x, y)
    margins = (2 * y - 1) * (x @ analysis.max_margin.w + analysis.max_margin.b)
    assert analysis.bound > 1e15
    assert margins.min() == approx(1, rel=1e-5)


def test_a_witness_among_images():
    x, y = load_digits(return_X_y=True)
    analysis = analyze(x, y, positive=[8])
    assert_witness_holds(analysis.witness, x, np.where(y == 8, 1, -1), bias=True)


@pytest.mark.parametrize("bias", [True, False])
@pytest.mark.parametrize(
    "data", [LI_HANG, load_breast_cancer(return_X_y=True)], ids=["li-hang", "breast-cancer"]
)
def test_logistic_regression_agrees_with_scikit_learn(data, bias):
    peer = LogisticRegression(solver="newton-cholesky", tol=1e-12, fit_intercept=bias).fit(*data)
    found = analyze(*data, bias=bias, logistic=True).logistic
    assert weights(found) == approx(np.append(peer.coef_, peer.intercept_), abs=1e-4)


def test_three_classes_are_refused_with_a_way_out():
    with pytest.raises(ValueError, match=r"3 classes.*data\.positive"):
        analyze([[0], [1], [2]], ["a", "b", "c"])
