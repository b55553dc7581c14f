"""Tiny runs that make Numba compile, or load, each kind of loop before anyone waits for it."""

import hashlib
import sys
from contextlib import suppress
from itertools import product
from pathlib import Path
from typing import Any

import numba
import numpy as np
from llvmlite.binding import get_host_cpu_name
from scipy.sparse import eye_array

from perceptron_lab.compiled import CACHE_DIRECTORY
from perceptron_lab.data.randomness import permutation, uniform, uniform_under_each
from perceptron_lab.data.sparse import DENSE_UP_TO
from perceptron_lab.engine.arithmetic import FEW_CELLS, MANY_CELLS
from perceptron_lab.engine.descent.plan import LARGE
from perceptron_lab.experiments import trials
from perceptron_lab.geometry import separability
from perceptron_lab.python_api import train
from perceptron_lab.spec.options import RULES, Arithmetic

POINTS = [[0.5, 1.0], [1.0, 0.0], [0.0, 0.0]]
BYTES = 255 * np.eye(3, FEW_CELLS, dtype=np.uint8)
WORDS = eye_array(3, DENSE_UP_TO, dtype=np.uint8)
TWO_CLASSES, THREE_CLASSES = [1, -1, -1], [0, 1, 2]


def warm_points(arithmetic: Arithmetic) -> None:
    """What the page needs first: the perceptron on typed points of two classes."""
    uniform(0, 0, 1)
    uniform_under_each(0, 1, 0, 1)
    permutation(0, 0, 1)
    _train(POINTS, TWO_CLASSES, arithmetic=arithmetic)


def warm_the_rest() -> None:
    """Once all are on disk, each is left there until it is needed: together they take 230 MB."""
    separability.warm_up()
    if not (done := _mark_of_completion()).exists():
        _compile_the_rest()
        with suppress(OSError):
            done.touch()


def _mark_of_completion() -> Path:
    """It is named for all that Numba compiles anew for."""
    cpu = numba.config.CPU_NAME or get_host_cpu_name()
    setting = f"{__file__} {sys.version} {numba.__version__} {cpu} {numba.config.DISABLE_JIT}"
    digest = hashlib.sha256(setting.encode() + Path(__file__).read_bytes())
    return CACHE_DIRECTORY / digest.hexdigest()


def _compile_the_rest() -> None:
    """All else that a small request can need, text and MNIST. The likelier come first."""
    _train(POINTS, TWO_CLASSES, hidden=[2])
    rules: list[dict[str, Any]] = [{"arithmetic": "exact"}]
    rules += [{"arithmetic": "float64", "rule": rule} for rule in RULES]
    rules += [{"arithmetic": "exact", "rule": "hinge"}]
    for kernel, y, rule, keep in product(
        (None, {"name": "polynomial"}),
        (TWO_CLASSES, THREE_CLASSES),
        rules,
        ("last", "averaged", "voted"),
    ):
        _train(POINTS, y, kernel=kernel, keep=keep, **rule)
    for arithmetic in ("exact", "float64"):
        trials(POINTS, TWO_CLASSES, trials=1, arithmetic=arithmetic)
    trials(generate="uniform", trials=1)
    for y, keep in product((TWO_CLASSES, THREE_CLASSES), ("last", "averaged")):
        _train(BYTES, y, keep=keep)
    for sparse in (WORDS, WORDS / -3):  # Counts, and real values that cannot pass as bytes.
        _train(sparse, TWO_CLASSES)
    for dtype in (np.float64, np.float32):
        _train((np.eye(3, 20) / 255).astype(dtype), TWO_CLASSES)
    for x in (BYTES, BYTES / 255):  # Large networks, in float32.
        _train(x, TWO_CLASSES, hidden=[LARGE // FEW_CELLS + 1])
    pictures = 255 * np.eye(MANY_CELLS // 1000, 1000, dtype=np.uint8)
    digits, kernel = [k % 3 for k in range(len(pictures))], {"name": "polynomial"}
    _train(pictures, digits, kernel=kernel, keep="averaged", arithmetic="float64")
    _train(BYTES, TWO_CLASSES, margin=1e8, max_updates=500)  # Its weights outgrow 16 bits.


def _train(x: Any, y: list[int], max_updates: int = 1, **options: Any) -> None:
    if options.get("rule") == "adaline":
        options["learning_rate"] = 0.1  # Or it would log the advice to lower it.
    train(x, y, trace=True, max_updates=max_updates, **options).model.predict(x)
