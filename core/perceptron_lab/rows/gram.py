"""A kernel's values: one row of the Gram matrix at a time."""

import math
from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array, Scalar, borrowed, compiled, inlined, outlined
from perceptron_lab.rows.columns import squared_distances, sum_columns

# ln 2 in two parts, of which the first times a whole number is never rounded.
LN2_HEAD = math.floor(math.log(2) * 2**32) / 2**32
LN2_TAIL = math.log(2) - LN2_HEAD
TAYLOR = tuple(tuple(1 / math.factorial(k + j) for j in range(4)) for k in (8, 4, 0))
"""The series' coefficients, four at a time, since a group need not wait for the one before."""
LAST_TERM = 1 / math.factorial(12)


class KernelFunction(NamedTuple):
    is_rbf: bool
    degree: int
    gamma: Scalar
    coef0: Scalar


@outlined
def kernel_row(
    kernel: KernelFunction, x: Array, columns: Array, sums: Array, out: Array, quick: bool
) -> None:
    """out[i] = K(x, point i). `sums` is room for x·z or ‖x − z‖², which are whole for bytes."""
    x, columns, sums, out = borrowed((x, columns, sums, out))
    if not kernel.is_rbf:
        sum_columns(columns, x, sums)
        out[:] = 1
        for _ in range(kernel.degree):
            for i in range(len(out)):
                out[i] *= kernel.gamma * sums[i] + kernel.coef0
        return
    squared_distances(columns, x, sums)
    if quick:
        for i in range(len(out)):
            out[i] = quick_exp(-kernel.gamma * sums[i])
    else:
        for i in range(len(out)):
            out[i] = math.exp(-kernel.gamma * sums[i])


@inlined
def quick_exp(x: float) -> float:
    """eˣ for x ≤ 0, to 13 digits. Unlike the C library's, it fits in vector registers."""
    x = max(x, -800.0)
    twos = np.rint(x * (1 / math.log(2)))
    rest = x - twos * LN2_HEAD - twos * LN2_TAIL
    square, total = rest * rest, LAST_TERM
    for a, b, c, d in TAYLOR:
        total = total * (square * square) + (a + b * rest + square * (c + d * rest))
    # 2^twos is built from its bits, 2²⁰⁰ too large so that the smallest results survive.
    # Adding 2⁵² leaves a whole number in the lowest bits: before AVX-512, int() is no vector step.
    exponent = np.float64(twos + (2.0**52 + 1223)).view(np.int64)
    return float(total * np.int64(exponent << 52).view(np.float64) * 2.0**-200)


@compiled
def fill_gram(kernel: KernelFunction, xs: Array, columns: Array, gram: Array) -> None:
    sums = np.empty_like(gram[0])
    for i in range(len(xs)):
        kernel_row(kernel, xs[i], columns, sums, gram[i], False)
