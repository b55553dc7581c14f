"""What a run learns."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Array, borrowed, outlined

# Whole scores stay below this, which leaves room to subtract one from another.
SCORE_LIMIT = 2.0**60


class Weights(NamedTuple):
    """Each array has an entry for each classifier, or for several sets of them end to end."""

    w: Array
    """One weight for each feature. With a kernel, w·φ(x) for each point."""
    b: Array
    dual: Array
    """α·y, the sum of each training row's coefficients. It has no columns in the primal form."""

    def blank(self, sets: int = 1, dual: bool = True) -> "Weights":
        """Room for so many sets like this one."""
        count, rows = sets * len(self.b), self.dual.shape[1] * dual
        return Weights(
            np.empty((count, self.w.shape[1]), self.w.dtype),
            np.empty(count, self.b.dtype),
            np.empty((count, rows), self.dual.dtype),
        )


@outlined
def copy_weights(source: Weights, target: Weights, place: int) -> None:
    """Make source the set at this place in target, as far as target has room."""
    source, target = borrowed((source, target))
    first = place * len(source.b)
    for k in range(min(len(source.b), len(target.b))):
        target.b[first + k] = source.b[k]
        for j in range(target.w.shape[1]):
            target.w[first + k, j] = source.w[k, j]
        for i in range(target.dual.shape[1]):
            target.dual[first + k, i] = source.dual[k, i]
