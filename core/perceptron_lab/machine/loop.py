"""The perceptron's one loop: find a mistake, move the weights, repeat."""

from typing import Any

import numpy as np

from perceptron_lab.compiled import Array, in_place, inner
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.choosing import choose_from_survey, pick_side, row_at, scan, survey
from perceptron_lab.machine.generator import FIRST_PASS_STREAM, fill_permutation
from perceptron_lab.machine.memory import record, repeats, try_pocket
from perceptron_lab.machine.mistakes import fails
from perceptron_lab.machine.scores import dot
from perceptron_lab.machine.state import BETWEEN_PASSES, Log, State, Table
from perceptron_lab.machine.update import add_row, apply_picks, room_for_updates


@inner
def sweep(
    x: Array,
    y: Array,
    order: Array,
    w: Array,
    b: Array,
    numbers: Array,
    bars: Array,
    picks: Array,
    position: int,
    most: int,
) -> tuple[int, int, int]:
    """The textbook rule, for up to `most` updates that nothing else needs to see one by one.

    Returns their number, and the positions of the last but one and the last.
    """
    step, bias_step, bias = numbers[codes.STEP], numbers[codes.BIAS_STEP], b[0]
    low, high = bars[0, 0], bars[0, 1]
    made, before, last = 0, -1, -1
    while position < len(y):
        signed, ahead = row_at(x, order, position)
        i: Any = np.uint64(signed)  # Spares every access the test for a negative index.
        if fails(dot(x, i, w, 0, ahead) + bias, y[i] == 1, low, high):
            sign = 2 * y[i] - 1
            add_row(w, 0, sign * step, x, i)
            bias += sign * bias_step
            made, before, last = made + 1, last, position
            if made == most:
                break
        position += 1
    if made:
        b[0], row = bias, row_at(x, order, last)[0]
        pick_side(picks, 0, row, 0, y[row] == 1)
    return made, before, last


@in_place
def advance(
    table: Table,
    state: State,
    log: Log,
    log_every: int,
    until_updates: int,
    until_epochs: int,
    until_work: int,
    watch_repeats: bool,
) -> int:
    """Train until something happens or a count is reached, and say which.

    Where it is paused changes nothing: near the budget it takes updates one at a time.
    """
    rule, at, picks, rows = state.rule[0], state.cursor[0], state.picks, len(table.y)
    order, has_passes = rule.order, rule.order <= codes.BATCH
    scans = order < codes.BATCH or order == codes.FIRST
    plain = scans and rule.mode == codes.BINARY and state.lag.size + state.used.size == 0
    unwatched = has_passes and rule.keep != codes.POCKET
    pass_cost = rows * (rule.visit_cost + rule.update_cost)
    next_logged = (at.updates // log_every + 1) * log_every

    while True:
        if rule.keep == codes.POCKET and at.scored != at.updates:
            try_pocket(table, state)
        if at.updates == next_logged:
            record(state, log)
            next_logged += log_every
        if at.updates >= until_updates or at.work >= until_work:
            return codes.PAUSED

        if at.position == BETWEEN_PASSES:
            if watch_repeats and repeats(state):
                return codes.REPEATED
            if has_passes:
                if at.epochs >= until_epochs:
                    return codes.OUT_OF_PASSES
                if order == codes.SHUFFLE or (order == codes.SHUFFLE_ONCE and at.epochs == 0):
                    fill_permutation(at.seed, FIRST_PASS_STREAM + at.epochs, state.order)
                at.epochs += 1
            at.position, at.classifier, at.updates_before_pass = 0, 0, at.updates

        if at.room <= 0:
            at.room = room_for_updates(state)
            if at.room <= 0:
                return codes.NO_ROOM

        began, made, before = at.position, 1, -1
        if plain:
            most = 1
            if unwatched and at.work + pass_cost < rule.budget:
                most = min(min(until_updates, next_logged) - at.updates, at.room)
            made, before, found = sweep(
                table.x,
                table.y,
                state.order,
                state.w,
                state.b,
                state.numbers,
                state.bars,
                picks,
                began,
                most,
            )
            at.position = found + 1 if made == most else rows
        elif scans:
            found = scan(table, state, began, at.classifier)
            made, at.position = int(found < rows), min(found + 1, rows)
            if made and rule.mode == codes.ONE_VS_REST:
                at.position, at.classifier = found, max(picks[0, 1], picks[0, 2]) + 1
        else:
            survey(table, state)
            if at.wrong == 0:
                return codes.CONVERGED
            picked = choose_from_survey(table, state)
            if picked == 0:
                return codes.NOT_A_MISTAKE
            at.picked, found = picked, rows - 1
        at.work += (at.position - began) * rule.visit_cost

        if made == 0 and at.updates == at.updates_before_pass:
            return codes.CONVERGED
        if made == 0 or order >= codes.BATCH:
            at.position = BETWEEN_PASSES
        if made == 0:
            continue

        passed = max(at.epochs - 1, 0) * rows + 1
        at.previous_visit, at.visit = passed + before if made > 1 else at.visit, passed + found
        if not plain:
            apply_picks(table, state)
        at.updates, at.update_epoch, at.room = at.updates + made, at.epochs, at.room - made
        at.work += made * at.picked * rule.update_cost
