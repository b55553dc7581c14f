"""Kernels, and the running scores that let the dual form do without a Gram matrix."""

import math
from typing import Any

from perceptron_lab.compiled import Array, in_place, inner, pasted
from perceptron_lab.machine.scores import dot
from perceptron_lab.machine.state import COEF0, GAMMA, RBF, STEP, State

# A running score this close to a tie, relative to its terms, could owe its side to rounding.
DOUBT = 1e-11


@in_place
def kernel_rows(
    points: Array,
    first: int,
    last: int,
    others: Array,
    kind: int,
    degree: int,
    numbers: Array,
    out: Array,
) -> None:
    """out[i − first, j] = K(points[i], others[j])."""
    gamma, coef0 = numbers[GAMMA], numbers[COEF0]
    for i in range(first, last):
        for j in range(len(others)):
            if kind == RBF:
                out[i - first, j] = math.exp(-gamma * squared_distance(points, i, others, j))
            else:
                base = gamma * dot(others, j, points, i, others.strides[0]) + coef0
                power = base
                for _ in range(degree - 1):
                    power *= base
                out[i - first, j] = power


@pasted
def squared_distance(points: Array, i: int, others: Array, j: int) -> float:
    total = 0.0
    for feature in range(points.shape[1]):
        gap = float(points[i, feature]) - float(others[j, feature])
        total += gap * gap
    return total


@pasted
def aim_dual(state: State, i: int) -> None:
    """Row i moves each running score by K(xᵢ, that point), and its own α by one step."""
    rule, points, direction = state.rule[0], state.points, state.direction
    kernel_rows(points, i, i + 1, points, rule.kernel, rule.degree, state.numbers, direction)
    for j in range(len(points), direction.shape[1]):
        direction[0, j] = j == len(points) + i


@pasted
def in_doubt(state: State, k: int, j: int) -> Any:
    w, b, magnitudes = state.w, state.b, state.magnitudes
    doubtful = abs(w[k, j] + b[k]) < DOUBT * magnitudes[k, j]
    for other in range(len(magnitudes)):
        gap = (w[k, j] - w[other, j]) + (b[k] - b[other])
        doubtful |= other != k and abs(gap) < DOUBT * (magnitudes[k, j] + magnitudes[other, j])
    return doubtful


@inner
def settle_ties(state: State, k: int) -> None:
    """Sum doubtful float scores afresh, in row order, as a prediction will."""
    rule, w, points, values = state.rule[0], state.w, state.points, state.direction
    rows = w.shape[1] - len(points)
    for j in range(len(points)):
        state.magnitudes[k, j] += abs(state.numbers[STEP] * values[0, j])
    for j in range(len(points)):
        if in_doubt(state, k, j):
            kernel_rows(
                points, j, j + 1, points[:rows], rule.kernel, rule.degree, state.numbers, values
            )
            for classifier in range(len(state.magnitudes)):
                w[classifier, j] = 0
                for i in range(rows):
                    w[classifier, j] += w[classifier, len(points) + i] * values[0, i]
            state.cursor[0].work += rule.update_cost
