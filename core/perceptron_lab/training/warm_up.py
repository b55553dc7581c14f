"""Tiny runs that make Numba compile, or load, each kind of loop before anyone waits for it."""

from itertools import product

import numpy as np

from perceptron_lab.analysis import separability
from perceptron_lab.analysis.trials import Trials
from perceptron_lab.machine.scores import FEW_FEATURES
from perceptron_lab.python_api import split_keywords, train
from perceptron_lab.training.options import Arithmetic, Options
from perceptron_lab.training.randomness import permutation, uniform

LABELS = [1, -1]
POINTS = [[0.5, 1.0], [1.0, 0.0]]
BYTES = np.eye(2, FEW_FEATURES + 1, dtype=np.uint8)


def warm_points(arithmetic: Arithmetic) -> None:
    """Every option set on typed points, but for averaging exact weights."""
    uniform(0, 0, 1)
    permutation(0, 0, 1)
    result = train(POINTS, LABELS, arithmetic=arithmetic, trace=True, max_updates=1, keep="pocket")
    result.model.predict(POINTS)


def warm_the_rest() -> None:
    """All else that a request to the server can need."""
    for x, init, keep in product(
        (POINTS, BYTES), ("zeros", "random"), ("last", "averaged", "voted")
    ):
        model = train(x, LABELS, init=init, keep=keep, trace=True, max_updates=1).model
        model.predict(x)
    for x, arithmetic in ((POINTS, "exact"), (POINTS, "float64"), (BYTES, "exact")):
        selection, others = split_keywords(x, LABELS, {"arithmetic": arithmetic})
        Trials(selection, Options(**others), 1).advance()
    train(255 * BYTES, LABELS, margin=1e7, trace=True)  # Its weights outgrow 16 bits.
    for name in ("polynomial", "rbf"):
        train(POINTS, LABELS, kernel={"name": name}).model.predict(POINTS)
    separability.warm_up()
