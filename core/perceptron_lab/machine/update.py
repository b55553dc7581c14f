"""w ← w + η·y·x, b ← b + η·y, and whether integers have room for it."""

from typing import Any

from perceptron_lab.compiled import Array, inline, inner, unordered
from perceptron_lab.machine.kernels import kernel_rows, settle_ties
from perceptron_lab.machine.state import BIAS_STEP, NEVER, SCORE_LIMIT, STEP, State, Table


@inline
def add_row(w: Array, k: int, step: Any, x: Array, i: int) -> None:
    for j in range(x.shape[1]):
        w[k, j] += step * x[i, j]


@inline
def move(state: State, x: Array, i: int, k: int, sign: int) -> None:
    """Add sign·η times row i of x to classifier k."""
    step, bias_step = sign * state.numbers[STEP], sign * state.numbers[BIAS_STEP]
    add_row(state.w, k, step, x, i)
    state.b[k] += bias_step
    if len(state.lag):
        visits_before = float(state.cursor[0].visit - 1)
        add_row(state.lag, k, visits_before * step, x, i)
        state.lag[k, x.shape[1]] += visits_before * bias_step


@inner
def move_dual(state: State, i: int, k: int, sign: int) -> None:
    """Row i moves each running score by K(xᵢ, that point), and its own α by one step."""
    rule, points, direction = state.rule[0], state.points, state.direction
    kernel_rows(points, i, i + 1, points, rule.kernel, rule.degree, state.numbers, direction)
    direction[0, len(points) + i] = 1
    move(state, direction, 0, k, sign)
    direction[0, len(points) + i] = 0
    if not rule.exact:
        for j in range(len(points)):
            state.magnitudes[k, j] += abs(state.numbers[STEP] * direction[0, j])
        settle_ties(state, k)


@inline
def apply_pick(table: Table, state: State, i: int, k: int, sign: int) -> None:
    if table.offset >= 0:
        move_dual(state, i, k, sign)
    else:
        move(state, table.x, i, k, sign)
    if state.used.size:
        state.used[k, i] += 1
        if len(state.lag):
            state.used[len(state.lag) + k, i] += state.cursor[0].visit - 1


@unordered
def absolute_sum(w: Array, k: int) -> float:
    total = 0.0
    for j in range(w.shape[1]):
        total += abs(float(w[k, j]))
    return total


@inner
def room_for_updates(state: State) -> int:
    """How many more updates are certain to overflow neither a weight nor a score."""
    rule, w = state.rule[0], state.w
    if not rule.exact:
        return NEVER
    room = float(NEVER)
    for k in range(len(state.scores)):
        peak = 0
        for j in range(w.shape[1]):
            peak = max(peak, abs(w[k, j]))
        room = min(room, (rule.weight_limit - peak) / rule.weight_growth)
        room = min(room, (rule.sum_limit - absolute_sum(w, k) * rule.reach) / rule.sum_growth)
        room = min(room, (SCORE_LIMIT - abs(state.b[k])) / rule.bias_growth)
    return int(room)
