"""Whether any weights satisfy a run's own rule. False is always a proof, never a tolerance."""

import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.geometry.active_set import Effort, OutOfEffortError
from perceptron_lab.geometry.constraints import Constraints, Rivals, Sides
from perceptron_lab.geometry.features import CELLS_PER_BLOCK, Features, Monomials
from perceptron_lab.geometry.proofs import contradiction
from perceptron_lab.spec.options import Kernel, Multiclass, Zero

MOST_MONOMIALS = 1000
WEAK_CLASS: dict[Zero, int] = {"positive": 1, "negative": 0}


def separable(
    x: NDArray[Any],
    y: NDArray[Any],
    *,
    classes: int = 2,
    bias: bool = True,
    zero: Zero = "mistake",
    margin: float | None = None,
    multiclass: Multiclass = "joint",
    kernel: Kernel | None = None,
    effort_share: float = 1,
) -> bool | None:
    """True or False with a checked certificate; None if that would take too much work.

    x is (rows, features), whole numbers or floats, taken at their exact values. y holds positions
    among `classes`; with two, 1 is +1.
    """
    if kernel is not None and kernel.name == "rbf":
        # Its Gram matrix on distinct rows is regular, so it can give them any scores.
        return not _equal_rows_conflict(x, y)
    lower_terms = kernel is not None and kernel.coef0 > 0
    # A constant feature can always be nudged to break ties, so weak and strict are the same.
    ties_count = margin is None and not bias and not lower_terms

    def decide(features: Features) -> bool | None:
        effort = Effort(features.rows * features.width, effort_share)
        if classes > 2 and multiclass == "joint":
            return _either_way(
                lambda weak: Rivals(features, y, classes, first_wins_ties=weak), ties_count, effort
            )
        weak_class = WEAK_CLASS.get(zero) if ties_count else None
        positives = range(classes) if classes > 2 else [1]
        return _all(_sides(features, y == positive, weak_class, effort) for positive in positives)

    if kernel is None:
        verdict = decide(linear_features(x, bias))
        if verdict is None and classes > 2 and multiclass == "joint":
            return _all([None, _all(_each_pair(x, y, classes, bias, ties_count, effort_share))])
        return verdict
    verdict = None
    if math.comb(x.shape[1] + lower_terms + kernel.degree - 1, kernel.degree) <= MOST_MONOMIALS:
        verdict = decide(Monomials(x, kernel.degree, lower_terms=lower_terms, bias=bias))
    if verdict is not None:
        return verdict
    if _equal_rows_conflict(x, y):
        return False
    return (lower_terms and decide(linear_features(x, True))) or None


def warm_up() -> None:
    """Load SciPy's linear algebra now, so that no user's first request waits for it."""
    import scipy.linalg  # noqa: F401


def linear_features(x: NDArray[Any], bias: bool) -> Features:
    """Features that are separable just when x is. A bias makes up for any shift."""
    return Features(x, centred=bias, constant=Fraction(1) if bias else None)


def _sides(
    features: Features, y: NDArray[Any], weak_class: int | None, effort: Effort
) -> bool | None:
    return _either_way(
        lambda weak: Sides(features, y, weak_class if weak else None),
        weak_class is not None,
        effort,
    )


def _either_way(
    constraints: Callable[[bool], Constraints], ties_count: bool, effort: Effort
) -> bool | None:
    """Strict constraints come first: floats can confirm those, while a tie takes whole numbers."""
    with suppress(OutOfEffortError):
        if contradiction(constraints(False), effort) is None:
            return True
        return ties_count and contradiction(constraints(True), effort) is None
    return None


def _each_pair(
    x: NDArray[Any], y: NDArray[Any], classes: int, bias: bool, ties_count: bool, share: float
) -> Iterator[bool | None]:
    """Joint weights would separate every two classes, and those problems are far smaller."""
    effort = Effort(0, share)
    with suppress(OutOfEffortError):
        for first, second in combinations(range(classes), 2):
            effort.spend(100_000 + 5 * len(y))
            rows = np.flatnonzero((y == first) | (y == second))
            effort.spend(5 * len(rows) * x.shape[1])
            if len(rows):
                features = linear_features(x[rows], bias)
                yield _sides(features, y[rows] == second, 0 if ties_count else None, effort)


def _all(verdicts: Iterable[bool | None]) -> bool | None:
    """False at the first False; otherwise None if any is undecided."""
    outcome: bool | None = True
    for verdict in verdicts:
        if verdict is False:
            return False
        outcome = outcome and verdict
    return outcome


def _equal_rows_conflict(x: NDArray[Any], y: NDArray[Any]) -> bool:
    # Adding 0 makes -0.0 and 0.0 the same bytes.
    rows = np.ascontiguousarray(x + 0 if x.dtype.kind == "f" else x)
    order = np.argsort(rows.view(f"V{rows[0].nbytes}").ravel())
    changes = np.flatnonzero(np.diff(y[order]))
    blocks = np.array_split(changes, len(changes) * x.shape[1] // CELLS_PER_BLOCK + 1)
    return any((x[order[at]] == x[order[at + 1]]).all(axis=1).any() for at in blocks)
