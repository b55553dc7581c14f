"""The perceptron's one loop: find a mistake, move the weights, repeat."""

from perceptron_lab.compiled import in_place
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.choosing import choose_from_survey, scan, survey
from perceptron_lab.machine.generator import FIRST_PASS_STREAM, fill_permutation
from perceptron_lab.machine.memory import record, repeats, try_pocket
from perceptron_lab.machine.state import BETWEEN_PASSES, NEVER, Log, State, Table
from perceptron_lab.machine.update import apply_pick, room_for_updates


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

    It pauses only right after an update or a pass, so where it is paused changes nothing.
    """
    rule, at, picks, rows = state.rule[0], state.cursor[0], state.picks, len(table.y)
    order, has_passes = rule.order, rule.order <= codes.BATCH
    next_logged = (at.updates // log_every + 1) * log_every
    if rule.keep == codes.POCKET and at.kept_errors == NEVER:
        try_pocket(table, state)

    while at.updates < until_updates and at.work < until_work:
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

        if order < codes.BATCH or order == codes.FIRST:
            found = scan(table, state, at.position, at.classifier)
            at.work += (found - at.position + 1) * rule.visit_cost
            if found == rows:
                if at.updates == at.updates_before_pass:
                    return codes.CONVERGED
                at.position = BETWEEN_PASSES
                continue
            at.picked = 1
            if order == codes.FIRST:
                at.position = BETWEEN_PASSES
            elif rule.mode == codes.ONE_VS_REST:
                at.position, at.classifier = found, max(picks[0, 1], picks[0, 2]) + 1
            else:
                at.position = found + 1
        else:
            survey(table, state)
            if at.wrong == 0:
                return codes.CONVERGED
            at.picked = choose_from_survey(table, state)
            if at.picked == 0:
                return codes.NOT_A_MISTAKE
            found, at.position = rows - 1, BETWEEN_PASSES

        at.previous_visit, at.visit = at.visit, max(at.epochs - 1, 0) * rows + found + 1
        for pick in range(at.picked):
            i, gains, loses = picks[pick, 0], picks[pick, 1], picks[pick, 2]
            apply_pick(table, state, i, gains if gains >= 0 else loses, 1 if gains >= 0 else -1)
            if min(gains, loses) >= 0:
                apply_pick(table, state, i, loses, -1)
        at.updates, at.update_epoch, at.room = at.updates + 1, at.epochs, at.room - 1
        at.work += at.picked * rule.update_cost

        if rule.keep == codes.POCKET:
            try_pocket(table, state)
        if at.updates == next_logged:
            record(state, log)
            next_logged += log_every
    return codes.PAUSED
