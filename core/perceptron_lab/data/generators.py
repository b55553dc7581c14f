"""Seeded point clouds in the plane, with two decimals so that they train exactly."""

import math
from typing import Annotated, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from perceptron_lab.data.randomness import uniform
from perceptron_lab.spec.options import Count, Number, Strict

Shape = Literal["separable", "blobs", "circles", "moons", "spiral"]
Floats = NDArray[np.float64]
Positions = NDArray[np.int64]

USUAL_NOISE: dict[Shape, float] = {
    "separable": 0,
    "blobs": 0.3,
    "circles": 0.2,
    "moons": 0.2,
    "spiral": 0.1,
}
REACH = 5.0
# Rounding both coordinates to two decimals moves a point by at most 0.005·√2.
ROUNDING_SHIFT = 0.0071
# Clear of a run's streams, so that data and order are unrelated when they share a seed.
LINE, ALONG, ACROSS, NOISE_SIZE, NOISE_ANGLE = range(100, 105)


class Recipe(Strict):
    """Everything that generated points depend on."""

    shape: Shape
    size: Annotated[Count, Field(ge=2, le=20_000)] = 60
    """The number of points."""
    noise: Annotated[Number, Field(ge=0, le=1)] | None = None
    """How far points scatter; for `separable`, the share of labels drawn at random.
    Default: what suits the shape."""
    margin: Annotated[Number, Field(ge=0, le=2)] = 0.5
    """For `separable`: the nearest points are this far from the target line. 0 leaves it
    to chance."""
    classes: Annotated[Count, Field(ge=2, le=6)] = 2
    """For `blobs`: the number of classes."""
    seed: Count = 0


class Line(Strict):
    """The hyperplane w·x + b = 0."""

    w: list[float]
    b: float


class Generated(Strict):
    x: list[list[float]]
    y: list[int]
    """±1 for two classes, else 1 to the number of classes."""
    target: Line | None
    """For `separable`: the line that gave the labels."""


def generate(recipe: Recipe) -> Generated:
    noise = USUAL_NOISE[recipe.shape] if recipe.noise is None else recipe.noise
    classes = recipe.classes if recipe.shape == "blobs" else 2
    y = np.arange(recipe.size) % classes
    target = None
    if recipe.shape == "separable":
        target = _target_line(recipe.seed)
        x = _beside(target, recipe, y)
        y = np.where(uniform(recipe.seed, NOISE_SIZE, recipe.size) < noise / 2, 1 - y, y)
    else:
        outline, spread = _OUTLINES[recipe.shape]
        x = _fold_into_view(outline(recipe, y) + noise * spread * _gaussian(recipe))
    labels = 1 - 2 * y if classes == 2 else y + 1
    # Adding 0.0 turns -0.0 into 0.0.
    return Generated(x=(x.round(2) + 0.0).tolist(), y=labels.tolist(), target=target)


def _target_line(seed: int) -> Line:
    turn, offset = uniform(seed, LINE, 2).tolist()
    w = [round(math.cos(math.tau * turn), 2), round(math.sin(math.tau * turn), 2)]
    return Line(w=w, b=round(1.6 * offset - 0.8, 2))


def _beside(line: Line, recipe: Recipe, y: Positions) -> Floats:
    """Points on either side of a line, inside the disc of radius REACH."""
    length = math.hypot(*line.w)
    normal, offset, side = np.array(line.w) / length, line.b / length, 1 - 2 * y
    along = 8 * uniform(recipe.seed, ALONG, recipe.size) - 4
    depth = uniform(recipe.seed, ACROSS, recipe.size)
    if recipe.margin > 0:
        # Two points on each edge of the band pin it, so that no other line has a wider margin.
        along[:4] = [-3, -2, 2, 3][: recipe.size]
        depth[:4] = 0
    nearest = recipe.margin + ROUNDING_SHIFT
    farthest = np.sqrt(REACH**2 - along**2) + side * offset - ROUNDING_SHIFT
    across = side * (nearest + depth * (farthest - nearest)) - offset
    points: Floats = np.outer(across, normal) + np.outer(along, [-normal[1], normal[0]])
    return points


def _blobs(recipe: Recipe, y: Positions) -> Floats:
    turns = uniform(recipe.seed, LINE, 1) + y / recipe.classes
    centres = _polar(2 + recipe.classes / 4, turns)
    # A blob keeps some width without noise, or its points would all coincide.
    return centres + 0.2 * _gaussian(recipe)


def _circles(recipe: Recipe, y: Positions) -> Floats:
    return _polar(1.5 + 2.3 * y, _progress(recipe))


def _moons(recipe: Recipe, y: Positions) -> Floats:
    arc = _polar(2.8, _progress(recipe) / 2) - [1.4, 0.7]
    return np.where(y[:, None] == 0, arc, -arc)


def _spiral(recipe: Recipe, y: Positions) -> Floats:
    # The square root spaces the points evenly along the arm.
    outward = np.sqrt(_progress(recipe))
    return _polar(0.3 + 4.3 * outward, 1.25 * outward + y / 2)


# Each shape without noise, and the standard deviation that a noise of 1 adds to it.
_OUTLINES = {
    "blobs": (_blobs, 1.8),
    "circles": (_circles, 1.4),
    "moons": (_moons, 1.4),
    "spiral": (_spiral, 1.0),
}


def _progress(recipe: Recipe) -> Floats:
    """Places on [0, 1) in random order, spread evenly within each class to leave no holes."""
    places = uniform(recipe.seed, ALONG, recipe.size)
    keys = uniform(recipe.seed, ACROSS, recipe.size)
    for members in (slice(0, None, 2), slice(1, None, 2)):
        slots = np.argsort(keys[members], kind="stable")
        places[members] = (slots + places[members]) / len(slots)
    return places


def _gaussian(recipe: Recipe) -> Floats:
    """A standard normal pair for each point, by the Box–Muller transform."""
    radius = np.sqrt(-2 * np.log1p(-uniform(recipe.seed, NOISE_SIZE, recipe.size)))
    return _polar(radius, uniform(recipe.seed, NOISE_ANGLE, recipe.size))


def _polar(radius: Floats | float, turns: Floats) -> Floats:
    return np.column_stack([radius * np.cos(math.tau * turns), radius * np.sin(math.tau * turns)])


def _fold_into_view(x: Floats) -> Floats:
    """Reflect strays back inside ±REACH; clipping would line them up along the edge."""
    return np.abs((x - REACH) % (4 * REACH) - 2 * REACH) - REACH
