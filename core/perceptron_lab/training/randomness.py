"""Random numbers that replay in every release, which NumPy's generators do not promise."""

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.machine.generator import fill_permutation, fill_uniform


def uniform(seed: int, stream: int, count: int) -> NDArray[np.float64]:
    out = np.empty(count)
    fill_uniform(seed, stream, out)
    return out


def permutation(seed: int, stream: int, count: int) -> NDArray[np.int64]:
    out = np.empty(count, np.int64)
    fill_permutation(seed, stream, out)
    return out
