"""The same rows twice: as floats of size at most 1 to search with, and exactly to prove with."""

import math
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations_with_replacement
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Integers = NDArray[Any]
"""An object array of Python ints, which never overflow."""
Indexes = NDArray[np.intp]

EPSILON = 2.0**-52
CELLS_PER_BLOCK = 1 << 16


def as_integers(values: NDArray[Any]) -> tuple[Integers, int]:
    """Whole numbers and a unit, with `values` = numbers / unit exactly."""
    if values.dtype.kind != "f":
        return values.astype(object), 1
    mantissas, exponents = np.frexp(values.astype(np.float64))
    lowest = int(exponents.min(initial=0))
    digits = np.ldexp(mantissas, 53).astype(np.int64).astype(object)
    return digits << (exponents - lowest).astype(object), 1 << (53 - lowest)


class Features:
    """Rows of `x`, less `centre`, with `constant` appended, and shrunk by powers of two.

    Separability survives a different power for each column, which evens out badly scaled data.
    Distances need `keep_shape`, which gives every column the same power: `shrink`.
    """

    def __init__(
        self,
        x: NDArray[Any],
        *,
        centred: bool,
        constant: Fraction | None = None,
        keep_shape: bool = False,
    ) -> None:
        self.x = x
        self.rows = len(x)
        self.width: int = x.shape[1] + (constant is not None)
        # Roundings between an exact feature and its float.
        self.roundings: int = 2
        sample = np.sort(x[:: len(x) // 64 + 1], axis=0)
        self.centre = sample[len(sample) // 2] if centred else np.zeros_like(x[0])
        ends = np.array([x.min(axis=0), x.max(axis=0)])
        too_long = x.dtype.kind != "f" and np.abs(ends.astype(np.float64)).max() >= 2**53
        self._subtract_as = object if too_long else np.float64
        extents = np.abs(self._centred(ends)).max(axis=0)
        if keep_shape:
            extents[:] = max(extents.max(), float(constant or 0))
        self._exponents = np.maximum(np.frexp(extents)[1], -1000)
        self.factors = np.ldexp(1.0, -self._exponents)
        self.shrink = Fraction(self.factors[0]) if keep_shape else Fraction(1)
        self._constant = constant and constant * self.shrink

    def floats(self, rows: Indexes | slice) -> Floats:
        block = self._centred(self.x[rows])
        block *= self.factors
        return block if self._constant is None else _append(block, float(self._constant))

    def exact(self, rows: Indexes) -> tuple[Integers, int]:
        """Whole numbers and a unit, whose quotient is what `floats` rounds."""
        numbers, unit = as_integers(np.vstack([self.x[rows], self.centre]))
        top = max(int(self._exponents.max()), 0)
        block = (numbers[:-1] - numbers[-1]) << (top - self._exponents).astype(object)
        unit <<= top
        if self._constant is not None:
            above, below = self._constant.as_integer_ratio()
            block, unit = _append(block * below, above * unit), unit * below
        common = math.gcd(unit, *block.flat)
        return block // common, unit // common

    def blocks(self) -> Iterator[tuple[slice, Floats]]:
        """All rows, a few at a time, so that a table of bytes never becomes floats whole."""
        step = CELLS_PER_BLOCK // self.width + 1
        for start in range(0, self.rows, step):
            rows = slice(start, start + step)
            yield rows, self.floats(rows)

    def _centred(self, block: NDArray[Any]) -> Floats:
        difference = np.subtract(block, self.centre, dtype=self._subtract_as)
        return np.asarray(difference, dtype=np.float64)


class Monomials(Features):
    """A polynomial kernel's feature space: all products of `degree` columns.

    With `lower_terms` (coef0 > 0) one of the columns is 1, so every lower degree is there too.
    """

    def __init__(self, x: NDArray[Any], degree: int, *, lower_terms: bool, bias: bool) -> None:
        super().__init__(x, centred=lower_terms, constant=Fraction(1) if lower_terms else None)
        self._terms = np.array(list(combinations_with_replacement(range(self.width), degree)))
        self._degree = degree
        self._adds_bias = bias and not lower_terms
        self.width = len(self._terms) + self._adds_bias
        self.roundings = 3 * degree

    def floats(self, rows: Indexes | slice) -> Floats:
        return self._multiply(super().floats(rows), 1.0)

    def exact(self, rows: Indexes) -> tuple[Integers, int]:
        block, unit = super().exact(rows)
        return self._multiply(block, unit**self._degree), unit**self._degree

    def _multiply(self, block: NDArray[Any], one: float) -> NDArray[Any]:
        products = block[:, self._terms[:, 0]]
        for columns in self._terms.T[1:]:
            products *= block[:, columns]
        return _append(products, one) if self._adds_bias else products


def _append(block: NDArray[Any], value: float) -> NDArray[Any]:
    wider = np.empty((len(block), block.shape[1] + 1), dtype=block.dtype)
    wider[:, :-1] = block
    wider[:, -1] = value
    return wider
