"""The arrays that the loop works on. All that a run needs in order to resume is here."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array

# How scores become a verdict. Two classes are one-vs-rest with a single classifier.
BINARY, ONE_VS_REST, JOINT = range(3)
# Which row comes next.
CYCLIC, SHUFFLE, SHUFFLE_ONCE, BATCH, FIRST, RANDOM, LISTED = range(7)
# Which weights are tracked beside the current ones.
LAST, POCKET, AVERAGED = range(3)
LINEAR, POLYNOMIAL, RBF = range(3)
# Why the loop returned.
PAUSED, CONVERGED, REPEATED, OUT_OF_PASSES, NO_ROOM, NOT_A_MISTAKE = range(6)
# Positions in `State.numbers`.
STEP, BIAS_STEP, GAMMA, COEF0, USES = range(5)

NEVER = 2**62
# Leaves room to add b to w·x and to subtract one score from another.
SCORE_LIMIT = 2.0**60
BETWEEN_PASSES = -1
REMEMBERED_STATES = 41


def _record(whole: str, real: str = "") -> np.dtype[np.void]:
    fields = [(name, "i8") for name in whole.split()] + [(name, "f8") for name in real.split()]
    return np.dtype(fields, align=True)


RULE = _record(
    "mode order keep kernel degree exact errors_are_updates visit_cost update_cost budget",
    # What one update can add, and what the integer types can hold.
    "reach weight_growth sum_growth bias_growth weight_limit sum_limit",
)
CURSOR = _record(
    "seed updates epochs position classifier updates_before_pass work room picked scored wrong "
    "visit previous_visit update_epoch kept kept_errors checkpoints cycle_start logged logged_picks"
)
ENTRY = _record("update epoch visit previous_visit kept kept_errors picks_start picks_end")


class Table(NamedTuple):
    """Rows to be scored."""

    x: Array
    """(rows, features)"""
    columns: Array
    """x transposed, or empty. Few features are scored faster a column at a time."""
    y: Array
    offset: int
    """-1, or with a kernel, where these rows' running scores begin in `w`."""


class State(NamedTuple):
    rule: Array
    """One RULE: what stays fixed."""
    cursor: Array
    """One CURSOR: where the run stands."""
    numbers: Array
    bars: Array
    """A row is wrong while y·score ≤ bars[side]: [0] decides updates and [1] counts errors."""
    w: Array
    """(classifiers, width), and the pocket's copy below. With a kernel a row holds the running
    score of every point and then the α·y of every training row, so no Gram matrix is stored."""
    b: Array
    lag: Array
    """Σ (visits before an update)·(that update), from which the mean weights follow."""
    order: Array
    used: Array
    """Dual form: the updates that each row made, and below, the pocket's copy or their lag."""
    picks: Array
    """The current update, as (row, classifier that gains, classifier that loses); -1 for none."""
    scores: Array
    flags: Array
    points: Array
    """With a kernel: the training rows, then the test rows."""
    direction: Array
    magnitudes: Array
    """With a float kernel: Σ |terms| of each running score, which bounds its rounding error."""
    seen_w: Array
    seen_b: Array
    seen_at: Array


class Log(NamedTuple):
    """Snapshots of the state after updates."""

    entries: Array
    picks: Array
    w: Array
    b: Array
    lag: Array
