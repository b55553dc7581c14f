"""Exact arithmetic counts in whole units. This finds the units and converts back."""

import math
from fractions import Fraction
from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.data.scaling import Grid, as_typed
from perceptron_lab.training.options import Kernel, Options

ONE = Fraction(1)


def common_unit(*values: Fraction) -> Fraction:
    """The largest number of which all the values are whole multiples."""
    tops, bottoms = zip(*map(Fraction.as_integer_ratio, values), strict=True)
    return Fraction(math.gcd(*tops), math.lcm(*bottoms))


def exact_steps(options: Options) -> list[Fraction]:
    """What multiplies y·x in an update, at first and after each change. y − ŷ is 2y."""
    rates = [as_typed(rate) for rate in options.rates]
    return [2 * rate for rate in rates] if options.step == "error" else rates


def exact_step(options: Options) -> Fraction:
    """The step of which every step of the run is a whole multiple."""
    return common_unit(*exact_steps(options))


def in_units(counts: Array, unit: Fraction) -> Array:
    """counts × unit as floats. Dividing last rounds once, so 79 tenths come out as 7.9."""
    top, bottom = unit.as_integer_ratio()
    if max(top, bottom) > 2**53:
        return np.multiply(counts, float(unit), dtype=np.float64)
    return (counts if top == 1 else counts * float(top)) / np.float64(bottom)


class WholeKernel(NamedTuple):
    """K = (gamma·X·Z + coef0)^degree × unit, all but the unit whole."""

    gamma: int
    coef0: int
    unit: Fraction
    reach: int


def kernel_gamma(kernel: Kernel, width: int) -> Fraction:
    return Fraction(1, width) if kernel.gamma is None else as_typed(kernel.gamma)


def whole_kernel(kernel: Kernel, grid: Grid, width: int) -> WholeKernel:
    gamma, coef0 = kernel_gamma(kernel, width) / grid.scale**2, as_typed(kernel.coef0)
    unit = common_unit(gamma, coef0)
    base = gamma // unit * width * math.ceil(grid.reach) ** 2 + coef0 // unit
    return WholeKernel(gamma // unit, coef0 // unit, unit**kernel.degree, base**kernel.degree)
