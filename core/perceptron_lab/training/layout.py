"""Laying a problem, its options and its plan out as the arrays that the loop takes."""

from functools import cache
from typing import Any

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.data.scaling import read_only
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.scores import FEW_FEATURES
from perceptron_lab.machine.state import Log, State, Table
from perceptron_lab.machine.vectors import CACHE_LINE
from perceptron_lab.training.arithmetic import Plan
from perceptron_lab.training.checks import is_dual
from perceptron_lab.training.options import Kernel, Options
from perceptron_lab.training.problem import Problem
from perceptron_lab.training.units import exact_step, exact_steps

ORDERS = {
    "cyclic": codes.CYCLIC,
    "shuffle": codes.SHUFFLE,
    "shuffle-once": codes.SHUFFLE_ONCE,
    "first": codes.FIRST,
    "random": codes.RANDOM,
}
KEEPS = {"pocket": codes.POCKET, "averaged": codes.AVERAGED}
# Work is counted in multiply-adds, plus this many for handling a row at all.
ROW_OVERHEAD = 16
BELOW_ZERO = float(np.nextafter(0, -1))
NO_FLOATS = np.empty((0, 0))
NO_COUNTS = np.empty((0, 0), np.int64)
NO_ORDER = np.empty(0, np.int64)


def make_table(x: Array, y: Array, offset: int = -1, by_column: bool = False) -> Table:
    by_column = by_column and offset < 0 and x.shape[1] <= FEW_FEATURES
    columns = x.T.copy() if by_column else np.empty((0, 0), x.dtype)
    return Table(read_only(x), columns, read_only(y), offset)


def make_tables(problem: Problem, options: Options, plan: Plan, by_column: bool) -> list[Table]:
    offsets = (-1, -1) if options.kernel is None else (0, len(problem.train.y))
    parts = zip(plan.xs, problem.parts, offsets, strict=False)
    return [make_table(x, part.y, offset, by_column) for x, part, offset in parts]


def kernel_code(kernel: Kernel | None) -> int:
    if kernel is None:
        return codes.LINEAR
    return codes.RBF if kernel.name == "rbf" else codes.POLYNOMIAL


def mode_code(problem: Problem, options: Options) -> int:
    if problem.classifiers == 1:
        return codes.BINARY
    return codes.JOINT if options.multiclass == "joint" else codes.ONE_VS_REST


def order_code(options: Options) -> int:
    if options.batch:
        return codes.BATCH
    return codes.LISTED if isinstance(options.order, list) else ORDERS[options.order]


def bars(options: Options, mode: int, margin: float | None, exact: bool) -> list[list[float]]:
    """For two sides: negative and positive rows, or rivals after and before the label."""
    below = -1 if exact else BELOW_ZERO
    signs = [below if options.zero == "negative" else 0, below if options.zero == "positive" else 0]
    ranks = [below, 0]
    updates = ranks if mode == codes.JOINT else signs
    return [
        updates if margin is None else [margin, margin],
        signs if mode == codes.BINARY else ranks,
    ]


def predicting_bars(options: Options, mode: int, like: Array) -> Array:
    """A prediction has to take a side, so there a score of 0 is +1 unless it is said to be −1."""
    if options.zero == "mistake":
        options = options.model_copy(update={"zero": "positive"})
    return np.array(bars(options, mode, None, like.dtype == np.int64)[1], like.dtype)


def make_state(problem: Problem, options: Options, plan: Plan, narrow: bool, watch: bool) -> State:
    """A state yet to be reset. Narrow weights are int16, which byte data multiplies fastest."""
    rows, classifiers = len(problem.train.y), problem.classifiers
    exact, has_kernel = plan.name == "exact", options.kernel is not None
    mode, order = mode_code(problem, options), order_code(options)
    number = np.int64 if exact else np.float64
    weight = np.int16 if narrow else number
    points = np.concatenate(plan.xs) if has_kernel else plan.xs[0][:0]
    width = len(points) + rows if has_kernel else problem.width
    planes = classifiers * (2 if options.keep == "pocket" else 1)
    slots = rows * (classifiers if mode == codes.ONE_VS_REST else 1)
    picks = slots if options.batch else 1
    remembered = codes.REMEMBERED_STATES if watch else 0
    if order == codes.LISTED:
        sequence = np.array(options.order, np.int64)
    else:
        sequence = (
            np.empty(rows, np.int64) if order in (codes.SHUFFLE, codes.SHUFFLE_ONCE) else NO_ORDER
        )
    return State(
        rule=_rule(problem, options, plan, narrow, picks),
        cursor=np.zeros(1, codes.CURSOR),
        numbers=np.array([plan.step, plan.bias_step, plan.gamma, plan.coef0, 1], number),
        bars=np.array(bars(options, mode, plan.margin, exact), number),
        w=_aligned(planes, width, weight),
        b=np.empty(planes, number),
        lag=np.empty((classifiers, width + 1)) if options.keep == "averaged" else NO_FLOATS,
        order=sequence,
        used=np.empty((2 * classifiers, rows)) if is_dual(options) else NO_FLOATS,
        picks=np.empty((picks, 3), np.int64),
        scores=np.empty((classifiers, rows), number),
        flags=np.empty((2, slots), np.uint8),
        points=read_only(points),
        direction=np.zeros((1, width if has_kernel else 0), number),
        magnitudes=np.empty((classifiers, len(points))) if has_kernel else NO_FLOATS,
        seen_w=np.empty((remembered, classifiers, rows if has_kernel else width), weight),
        seen_b=np.empty((remembered, classifiers), number),
        seen_at=np.empty(remembered, np.int64),
    )


def _aligned(rows: int, width: int, dtype: type[np.generic]) -> Array:
    """Weights that begin a cache line: vector stores that straddle two take twice as long."""
    if width <= FEW_FEATURES:
        return np.empty((rows, width), dtype)
    spare = np.empty(rows * width + CACHE_LINE, dtype)
    first = -spare.ctypes.data % CACHE_LINE // spare.itemsize
    return spare[first : first + rows * width].reshape(rows, width)


def _rule(problem: Problem, options: Options, plan: Plan, narrow: bool, picks: int) -> Array:
    kernel, mode, width = options.kernel, mode_code(problem, options), problem.width
    rows = sum(len(part.y) for part in problem.parts)
    score_cost = problem.classifiers * (width + 1 if kernel is None else 1)
    update_cost = width + 1 + ROW_OVERHEAD if kernel is None else rows * (width + 2 * ROW_OVERHEAD)
    if options.keep == "voted":
        update_cost += rows * (score_cost + ROW_OVERHEAD * problem.classifiers)
    picks *= max(exact_steps(options)) // exact_step(options)
    weight_growth = float(plan.step * plan.reach * picks)
    reach = plan.reach if kernel is None else 0
    rule = (
        mode,
        order_code(options),
        KEEPS.get(options.keep, codes.LAST),
        kernel_code(kernel),
        0 if kernel is None else kernel.degree,
        plan.name == "exact",
        options.margin is None and mode != codes.ONE_VS_REST,
        score_cost + ROW_OVERHEAD,
        update_cost,
        0,  # The run sets its budget.
        reach,
        weight_growth,
        max(weight_growth * reach * width, 1),
        float(max(plan.bias_step * picks, 1)),
        2**15 - 1 if narrow else codes.SCORE_LIMIT,
        2**31 - 1 if narrow else codes.SCORE_LIMIT,
    )
    return np.array([rule], codes.RULE)


def widened(state: State) -> State:
    """From 16-bit weights to 32, both summed in 32 bits, and from those to 64."""
    to_32 = state.w.dtype == np.int16
    wider = np.int32 if to_32 else np.int64
    state.rule["weight_limit"] = state.rule["sum_limit"] = 2**31 - 1 if to_32 else codes.SCORE_LIMIT
    w = _aligned(len(state.w), state.w.shape[1], wider)
    w[:] = state.w
    return state._replace(w=w, seen_w=state.seen_w.astype(wider))


@cache
def no_log(weight: np.dtype[Any], number: np.dtype[Any]) -> Log:
    """For when nothing is logged; its types must still match the state's."""
    none = np.empty((0, 0, 0))
    return Log(
        np.empty(0, codes.ENTRY), NO_COUNTS, none.astype(weight), NO_COUNTS.astype(number), none
    )


def make_log(state: State, rows: int) -> Log:
    if rows == 0:
        return no_log(state.w.dtype, state.b.dtype)
    return Log(
        np.empty(rows, codes.ENTRY),
        np.empty((rows * len(state.picks), 3), np.int64),
        np.empty((rows, *state.w.shape), state.w.dtype),
        np.empty((rows, len(state.b)), state.b.dtype),
        np.empty((rows, *state.lag.shape)),
    )
