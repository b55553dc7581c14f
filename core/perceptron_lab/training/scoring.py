"""Scoring many sets of weights at once, and turning scores into classes."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.machine.mistakes import measure
from perceptron_lab.machine.scores import score_all
from perceptron_lab.machine.state import Table
from perceptron_lab.training.options import Zero


class Measures(NamedTuple):
    errors: Array
    loss: Array
    ties: Array
    """(set of weights, row, whether it counts as a mistake)"""


def measure_all(
    table: Table, w: Array, b: Array, mode: int, bars: Array, with_loss: bool = False
) -> Measures:
    """w is (sets, classifiers, width) and b is (sets, classifiers)."""
    sets, rows = len(w), len(table.y)
    errors = np.empty(sets, np.int64)
    loss = np.empty(sets if with_loss else 0)
    ties = np.empty((len(loss) * rows, 3), np.int64)
    scores, flags = np.empty((w.shape[1], rows), b.dtype), np.empty(rows, np.uint8)
    w, b = np.ascontiguousarray(w), np.ascontiguousarray(b)
    count = measure(table, w, b, mode, bars, scores, flags, errors, loss, ties)
    return Measures(errors, loss, ties[:count])


def scores_of(table: Table, w: Array, b: Array) -> Array:
    """(sets, classifiers, rows)"""
    scores = np.empty((*b.shape, len(table.y)), b.dtype)
    # Each classifier is scored alone, so all sets can go as one long list of classifiers.
    flat = np.ascontiguousarray(w).reshape(b.size, -1)
    score_all(table, flat, np.ascontiguousarray(b).reshape(-1), scores.reshape(b.size, -1))
    return scores


def predicted(scores: Array, zero: Zero) -> Array:
    """Positions in the classes, from scores that end in (classifiers, rows)."""
    if scores.shape[-2] > 1:
        return np.asarray(scores.argmax(axis=-2))
    only = scores[..., 0, :]
    return (only > 0 if zero == "negative" else only >= 0).astype(np.int64)


def ballots(scores: Array, zero: Zero) -> Array:
    """What each set of weights votes: ±1, or 1 for its best class. Shaped like scores."""
    choice = predicted(scores, zero)[:, None, :]
    if scores.shape[1] == 1:
        return np.asarray(2 * choice - 1)
    return np.asarray(choice == np.arange(scores.shape[1])[:, None], np.int64)
