"""The test that a row must pass. Every `zero` rule and margin is y·score ≤ a bar for that side."""

from typing import Any

from perceptron_lab.compiled import Array, in_place, inline, inner, pasted, unordered
from perceptron_lab.machine.scores import score_all
from perceptron_lab.machine.state import BINARY, JOINT, Table


@inline
def fails(score: Any, positive: bool, bar_negative: Any, bar_positive: Any) -> bool:
    # Multiplying by y, unlike a branch on it, cannot be mispredicted.
    bar = bar_positive if positive else bar_negative
    return (2 * positive - 1) * score <= bar  # type: ignore[no-any-return]


@inline
def rival_of(scores: Array, i: int, label: int) -> int:
    """The best class other than the label; ties go to the first."""
    rival = 1 if label == 0 else 0
    for k in range(rival + 1, len(scores)):
        if k != label and scores[k, i] > scores[rival, i]:
            rival = k
    return rival


@inline
def loses(scores: Array, i: int, label: int, rival: int, bars: Array) -> bool:
    bar = bars[1] if rival < label else bars[0]
    return scores[label, i] - scores[rival, i] <= bar  # type: ignore[no-any-return]


@inner
def mark(scores: Array, y: Array, mode: int, bars: Array, flags: Array) -> int:
    """Flag what fails and count it: rows, or for one-vs-rest, (row, classifier) pairs."""
    classifiers, rows = scores.shape
    low, high = bars[0], bars[1]
    count = 0
    if mode == BINARY:
        for i in range(rows):
            wrong = fails(scores[0, i], y[i] == 1, low, high)
            flags[i] = wrong
            count += wrong
    elif mode == JOINT:
        for i in range(rows):
            wrong = loses(scores, i, y[i], rival_of(scores, i, y[i]), bars)
            flags[i] = wrong
            count += wrong
    else:
        for i in range(rows):
            for k in range(classifiers):
                wrong = fails(scores[k, i], y[i] == k, low, high)
                flags[i * classifiers + k] = wrong
                count += wrong
    return count


@inline
def count_errors(scores: Array, y: Array, mode: int, bars: Array, flags: Array) -> int:
    """Rows predicted wrongly. Both kinds of multiclass predict the best class."""
    return mark(scores, y, BINARY if mode == BINARY else JOINT, bars, flags)


@inline
def lead(scores: Array, i: int, label: int) -> Any:
    """y·score, or with many classes, how far the label is ahead of its rival."""
    if len(scores) == 1:
        return scores[0, i] if label == 1 else -scores[0, i]
    return scores[label, i] - scores[rival_of(scores, i, label), i]


@unordered
def loss_and_ties(scores: Array, y: Array, mode: int) -> tuple[float, int]:
    classifiers, rows = scores.shape
    loss, ties = 0.0, 0
    if mode != JOINT:
        for k in range(classifiers):
            positive = 1 if mode == BINARY else k
            for i in range(rows):
                value = scores[k, i]
                behind = -value if y[i] == positive else value
                loss += float(behind) if behind > 0 else 0.0
                ties += (value == 0) & (mode == BINARY)
    if mode != BINARY:
        for i in range(rows):
            ahead = lead(scores, i, y[i])
            ties += ahead == 0
            if mode == JOINT and ahead < 0:
                loss -= float(ahead)
    return loss, ties


@pasted
def list_ties(scores: Array, y: Array, flags: Array, state: int, ties: Array, count: int) -> int:
    for i in range(len(y)):
        if lead(scores, i, y[i]) == 0:
            ties[count, 0], ties[count, 1], ties[count, 2] = state, i, flags[i]
            count += 1
    return count


@in_place
def measure(
    table: Table,
    w: Array,
    b: Array,
    mode: int,
    bars: Array,
    scores: Array,
    flags: Array,
    errors: Array,
    loss: Array,
    ties: Array,
) -> int:
    """Fill errors for each state in w and b, and unless loss is empty, loss and ties.

    Returns the number of ties. The buffer for them must hold a row of the table for each state.
    """
    count = 0
    for state in range(len(w)):
        score_all(table, w[state], b[state], scores)
        errors[state] = count_errors(scores, table.y, mode, bars, flags)
        if len(loss):
            loss[state], tied = loss_and_ties(scores, table.y, mode)
            if tied:
                count = list_ties(scores, table.y, flags, state, ties, count)
    return count
