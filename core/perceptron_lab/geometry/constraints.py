"""What a rule asks of weights v, as inequalities a·v > 0 (strict) or a·v ≥ 0 (weak).

There can be too many to list, so each kind finds every row's tightest one from the rows' scores.
A strict one is asked to reach `level`, and its slack is a·v − level. All of this works on floats
and on whole numbers alike.
"""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.geometry.features import EPSILON, Features, Floats, Indexes, Integers

Constraint = tuple[int, int]
"""A row, and what it is compared with: a rival class, another row, or nothing (0)."""


class Constraints(ABC):
    def __init__(self, features: Features, y: NDArray[Any], outputs: int = 1) -> None:
        self.features = features
        self.y = y
        self.outputs = outputs
        self.width = features.width * outputs
        self.all_strict = True
        self.entry_error = 2 * (features.roundings + 1) * EPSILON
        """Bounds the error of each float in an a, whose entries are at most 2 in size."""
        self._slack_error = self.entry_error + 2 * (features.width + 4) * EPSILON

    @abstractmethod
    def tightest(
        self, rows: Indexes | slice, scores: NDArray[Any], level: float
    ) -> tuple[NDArray[Any], Indexes]:
        """Each row's least slack, and what it is compared with there."""

    @abstractmethod
    def vector(self, constraint: Constraint, block: NDArray[Any]) -> NDArray[Any]:
        """The constraint's a, given the features of `rows_of(constraint)`."""

    def is_strict(self, constraint: Constraint) -> bool:
        return True

    def rows_of(self, constraint: Constraint) -> list[int]:
        return [constraint[0]]

    def by_output(self, v: NDArray[Any]) -> NDArray[Any]:
        return v.reshape(self.outputs, -1).T

    def doubt(self, v: Floats) -> float:
        """A bound on the rounding error of any slack near 0 that is computed in floats."""
        return self._slack_error * float(np.abs(v).sum())

    def floats(self, constraint: Constraint) -> Floats:
        """a, followed by 1 if the constraint is strict and 0 if it is weak."""
        block = self.features.floats(np.array(self.rows_of(constraint)))
        return np.append(self.vector(constraint, block), float(self.is_strict(constraint)))

    def exact(self, chosen: list[Constraint]) -> tuple[Integers, int]:
        """What `floats` gives for each of these, as whole numbers over a unit."""
        rows = np.array([self.rows_of(constraint) for constraint in chosen])
        numbers, unit = self.features.exact(rows.ravel())
        vectors = np.empty((len(chosen), self.width + 1), dtype=object)
        blocks = numbers.reshape(*rows.shape, -1)
        for vector, constraint, block in zip(vectors, chosen, blocks, strict=True):
            vector[:-1] = self.vector(constraint, block)
            vector[-1] = unit if self.is_strict(constraint) else 0
        return vectors, unit


class Sides(Constraints):
    """Two classes: y·(v·x) > 0, or ≥ 0 for the rows of the class `weak`."""

    def __init__(self, features: Features, y: NDArray[Any], weak: int | None = None) -> None:
        super().__init__(features, y)
        self._signs = np.where(y == 1, np.int8(1), np.int8(-1))
        self._strict = np.full(len(y), True) if weak is None else y != weak
        self.all_strict = weak is None

    def tightest(
        self, rows: Indexes | slice, scores: NDArray[Any], level: float
    ) -> tuple[NDArray[Any], Indexes]:
        signed = scores[:, 0] * self._signs[rows]
        return np.where(self._strict[rows], signed - level, signed), np.zeros(len(signed), np.intp)

    def vector(self, constraint: Constraint, block: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(block[0] * int(self._signs[constraint[0]]))

    def is_strict(self, constraint: Constraint) -> bool:
        return bool(self._strict[constraint[0]])


class Rivals(Constraints):
    """Kesler's construction: a row's own class outscores each rival.

    With `first_wins_ties`, it need only equal the rivals that come after it.
    """

    def __init__(
        self, features: Features, y: NDArray[Any], classes: int, *, first_wins_ties: bool
    ) -> None:
        super().__init__(features, y, classes)
        self._strict = np.tri(classes, k=-1, dtype=bool) | (not first_wins_ties)
        self.all_strict = not first_wins_ties

    def tightest(
        self, rows: Indexes | slice, scores: NDArray[Any], level: float
    ) -> tuple[NDArray[Any], Indexes]:
        each, own = np.arange(len(scores)), self.y[rows]
        slack = scores[each, own][:, None] - scores
        slack[self._strict[own]] -= level
        slack[each, own] = np.inf
        rival = slack.argmin(axis=1)
        return slack[each, rival], rival

    def vector(self, constraint: Constraint, block: NDArray[Any]) -> NDArray[Any]:
        row, rival = constraint
        vector = np.zeros((self.outputs, self.features.width), dtype=block.dtype)
        vector[self.y[row]], vector[rival] = block[0], -block[0]
        return vector.ravel()

    def is_strict(self, constraint: Constraint) -> bool:
        return bool(self._strict[self.y[constraint[0]], constraint[1]])


class Pairs(Constraints):
    """Every +1 row outscores every −1 row. The bias drops out, as the SVM needs it to."""

    def tightest(
        self, rows: Indexes | slice, scores: NDArray[Any], level: float
    ) -> tuple[NDArray[Any], Indexes]:
        positive, score = self.y[rows] == 1, scores[:, 0]
        lowest = np.where(positive, score, np.inf).argmin()
        highest = np.where(positive, -np.inf, score).argmax()
        gap = np.where(positive, score - score[highest], score[lowest] - score)
        other = np.where(positive, highest, lowest)
        return gap - level, other if isinstance(rows, slice) else rows[other]

    def vector(self, constraint: Constraint, block: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(block[0] - block[1])

    def rows_of(self, constraint: Constraint) -> list[int]:
        """The +1 row, then the −1 row."""
        return list(constraint if self.y[constraint[0]] == 1 else constraint[::-1])
