"""Lawson and Hanson's active-set method, for floats and for exact numbers.

Stack each constraint as (a, 1) if it is strict and (a, 0) if it is weak, and find the combination
with weights λ ≥ 0 that is nearest to (0, 1). Write what is left over as (−v, level). If nothing is
left, λ proves that no weights exist (Motzkin's theorem). Otherwise v / level is the shortest
vector with a·v ≥ 1 for the strict constraints and a·v ≥ 0 for the weak ones.

SciPy's `nnls` is the same method, but it holds the GIL and cannot go on from an earlier answer.
"""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.geometry.constraints import Constraint, Constraints


class OutOfEffortError(Exception):
    """The question stays undecided."""


class Effort:
    """Work that may still be done, in multiply-adds. Counted, not timed, so answers repeat."""

    def __init__(self, cells: int, share: float = 1) -> None:
        self.left = min(2e9 + 3000 * cells, 5e9 * share)

    def spend(self, amount: float) -> None:
        if amount > self.left:
            raise OutOfEffortError
        self.left -= amount


class ActiveSet(ABC):
    def __init__(self, constraints: Constraints, effort: Effort) -> None:
        self.constraints = constraints
        self.effort = effort
        self.support: list[Constraint] = []
        self.weights: NDArray[Any] = np.zeros(0)

    @abstractmethod
    def least_squares(self) -> NDArray[Any]:
        """The best weights for the support, of either sign."""

    def add(self, constraint: Constraint) -> None:
        """Take in a violated constraint."""
        self.support.append(constraint)
        self.weights = np.append(self.weights, 0)
        self.settle()

    def drop(self, position: int) -> None:
        del self.support[position]
        self.weights = np.delete(self.weights, position)

    def settle(self) -> None:
        """Walk towards the best weights, dropping each constraint whose weight reaches 0."""
        while True:
            best = self.least_squares()
            falling = np.flatnonzero(best < 0)
            if not len(falling):
                self.weights = best
                return
            shares = self.weights[falling] / (self.weights[falling] - best[falling])
            first = shares.argmin()
            self.weights = np.maximum(self.weights + shares[first] * (best - self.weights), 0)
            self.drop(int(falling[first]))
