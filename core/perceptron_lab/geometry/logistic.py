"""Logistic regression, to set beside the perceptron."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.geometry.features import Features, Floats

MOST_STEPS = 5000
MOST_CELLS_READ = 2 * 10**9


def fit_logistic(
    x: NDArray[Any], y: NDArray[Any], *, scale: float, bias: bool
) -> tuple[Floats, float] | None:
    """The (w, b) that minimise Σ log(1 + exp(−y·score)) + ‖w‖²/2 on the rows x / scale.

    Without the penalty, separable rows would drive w to infinity. None if there is no
    convergence within the work allowed.
    """
    from scipy.optimize import minimize
    from scipy.special import expit

    features = Features(x, centred=bias)
    signs = 2.0 * y - 1
    # Search in units that give each parameter about the same curvature.
    sizes = 1 / features.factors / scale
    b_unit = 4 / np.sqrt(len(x))
    w_units = b_unit / np.hypot(sizes, b_unit)
    feature_units = w_units * sizes

    def log_objective(point: Floats) -> tuple[float, Floats]:
        """The logarithm has the same minimum, and keeps a slope where the loss is nearly 0."""
        w, b = point[:-1] * w_units, point[-1] * b_unit
        total = float(w @ w / 2 + np.finfo(float).tiny)
        slope = np.append(w * w_units, 0)
        for rows, block in features.blocks():
            margins = signs[rows] * (block @ (point[:-1] * feature_units) + b)
            total += np.logaddexp(0, -margins).sum()
            pulls = signs[rows] * expit(-margins)
            slope -= np.append(pulls @ block * feature_units, pulls.sum() * b_unit * bias)
        return np.log(total), slope / total

    steps = min(MOST_STEPS, MOST_CELLS_READ // (len(x) * (features.width + 10)))
    found = minimize(
        log_objective,
        np.zeros(features.width + 1),
        jac=True,
        method="L-BFGS-B",
        options={"maxfun": steps, "maxcor": 50, "ftol": 1e-14, "gtol": 1e-10},
    )
    if found.status == 1:
        return None
    w = found.x[:-1] * w_units
    return w, float(found.x[-1] * b_unit - w @ (features.centre.astype(np.float64) / scale))
