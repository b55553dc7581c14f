"""w·x + b, for one row or for all."""

from typing import Any

import numpy as np
from numba import types
from numba.extending import overload

from perceptron_lab.compiled import Array, in_place, inline, unordered
from perceptron_lab.machine.prefetch import BYTES_AHEAD, fetch_row
from perceptron_lab.machine.state import Table

# Up to this many features are summed left to right, as a student's own loop does.
FEW_FEATURES = 16


def zero(x: Array, w: Array) -> Any:
    """0, in the type in which products of x and w are summed."""
    raise NotImplementedError("only compiled code can call this")


def add(total: Any, term: Any) -> Any:
    """total + term in the type of total. Numba would widen it, and halve the vector width."""
    raise NotImplementedError("only compiled code can call this")


@overload(zero)
def _zero(x, w):  # type: ignore[no-untyped-def]
    kind = {types.int16: np.int32, types.float64: np.float64}.get(w.dtype, np.int64)
    return lambda x, w: kind(0)


@overload(add)
def _add(total, term):  # type: ignore[no-untyped-def]
    kind = total
    return lambda total, term: kind(total + term)


@unordered
def long_dot(x: Array, i: int, w: Array, k: int) -> Any:
    total = zero(x, w)
    for j in range(x.shape[1]):
        total = add(total, w[k, j] * x[i, j])
    return total


@inline
def dot(x: Array, i: int, w: Array, k: int) -> Any:
    if x.shape[1] > FEW_FEATURES:
        return long_dot(x, i, w, k)
    total = zero(x, w)
    for j in range(FEW_FEATURES):  # A fixed bound lets the compiler unroll it.
        if j == x.shape[1]:
            break
        total = add(total, w[k, j] * x[i, j])
    return total


@inline
def score(table: Table, i: int, w: Array, b: Array, k: int) -> Any:
    if table.offset >= 0:
        return w[k, table.offset + i] + b[k]
    return dot(table.x, i, w, k) + b[k]


@in_place
def score_all(table: Table, w: Array, b: Array, scores: Array) -> None:
    """Fill scores, (classifiers, rows), with exactly what `score` gives."""
    classifiers, rows = scores.shape
    columns = table.columns
    if columns.size == 0:
        for i in range(rows):
            fetch_row(table.x, i, BYTES_AHEAD)
            for k in range(classifiers):
                scores[k, i] = score(table, i, w, b, k)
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
