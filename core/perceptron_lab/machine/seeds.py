"""The loop under one seed after another, without a return to Python in between."""

from perceptron_lab.compiled import Array, in_place
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.loop import advance
from perceptron_lab.machine.memory import record, reset
from perceptron_lab.machine.state import Log, State, Table


@in_place
def run_seeds(
    table: Table,
    state: State,
    log: Log,
    start_w: Array,
    start_b: Array,
    seed: int,
    until_updates: int,
    until_epochs: int,
    must_converge: bool,
    effort: int,
) -> tuple[int, bool]:
    """Log where each seed's run ends, until the log is full or the effort spent.

    Returns the work done, and whether the next seed's run needs more care than this gives.
    """
    at, spent = state.cursor[0], 0
    # As constants these would have Numba compile the whole loop again.
    unlogged, unwatched = max(codes.NEVER, seed), seed < 0
    for trial in range(len(log.entries)):
        reset(state, start_w, start_b, seed + trial)
        at.logged, at.logged_picks = trial, 0
        outcome = advance(
            table, state, log, unlogged, until_updates, until_epochs, effort, unwatched
        )
        at_limit = outcome == codes.OUT_OF_PASSES or at.updates == until_updates
        if outcome != codes.CONVERGED and (must_converge or not at_limit):
            return spent, True
        record(state, log)
        spent += at.work
        if spent >= effort:
            break
    return spent, False
