"""Choosing between exact and float64, and stating the run in that arithmetic's numbers."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.data.scaling import Grid, as_typed, places_of, shifted
from perceptron_lab.errors import InputError, Message
from perceptron_lab.machine.state import SCORE_LIMIT
from perceptron_lab.training.options import Arithmetic, Options
from perceptron_lab.training.problem import Problem
from perceptron_lab.training.start import RANDOM_PLACES
from perceptron_lab.training.units import (
    ONE,
    common_unit,
    exact_step,
    exact_steps,
    kernel_gamma,
    whole_kernel,
)

# Scores grow with the square root of the updates, so this leaves room for 2³² of them.
AUTO_HEADROOM = 2**16
AUTO_BATCH_HEADROOM = 2**8
LARGEST_KERNEL_VALUE = 1e200


@dataclass
class Plan:
    """With exact arithmetic all of these are whole; with float64 both units are 1."""

    name: Arithmetic
    xs: list[Array]
    """The features of the training rows, and of the test rows."""
    step: float
    bias_step: float
    margin: float | None
    gamma: float = 0
    coef0: float = 0
    weight_unit: Fraction = ONE
    score_unit: Fraction = ONE
    reach: float = 1
    """The largest feature, or with a kernel, the largest kernel value."""
    start_places: int = 0

    def count(self, start: Array) -> tuple[Array, Array]:
        """The starting w and b, in units."""
        if self.name == "float64":
            return start[:, :-1], start[:, -1]
        whole, unit = shifted(start, self.start_places), Fraction(1, 10**self.start_places)
        return whole[:, :-1] * (unit // self.weight_unit), whole[:, -1] * (unit // self.score_unit)


def make_plan(problem: Problem, options: Options, start: Array | None) -> Plan:
    if options.arithmetic != "float64":
        plan = _exact_plan(problem, options, start)
        if isinstance(plan, Plan):
            return plan
        if options.arithmetic == "exact":
            raise InputError(
                "arithmetic",
                f"exact arithmetic is impossible here: {plan.en}",
                f"此处无法使用精确运算：{plan.zh}",
            )
    return _float_plan(problem, options)


def _float_plan(problem: Problem, options: Options) -> Plan:
    step, kernel = float(exact_step(options)), options.kernel
    xs = problem.floats()
    plan = Plan("float64", xs, step, step * options.bias, options.margin)
    if kernel is not None:
        plan.xs = [x.astype(np.float64, copy=False) for x in xs]
        plan.gamma, plan.coef0 = float(kernel_gamma(kernel, problem.width)), kernel.coef0
        longest = max(float(np.einsum("ij,ij->i", x, x).max()) for x in plan.xs)
        base = plan.gamma * longest + kernel.coef0
        if kernel.name == "polynomial" and base > LARGEST_KERNEL_VALUE ** (1 / kernel.degree):
            raise InputError(
                "kernel",
                "the kernel's values would overflow; scale the data, or lower gamma or degree",
                "核函数的值会溢出；请缩放数据，或减小 gamma 或次数",
            )
    return plan


@lru_cache(maxsize=256)
def _linear_units(
    step: Fraction, scale: Fraction, start_places: int | None
) -> tuple[Fraction, Fraction, int, int]:
    """The units of w and of scores, and η's effect on each, with x counted in 1 / scale."""
    amounts = [step / scale, step * scale]
    if start_places is not None:
        amounts += [Fraction(1, 10**start_places), scale / 10**start_places]
    unit = common_unit(*amounts)
    return unit, unit / scale, step / scale // unit, step * scale // unit


def _exact_plan(problem: Problem, options: Options, start: Array | None) -> Plan | Message:
    kernel = options.kernel
    if kernel is not None and kernel.name == "rbf":
        return Message("the RBF kernel's values are irrational", "RBF 核的值是无理数")
    grid = problem.grid()
    if grid is None:
        return Message(
            "the features are not short decimals (standardized ones and sines never are)",
            "特征不是位数较少的小数（标准化后的特征和正弦特征都不是）",
        )
    places, largest_start = None, 0.0
    if start is not None:
        is_random = options.init == "random"
        largest_start = 1.0 if is_random else float(np.abs(start).max())
        places = RANDOM_PLACES if is_random else places_of(start, largest_start)
        if places < 0:
            return Message("the starting weights are not short decimals", "初值不是位数较少的小数")
    plan, growth = _count_in_units(problem, options, grid, places)
    if not _fits(problem, options, plan, growth, largest_start):
        return Message(
            "the numbers have too many digits for 64-bit integers",
            "数字位数过多，64 位整数无法容纳",
        )
    plan.xs = problem.whole(grid, keep_bytes=kernel is None)
    return plan


def _count_in_units(
    problem: Problem, options: Options, grid: Grid, places: int | None
) -> tuple[Plan, int]:
    """The plan without its rows, and the most that one row's update can add to a score."""
    rate = exact_step(options)
    if options.kernel is None:
        weight_unit, score_unit, step, bias_step = _linear_units(rate, grid.scale, places)
        gamma, coef0, reach = 0, 0, math.ceil(grid.reach)
        growth = step * problem.width * reach**2
    else:
        gamma, coef0, kernel_unit, reach = whole_kernel(options.kernel, grid, problem.width)
        unit = common_unit(kernel_unit, ONE)
        step, bias_step = kernel_unit // unit, 1 // unit
        weight_unit, score_unit, growth = rate / step, rate * unit, step * reach
    margin = None if options.margin is None else as_typed(options.margin) // score_unit
    plan = Plan(
        "exact", [], step, bias_step * options.bias, margin, gamma, coef0,
        weight_unit, score_unit, reach, places or 0,
    )  # fmt: skip
    return plan, growth + bias_step + (margin or 0)


def _fits(problem: Problem, options: Options, plan: Plan, growth: int, start: float) -> bool:
    auto = options.arithmetic == "auto"
    headroom = AUTO_HEADROOM if auto else 2
    if options.batch:
        picks = len(problem.train.y) * problem.classifiers
        headroom = max(headroom, picks * (AUTO_BATCH_HEADROOM if auto else 2))
    needed = growth * headroom * (max(exact_steps(options)) // exact_step(options))
    if start:
        per_start = problem.width * int(plan.reach) / plan.weight_unit + 1 / plan.score_unit
        needed += math.ceil(
            2 * max(Fraction(start), Fraction(1, 10**plan.start_places)) * per_start
        )
    return needed < SCORE_LIMIT
