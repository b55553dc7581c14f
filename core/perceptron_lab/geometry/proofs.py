"""Answers that were checked: by a rigorous error bound where one suffices, else exactly."""

from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.geometry.active_set import Effort
from perceptron_lab.geometry.constraints import Constraint, Constraints
from perceptron_lab.geometry.exact import INTEGER_OVERHEAD, ExactSearch
from perceptron_lab.geometry.features import EPSILON, Floats
from perceptron_lab.geometry.search import Search

# Up to this many weights, a margin is always solved exactly, so that 1/2 comes out as 0.5.
ALWAYS_EXACT = 12
# Beyond, floats are accepted when they enclose the margin this tightly.
MARGIN_TOLERANCE = 1e-6
NEGLIGIBLE_WEIGHT = 1e-13

Combination = dict[Constraint, Fraction]
"""Constraints with positive weights."""


def contradiction(
    constraints: Constraints, effort: Effort, *, exactly: bool = False
) -> Combination | None:
    """Constraints that cancel, or None if some weights satisfy them all.

    `exactly` asks for exact weights where they are cheap. Raises OutOfEffortError if undecided.
    """
    search = Search(constraints, effort)
    search.run(any_solution=True)
    if search.least_score > 0 and constraints.all_strict:
        return None
    for position in reversed(np.flatnonzero(search.weights < NEGLIGIBLE_WEIGHT).tolist()):
        search.drop(position)
    if not (exactly and constraints.width <= ALWAYS_EXACT) and _cancels(search):
        return _combination(search)
    exact = ExactSearch(search)
    return None if exact.run() else _combination(exact)


def shortest(constraints: Constraints, effort: Effort) -> tuple[NDArray[Any], Combination]:
    """The shortest v with every a·v ≥ 1, as fractions, and the constraints that hold it there.

    The constraints must be strict and known to be satisfiable.
    """
    search = Search(constraints, effort)
    search.run(any_solution=False)
    if constraints.width > ALWAYS_EXACT and _encloses_margin(search):
        v = search.v / search.least_score
        return np.array([Fraction(value) for value in v]), _combination(search)
    exact = ExactSearch(search)
    exact.run()
    return np.array([Fraction(value, exact.level) for value in exact.v]), _combination(exact)


def _combination(search: Search | ExactSearch) -> Combination:
    weighted = zip(search.support, search.weights, strict=True)
    return {constraint: Fraction(weight) for constraint, weight in weighted if weight > 0}


def _vectors(search: Search) -> Floats:
    return np.array([search.constraints.floats(constraint) for constraint in search.support])


def _encloses_margin(search: Search) -> bool:
    """v attains a margin, and no margin exceeds the length of a convex combination of the a."""
    if search.least_score <= 0:
        return False
    attained = search.least_score / np.linalg.norm(search.v)
    nearest = search.weights @ _vectors(search)[:, :-1] / search.weights.sum()
    error = search.constraints.entry_error + 4 * len(search.support) * EPSILON
    return bool(np.linalg.norm(np.abs(nearest) + error) <= attained * (1 + MARGIN_TOLERANCE))


def _cancels(search: Search) -> bool:
    """Whether the exact square system M·λ = (0, 1) provably has a positive solution.

    For any matrix C with ‖I − C·M‖ ≤ 1/2, M is regular and the solution lies within
    2·‖C·(M·λ − (0, 1))‖ of our λ. Each term below is rounded up by more than floats can lose.
    """
    constraints, weights, size = search.constraints, search.weights, len(search.support)
    if not size:
        return False
    matrix = _vectors(search).T
    if size < len(matrix):
        # Equations that read 0 = 0, such as an image's blank corners, say nothing.
        if np.count_nonzero(matrix[:-1].any(axis=1)) != size - 1:
            return False
        search.effort.spend(3 * INTEGER_OVERHEAD * matrix.size)
        matrix = matrix[np.append(constraints.exact(search.support)[0][:, :-1].any(axis=0), True)]
    search.effort.spend(size**3 / 4)
    try:
        inverse = np.linalg.inv(matrix)
    except np.linalg.LinAlgError:
        return False
    error = constraints.entry_error + 4 * (size + 2) * EPSILON
    gain = np.abs(inverse).sum(axis=1).max()
    if not gain * error * size < 0.2:
        return False
    residual = matrix @ weights
    residual[-1] -= 1
    contraction = np.abs(np.eye(size) - inverse @ matrix).sum(axis=1).max()
    distance = 3 * gain * (np.abs(residual).max() + error * (weights.sum() + 1))
    return bool(contraction < 0.2 and weights.min() > distance)
