"""w ← w + η·y·x, b ← b + η·y, and whether integers have room for it."""

from typing import Any

from perceptron_lab.compiled import Array, inline, inner, pasted, unordered
from perceptron_lab.machine.kernels import aim_dual, settle_ties
from perceptron_lab.machine.scores import FEW_FEATURES
from perceptron_lab.machine.state import BIAS_STEP, NEVER, SCORE_LIMIT, STEP, USES, State, Table


@inline
def add_row(w: Array, k: int, step: Any, x: Array, i: int) -> None:
    if x.shape[1] > FEW_FEATURES:
        for j in range(x.shape[1]):
            w[k, j] += step * x[i, j]
        return
    for j in range(FEW_FEATURES):  # Unrolled, and as scalars, which is how `dot` reads them.
        if j == x.shape[1]:
            break
        w[k, j] += step * x[i, j]


@pasted
def move(table: Table, state: State, i: int, k: int, sign: int) -> None:
    """Add sign·η times row i to classifier k."""
    step, bias_step = sign * state.numbers[STEP], sign * state.numbers[BIAS_STEP]
    visits_before = state.cursor[0].visit - 1
    if table.offset >= 0:
        aim_dual(state, i)
        add_row(state.w, k, step, state.direction, 0)
    else:
        add_row(state.w, k, step, table.x, i)
    state.b[k] += bias_step
    if len(state.lag):
        if table.offset >= 0:
            add_row(state.lag, k, float(visits_before) * step, state.direction, 0)
        else:
            add_row(state.lag, k, float(visits_before) * step, table.x, i)
        state.lag[k, -1] += float(visits_before) * bias_step
    if state.used.size:
        state.used[k, i] += state.numbers[USES]
        if len(state.lag):
            state.used[len(state.lag) + k, i] += float(visits_before) * state.numbers[USES]
        if table.offset >= 0 and not state.rule[0].exact:
            settle_ties(state, k)


@pasted
def apply_picks(table: Table, state: State) -> None:
    picks = state.picks
    for pick in range(state.cursor[0].picked):
        for column in range(1, 3):
            if picks[pick, column] >= 0:
                move(table, state, picks[pick, 0], picks[pick, column], 3 - 2 * column)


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
