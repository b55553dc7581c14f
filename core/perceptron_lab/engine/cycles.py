"""Noticing that a run has come back to earlier weights, which proves that it will never end."""

from perceptron_lab.compiled import Array, inlined
from perceptron_lab.engine.state import Progress
from perceptron_lab.rows.weights import Weights, copy_weights

REMEMBERED = 41


@inlined
def has_cycled(at: Progress, current: Weights, seen: Weights, seen_at: Array) -> bool:
    """Gosper's method: it keeps log₂ of the states, and notices a cycle within its second round."""
    for place, update in enumerate(seen_at):
        if update < 0:
            break
        if update < at.updates and equal_weights(current, seen, place):
            at.cycle_start = update
            return True
    # The start keeps place 0. Checkpoint n goes to place 1 + (the times that 2 divides n).
    place, n = min(at.checkpoints, 1), at.checkpoints
    while n > 0 and n % 2 == 0 and place < REMEMBERED - 1:
        place, n = place + 1, n // 2
    at.checkpoints += 1
    seen_at[place] = at.updates
    copy_weights(current, seen, place)
    return False


@inlined
def equal_weights(current: Weights, seen: Weights, place: int) -> bool:
    first = place * len(current.b)
    for k in range(len(current.b)):
        if seen.b[first + k] != current.b[k]:
            return False
        for j in range(seen.w.shape[1]):
            if seen.w[first + k, j] != current.w[k, j]:
                return False
    return True
