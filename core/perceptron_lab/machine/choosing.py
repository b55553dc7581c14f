"""Which row comes next. Each way of choosing leaves its answer in `State.picks`."""

from perceptron_lab.compiled import Array, in_place_inline, inline, pasted
from perceptron_lab.machine.generator import MISTAKE_STREAM, draw
from perceptron_lab.machine.mistakes import fails, loses, mark, rival_of
from perceptron_lab.machine.scores import score, score_all
from perceptron_lab.machine.state import BATCH, BINARY, JOINT, ONE_VS_REST, RANDOM, State, Table
from perceptron_lab.machine.vectors import BYTES_AHEAD

FLAG_BLOCK = 32
ROWS_AHEAD = 12


@inline
def pick(picks: Array, at: int, i: int, gains: int, loses: int) -> None:
    picks[at, 0], picks[at, 1], picks[at, 2] = i, gains, loses


@inline
def pick_side(picks: Array, at: int, i: int, k: int, positive: bool) -> None:
    pick(picks, at, i, k if positive else -1, -1 if positive else k)


@inline
def row_at(x: Array, order: Array, position: int) -> tuple[int, int]:
    """The row at this position of the pass, and how many bytes past it one lies that comes soon."""
    if len(order) == 0:
        return position, BYTES_AHEAD
    i, later = order[position], order[min(position + ROWS_AHEAD, len(order) - 1)]
    return i, (later - i) * x.strides[0]


@pasted
def scan(table: Table, state: State, position: int, classifier: int) -> int:
    """Test rows in order from `position`; return the position of the first to fail, or the end."""
    y, w, b, order, bars = table.y, state.w, state.b, state.order, state.bars[0]
    scores, joint, binary = state.scores, state.rule[0].mode == JOINT, len(state.scores) == 1
    while position < len(y):
        i, ahead = row_at(table.x, order, position)
        for k in range(classifier, len(scores)):
            scores[k, 0] = score(table, i, w, b, k, ahead)
            if not joint and fails(scores[k, 0], y[i] == k + binary, bars[0], bars[1]):
                pick_side(state.picks, 0, i, k, y[i] == k + binary)
                return position
        if joint:
            rival = rival_of(scores, 0, y[i])
            if loses(scores, 0, y[i], rival, bars):
                pick(state.picks, 0, i, y[i], rival)
                return position
        position, classifier = position + 1, 0
    return position


@in_place_inline
def survey(table: Table, state: State) -> None:
    """Score and flag every row, unless that is already done for these weights."""
    rule, at = state.rule[0], state.cursor[0]
    if at.scored != at.updates:
        score_all(table, state.w, state.b, state.scores)
        at.wrong = mark(state.scores, table.y, rule.mode, state.bars[0], state.flags[0])
        at.scored = at.updates
        at.work += state.scores.size * (1 if table.offset >= 0 else table.x.shape[1] + 1)


@pasted
def nth_flag(flags: Array, n: int) -> int:
    slot = 0
    while slot + FLAG_BLOCK <= len(flags):
        block = flags[slot : slot + FLAG_BLOCK]
        count = 0
        for j in range(FLAG_BLOCK):
            count += block[j]
        if count > n:
            break
        slot, n = slot + FLAG_BLOCK, n - count
    while n > 0 or not flags[slot]:
        slot, n = slot + 1, n - flags[slot]
    return slot


@pasted
def choose_from_survey(table: Table, state: State) -> int:
    """Pick all mistakes, a random one or the listed one; return how many were picked."""
    rule, at, flags, y = state.rule[0], state.cursor[0], state.flags[0], table.y
    slots_per_row = len(state.scores) if rule.mode == ONE_VS_REST else 1
    if rule.order == BATCH:
        first, last = 0, len(flags)
    elif rule.order == RANDOM:
        first = nth_flag(flags, int(draw(at.seed, MISTAKE_STREAM, at.updates) * at.wrong))
        last = first + 1
    else:
        first = state.order[at.updates] * slots_per_row
        last = first + slots_per_row
    count = 0
    for slot in range(first, last):
        if flags[slot] and count < len(state.picks):
            i, k = divmod(slot, slots_per_row)
            if rule.mode == JOINT:
                pick(state.picks, count, i, y[i], rival_of(state.scores, i, y[i]))
            else:
                pick_side(state.picks, count, i, k, y[i] == (1 if rule.mode == BINARY else k))
            count += 1
    return count
