"""Slow, exact answers by methods that share nothing with the product's."""

from fractions import Fraction
from itertools import combinations


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def feasible(rows):
    """Whether some v has a·v > 0 (strict) or ≥ 0 for each (a, strict), by Fourier–Motzkin."""
    rows = {(tuple(map(Fraction, a)), strict) for a, strict in rows}
    while rows and len(next(iter(rows))[0]):
        scaled = [(a[0], tuple(v / (abs(a[0]) or 1) for v in a[1:]), s) for a, s in rows]
        rows = {(rest, s) for lead, rest, s in scaled if lead == 0} | {
            (tuple(p + q for p, q in zip(up, down, strict=True)), s or t)
            for lead, up, s in scaled
            if lead > 0
            for other, down, t in scaled
            if other < 0
        }
    return not any(strict for _, strict in rows)


def solve(matrix, right):
    table = [[*map(Fraction, row), Fraction(r)] for row, r in zip(matrix, right, strict=True)]
    for k in range(len(table)):
        pivot = next((i for i in range(k, len(table)) if table[i][k]), None)
        if pivot is None:
            return None
        table[k], table[pivot] = table[pivot], table[k]
        table[k] = [v / table[k][k] for v in table[k]]
        for i, row in enumerate(table):
            if i != k:
                table[i] = [v - row[k] * p for v, p in zip(row, table[k], strict=True)]
    return [row[-1] for row in table]


def shortest(vectors):
    """The shortest v with every a·v ≥ 1, trying each set of constraints as the tight one."""
    for size in range(1, len(vectors[0]) + 1):
        for tight in combinations(vectors, size):
            weights = solve([[dot(a, b) for b in tight] for a in tight], [1] * size)
            if weights is not None and min(weights) >= 0:
                v = [dot(weights, column) for column in zip(*tight, strict=True)]
                if all(dot(a, v) >= 1 for a in vectors):
                    return v
    return None
