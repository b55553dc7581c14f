"""What the loop remembers of earlier weights: the pocket, states that may repeat, and the log."""

from perceptron_lab.compiled import Array, in_place, in_place_inline, inline, inner, pasted
from perceptron_lab.machine.choosing import survey
from perceptron_lab.machine.mistakes import count_errors
from perceptron_lab.machine.state import BETWEEN_PASSES, NEVER, Log, State, Table


@inline
def copy_rows(source: Array, first: int, target: Array, to: int, count: int) -> None:
    for k in range(count):
        for j in range(target.shape[1]):
            target[to + k, j] = source[first + k, j]


@in_place
def reset(state: State, w: Array, b: Array, seed: int) -> None:
    """Forget everything, and start from these weights."""
    at = state.cursor[0]
    at.seed, at.position, at.picked, at.scored, at.kept_errors = seed, BETWEEN_PASSES, 1, -1, NEVER
    at.updates = at.epochs = at.update_epoch = at.visit = at.previous_visit = 0
    at.work = at.room = at.kept = at.checkpoints = at.logged = at.logged_picks = 0
    copy_rows(w, 0, state.w, 0, len(w))
    for k in range(len(b)):
        state.b[k] = b[k]
    state.lag[:] = 0
    state.used[:] = 0
    state.magnitudes[:] = 0
    state.seen_at[:] = -1


@pasted
def try_pocket(table: Table, state: State) -> None:
    """Pocket the weights if they make strictly fewer errors than those kept so far."""
    rule, at, classifiers = state.rule[0], state.cursor[0], len(state.scores)
    survey(table, state)
    errors = at.wrong
    if not rule.errors_are_updates:
        errors = count_errors(state.scores, table.y, rule.mode, state.bars[1], state.flags[1])
    if errors < at.kept_errors:
        at.kept, at.kept_errors = at.updates, errors
        copy_rows(state.w, 0, state.w, classifiers, classifiers)
        copy_rows(state.used, 0, state.used, classifiers, classifiers)
        for k in range(classifiers):
            state.b[classifiers + k] = state.b[k]


@pasted
def matches(state: State, slot: int) -> bool:
    for k in range(state.seen_w.shape[1]):
        if state.seen_b[slot, k] != state.b[k]:
            return False
        for j in range(state.seen_w.shape[2]):
            if state.seen_w[slot, k, j] != state.w[k, j]:
                return False
    return True


@inner
def repeats(state: State) -> bool:
    """Whether this state was met before. Gosper's method: it keeps log₂ of them, and notices
    a cycle before its second round ends. Slot 0 holds the start."""
    at = state.cursor[0]
    for slot in range(len(state.seen_at)):
        if state.seen_at[slot] < 0:
            break
        if state.seen_at[slot] < at.updates and matches(state, slot):
            at.cycle_start = state.seen_at[slot]
            return True
    slot, count = min(at.checkpoints, 1), at.checkpoints
    while count > 0 and count % 2 == 0 and slot < len(state.seen_at) - 1:
        slot, count = slot + 1, count // 2
    at.checkpoints += 1
    state.seen_at[slot] = at.updates
    copy_rows(state.w, 0, state.seen_w[slot], 0, state.seen_w.shape[1])
    for k in range(state.seen_b.shape[1]):
        state.seen_b[slot, k] = state.b[k]
    return False


@in_place_inline
def record(state: State, log: Log) -> None:
    """Append the latest update and the state after it to the log."""
    at = state.cursor[0]
    row = at.logged
    copy_rows(state.picks, 0, log.picks, at.logged_picks, at.picked)
    copy_rows(state.w, 0, log.w[row], 0, len(state.w))
    copy_rows(state.lag, 0, log.lag[row], 0, len(state.lag))
    for k in range(len(state.b)):
        log.b[row, k] = state.b[k]
    entry = log.entries[row]
    entry.picks_start = at.logged_picks
    at.logged, at.logged_picks = row + 1, at.logged_picks + at.picked
    entry.update, entry.epoch, entry.picks_end = at.updates, at.update_epoch, at.logged_picks
    entry.visit, entry.previous_visit = at.visit, at.previous_visit
    entry.kept, entry.kept_errors = at.kept, at.kept_errors
