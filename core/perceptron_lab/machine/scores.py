"""w·x + b, for one row or for all."""

from typing import Any

import numpy as np

from perceptron_lab.compiled import Array, in_place, inline
from perceptron_lab.machine.state import Table
from perceptron_lab.machine.vectors import BYTES_AHEAD, prefetch, wide_dot

# Up to this many features are summed left to right, as a student's own loop does.
FEW_FEATURES = 16
SHORT_ROW = 48


@inline
def dot(x: Array, i: int, w: Array, k: int, ahead: int) -> Any:
    """Row i of x by row k of w. The row that will be needed soon is `ahead` bytes further."""
    if x.shape[1] > FEW_FEATURES:
        # A short row is over too soon to repay joining many parts.
        if x.shape[1] < SHORT_ROW:
            return wide_dot(x[i], w[k], ahead, 4)
        return wide_dot(x[i], w[k], ahead, 16)
    prefetch(np.int64(x.ctypes.data) + np.int64(i) * x.strides[0] + ahead)
    total = 0
    for j in range(FEW_FEATURES):  # A fixed bound lets the compiler unroll it.
        if j == x.shape[1]:
            break
        total += w[k, j] * x[i, j]
    return total


@inline
def score(table: Table, i: int, w: Array, b: Array, k: int, ahead: int) -> Any:
    if table.offset >= 0:
        return w[k, table.offset + i] + b[k]
    return dot(table.x, i, w, k, ahead) + b[k]


@in_place
def score_all(table: Table, w: Array, b: Array, scores: Array) -> None:
    """Fill scores, (classifiers, rows), with exactly what `score` gives."""
    classifiers, rows = scores.shape
    columns, ahead = table.columns, max(BYTES_AHEAD, table.x.strides[0])
    if columns.size == 0:
        for i in range(rows):
            for k in range(classifiers):
                scores[k, i] = score(table, i, w, b, k, ahead)
        return
    last = len(columns) - 1
    for k in range(classifiers):
        # Four columns to a sweep over the rows. Those past the last add zero.
        for j in range(0, len(columns), 4):
            w0, w1 = w[k, j], w[k, min(j + 1, last)] * (j + 1 <= last)
            w2, w3 = (
                w[k, min(j + 2, last)] * (j + 2 <= last),
                w[k, min(j + 3, last)] * (j + 3 <= last),
            )
            x0, x1 = columns[j], columns[min(j + 1, last)]
            x2, x3 = columns[min(j + 2, last)], columns[min(j + 3, last)]
            bias, out = b[k] * (j + 4 > last), scores[k]
            for i in range(rows):
                total = (out[i] if j else 0) + w0 * x0[i]
                out[i] = total + w1 * x1[i] + w2 * x2[i] + w3 * x3[i] + bias
