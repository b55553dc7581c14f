"""A model's scores on new rows: exactly where model and rows allow, else in float64."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array, read_only
from perceptron_lab.data.decimals import MOST_DIGITS
from perceptron_lab.data.limits import MOST_SCORES
from perceptron_lab.data.scaling import Scaling, check_extra_features, checked_largest, places_of
from perceptron_lab.data.sparse import Features, dense, stored_cells
from perceptron_lab.models.decision import ballots, predicted, tally
from perceptron_lab.rows.dense import DenseRows
from perceptron_lab.rows.gram import KernelFunction, fill_gram
from perceptron_lab.rows.scoring import linear_rows, scores_of
from perceptron_lab.rows.units import ONE, common_unit, float_kernel, in_units, whole_kernel
from perceptron_lab.rows.weights import SCORE_LIMIT
from perceptron_lab.spec.errors import InputError, TooLargeError
from perceptron_lab.spec.options import Kernel

MOST_WORK = 10**11
CHUNK = 500_000


class Numbers(NamedTuple):
    """Everything that a score is made of, in one arithmetic."""

    xs: list[Features]
    """The rows, and any support rows."""
    w: Array
    b: Array
    kernel: KernelFunction | None
    unit: Fraction


@dataclass(frozen=True)
class Predictor:
    w: Array
    """(voters or 1, classifiers, features or support rows)"""
    b: Array
    votes: Array | None
    width: int | None
    """The length of a row, unless a kernel model has no support rows to tell it."""
    scaling: Scaling
    kernel: Kernel | None
    support: Array | None
    guess: int
    threshold: float
    exact: bool
    unit: str | None

    @property
    def size(self) -> int:
        return self.w.size + 1 + (0 if self.support is None else self.support.size)

    def scores(self, raw: Features) -> Array:
        """(classifiers, rows)"""
        if self.kernel is not None or self.scaling.fills_zeros:
            raw = dense(raw, "x")
        self._check(raw)
        raws: list[Features] = [raw] if self.support is None else [raw, self.support]
        if self.exact or self.kernel is not None:
            largest = max(map(checked_largest, raws, ("x", "model.support")))
            numbers = (self._whole(raws, largest) if self.exact else None) or self._floats(raws)
            return self._scores(numbers)
        # In w·x a value that is not finite spoils the score, so x need be read only once.
        try:
            return self._scores(self._floats(raws))
        except InputError:
            checked_largest(raw, "x")
            raise

    def codes(self, scores: Array) -> Array:
        """The positions in the classes that these scores stand for."""
        return predicted(scores, self.guess, self.threshold if self.votes is None else 0)

    def _scores(self, numbers: Numbers) -> Array:
        per_row = self.b.size + (0 if self.support is None else len(self.support))
        step = max(CHUNK // per_row, 1)
        firsts = range(0, numbers.xs[0].shape[0], step)
        chunks = [self._chunk(numbers, first, step) for first in firsts]
        return (
            in_units(np.concatenate(chunks, axis=1), numbers.unit if self.votes is None else ONE)
            + 0
        )

    def _check(self, raw: Features) -> None:
        rows, found = raw.shape
        if self.width not in (None, found):
            raise InputError(
                "x",
                f"the rows have {found} features, but the model has {self.width}",
                f"各行有 {found} 个特征，而模型有 {self.width} 个",
            )
        check_extra_features(self.scaling.extra_features, found, "x")
        most = min(MOST_WORK // self._row_cost(raw), MOST_SCORES // self.b.shape[1])
        if rows > most:
            raise TooLargeError(
                "x",
                f"this model can score {most:,} rows in one call, not {rows:,}",
                f"该模型一次最多预测 {most:,} 行，实际为 {rows:,} 行",
            )

    def _row_cost(self, raw: Features) -> int:
        rows, found = raw.shape
        terms = stored_cells(raw) // rows if self.kernel is None else self.w.shape[-1]
        per_row: int = (terms + 32) * self.b.size
        return per_row + (0 if self.support is None else len(self.support) * (found + 32))

    def _chunk(self, numbers: Numbers, first: int, count: int) -> Array:
        x = numbers.xs[0]
        x = x if count >= x.shape[0] else x[first : first + count]  # A sparse slice is a copy.
        count = x.shape[0]
        if numbers.kernel is None:
            rows = linear_rows(x)
        else:
            # As columns, the kernel values are summed in row order, as in training.
            gram = np.empty((self.w.shape[-1], count), x.dtype)
            if self.support is not None:
                fill_gram(numbers.kernel, read_only(dense(numbers.xs[1])), dense(x).T.copy(), gram)
            one = x.dtype.type(1)
            rows = DenseRows(read_only(np.empty((count, 0), x.dtype)), gram, one, one)
        w, b = numbers.w.reshape(numbers.b.size, -1), numbers.b.ravel()
        scores = scores_of(rows, count, w, b).reshape(*numbers.b.shape, count)
        check_finite(scores)
        if self.votes is None:
            return np.asarray(scores[0])
        return tally(self.votes, ballots(scores, self.guess, self.threshold))

    def _floats(self, raws: list[Features]) -> Numbers:
        xs = [self.scaling.floats(raw, "x").astype(np.float64, copy=False) for raw in raws]
        kernel = float_kernel(self.kernel, xs[0].shape[1]) if self.kernel else None
        return Numbers(xs, self.w, self.b, kernel, ONE)

    def _whole(self, raws: list[Features], largest: float) -> Numbers | None:
        if self.kernel is not None and self.kernel.name == "rbf":
            return None
        grid, weights = self.scaling.grid(raws, largest), self._whole_weights()
        if grid is None or weights is None:
            return None
        w, b, weight_unit = weights
        kernel, feature_unit, size = None, 1 / grid.scale, math.ceil(grid.largest)
        if self.kernel is not None:
            width = raws[0].shape[1] + len(self.scaling.extra_features)
            kernel, feature_unit, size = whole_kernel(self.kernel, grid, width)
        # Counting w in the largest possible unit leaves the most room for its products.
        divisor = int(np.gcd.reduce(w, axis=None, initial=0)) or 1
        w, product_unit = w // divisor, weight_unit * divisor * feature_unit
        unit = common_unit(product_unit, weight_unit)
        w_factor, b_factor = product_unit // unit, weight_unit // unit
        products = (int(np.abs(w).sum(axis=2, dtype=float).max()) + 1) * w_factor * size
        if products + (int(np.abs(b).max()) + 1) * b_factor > 2 * SCORE_LIMIT:
            return None
        xs = [grid.whole(raw, keep_bytes=self.kernel is None) for raw in grid.raws]
        return Numbers(xs, w * w_factor, b * b_factor, kernel, unit)

    def _whole_weights(self) -> tuple[Array, Array, Fraction] | None:
        """In the model's own unit, or if it has none or was edited by hand, as decimals."""
        values = np.concatenate([self.w.ravel(), self.b.ravel()])
        largest = float(np.abs(values).max())
        units = [] if self.unit is None else [Fraction(self.unit)]
        if (places := places_of(values, largest)) >= 0:
            units.append(Fraction(1, 10**places))
        for unit in units:
            if largest <= MOST_DIGITS * float(unit):
                counts = np.rint(values / float(unit)).astype(np.int64)
                if np.allclose(in_units(counts, unit), values, rtol=1e-15, atol=0):
                    w, b = np.split(counts, [self.w.size])
                    return w.reshape(self.w.shape), b.reshape(self.b.shape), unit
        return None


def check_finite(scores: Array) -> None:
    if not np.isfinite(scores).all():
        raise InputError("x", "the values are too large: a score overflows", "数值过大，得分溢出")
