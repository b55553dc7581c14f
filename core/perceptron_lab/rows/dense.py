"""Rows as a table of floats, whole numbers or bytes."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import FEW_FEATURES, Array, Scalar, inlined, inlined_methods
from perceptron_lab.rows.simd import KEEP, SHORT_ROW, prefetch, wide_dot
from perceptron_lab.rows.weights import Weights
from perceptron_lab.rules.perceptron import score

# How far ahead memory is asked for rows: far enough to hide the wait.
BYTES_AHEAD = 12288


@inlined_methods
class DenseRow(NamedTuple):
    x: Array
    ahead: int
    """The row that will be needed soon lies this many bytes further."""
    gain: Scalar
    x0_squared: Scalar

    def dot(self, w: Array) -> Scalar:
        x = self.x
        if len(x) > FEW_FEATURES:
            return wide_dot(x, w, self.ahead)
        prefetch(x, self.ahead, KEEP)
        total = 0
        for j in range(FEW_FEATURES):  # A fixed bound lets the compiler unroll it.
            if j == len(x):
                break
            total += w[j] * x[j]
        return total

    def add_to(self, w: Array, c: Scalar) -> None:
        x, gain = self.x, self.gain
        if len(x) > FEW_FEATURES:
            # A short row is added sooner than the processor finds that it need not be.
            for j in range(0 if len(x) >= SHORT_ROW and c == 0 else len(x)):
                w[j] += c * gain * x[j]
            return
        for j in range(FEW_FEATURES):  # One by one, which is how `dot` reads them back.
            if j == len(x):
                break
            w[j] += c * (gain * x[j])

    def squared_length(self) -> Scalar:
        return self.gain * self.dot(self.x)


@inlined_methods
class DenseRows(NamedTuple):
    x: Array
    columns: Array
    """x transposed, or empty. Few features are scored faster a column at a time."""
    gain: Scalar
    """Exact arithmetic counts c, w and b in units of their own. A step adds c·gain·x to w."""
    x0_squared: Scalar

    def row(self, i: int, upcoming: int) -> DenseRow:
        """Row i. `upcoming` is one that comes soon, or -1 if they come in the table's order."""
        ahead = BYTES_AHEAD if upcoming < 0 else (upcoming - i) * self.x.strides[0]
        # An unsigned index spares each visit the test for a negative one.
        return DenseRow(self.x[np.uint64(i)], ahead, self.gain, self.x0_squared)

    def score_all(self, w: Array, b: Array, scores: Array) -> None:
        """Fill scores, (classifiers, rows), with exactly what `score` gives."""
        if self.columns.size:
            for k in range(len(b)):
                score_columns(self.columns, w[k], b[k], scores[k])
            return
        for i in range(len(self.x)):
            x = self.row(i, -1)
            for k in range(len(b)):
                scores[k, i] = score(w[k], b[k], x)

    def settle(self, weights: Weights, moved: tuple[int, int], c: Scalar) -> int:
        """Scores are always summed afresh here, so there is nothing to settle or forget."""
        return 0

    def forget(self) -> None:
        pass


@inlined
def score_columns(columns: Array, w: Array, b: Scalar, scores: Array) -> None:
    """Four columns to a sweep over the rows. Those past the last add zero."""
    last = len(columns) - 1
    for j in range(0, len(columns), 4):
        j1, j2, j3 = min(j + 1, last), min(j + 2, last), min(j + 3, last)
        w0, w1, w2, w3 = w[j], w[j1] * (j1 > j), w[j2] * (j2 > j1), w[j3] * (j3 > j2)
        bias = b * (j3 == last)
        for i in range(len(scores)):
            total = (scores[i] if j else 0) + w0 * columns[j, i] + w1 * columns[j1, i]
            scores[i] = total + w2 * columns[j2, i] + w3 * columns[j3, i] + bias
