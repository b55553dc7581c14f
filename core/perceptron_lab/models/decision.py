"""From scores to classes."""

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.spec.options import Zero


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
