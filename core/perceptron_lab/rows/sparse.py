"""Rows of which only the non-zeros are held. They take the same steps as the full table."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array, Scalar, inlined, inlined_methods
from perceptron_lab.rows.simd import CACHE_LINE, DISCARD, prefetch
from perceptron_lab.rows.weights import Weights
from perceptron_lab.rules.perceptron import score

VALUES_AHEAD = 512


@inlined_methods
class SparseRow(NamedTuple):
    columns: Array
    values: Array
    all_ones: bool
    sums: Array
    gain: Scalar
    x0_squared: Scalar

    def dot(self, w: Array) -> Scalar:
        if len(self.sums):
            return sum_as_dense(self, w)
        return sum_in_fours(self, w, True) if self.all_ones else sum_in_fours(self, w, False)

    def add_to(self, w: Array, c: Scalar) -> None:
        for j in range(len(self.columns)):
            w[self.columns[j]] += c * self.gain * self.values[j]

    def squared_length(self) -> Scalar:
        return self.gain * sum_of_squares(self.values)


@inlined
def term(x: SparseRow, w: Array, j: int, all_ones: bool) -> Scalar:
    at = np.uint64(j)  # An unsigned index spares the test for a negative one.
    return w[x.columns[at]] * (1 if all_ones else x.values[at])


@inlined
def sum_in_fours(x: SparseRow, w: Array, ones: bool) -> Scalar:
    """Four weights are looked up at once, as none waits for the sum of the others."""
    total, rest = 0, len(x.columns) % 4
    for j in range(rest):
        total += term(x, w, j, ones)
    for j in range(rest, len(x.columns), 4):
        first = term(x, w, j, ones) + term(x, w, j + 1, ones)
        total += first + (term(x, w, j + 2, ones) + term(x, w, j + 3, ones))
    return total


@inlined
def sum_as_dense(x: SparseRow, w: Array) -> Scalar:
    """In the interleaved parts of a dense row, so that both round alike."""
    sums, half = x.sums, len(x.sums) // 2
    sums[:] = 0
    for j in range(len(x.columns)):
        sums[x.columns[j] & np.uint64(len(sums) - 1)] += term(x, w, j, False)
    while half:
        for k in range(half):
            sums[k] += sums[k + half]
        half //= 2
    return sums[0]


@inlined
def sum_of_squares(values: Array) -> float:
    total = 0.0
    for value in values:
        total += float(value) * float(value)
    return total


@inlined
def stream(entries: Array, ahead: int) -> None:
    """Fetch as many entries from further on, without pushing the weights out of the cache."""
    size = entries.itemsize
    for offset in range(0, len(entries) * size, CACHE_LINE):
        prefetch(entries, ahead * size + offset, DISCARD)


@inlined_methods
class SparseRows(NamedTuple):
    starts: Array
    """Where each row begins among the columns and values, and where the last ends."""
    columns: Array
    values: Array
    all_ones: bool
    sums: Array
    """Room for `sum_as_dense`. Empty where rounding cannot decide a tie."""
    gain: Scalar
    x0_squared: Scalar

    def row(self, i: int, upcoming: int) -> SparseRow:
        own = slice(self.starts[i], self.starts[i + 1])
        columns, values = self.columns[own], self.values[own]
        ahead = VALUES_AHEAD if upcoming < 0 else self.starts[upcoming] - self.starts[i]
        stream(columns, ahead)
        if not self.all_ones:
            stream(values, ahead)
        return SparseRow(columns, values, self.all_ones, self.sums, self.gain, self.x0_squared)

    def score_all(self, w: Array, b: Array, scores: Array) -> None:
        for k in range(len(b)):
            for i in range(len(self.starts) - 1):
                scores[k, i] = score(w[k], b[k], self.row(i, -1))

    def settle(self, weights: Weights, moved: tuple[int, int], c: Scalar) -> int:
        return 0

    def forget(self) -> None:
        pass
