"""The same search in whole numbers, taken up where the floats left off. Its answers are proofs."""

from fractions import Fraction

import numpy as np

from perceptron_lab.geometry.active_set import ActiveSet
from perceptron_lab.geometry.constraints import Constraint
from perceptron_lab.geometry.features import Integers
from perceptron_lab.geometry.search import STEP_OVERHEAD, scan

# What handling one short Python int costs, in multiply-adds of floats.
INTEGER_OVERHEAD = 150


class ExactSearch(ActiveSet):
    def __init__(self, start: ActiveSet) -> None:
        super().__init__(start.constraints, start.effort)
        self.support = list(start.support)
        self.weights = np.array([Fraction(weight) for weight in start.weights], dtype=object)
        self.v: Integers = np.zeros(self.constraints.width, dtype=object)
        self.level = 1

    def run(self) -> bool:
        """True once every constraint holds for v; False once the weights cancel the support."""
        self.settle()
        while self.level:
            violated = self._violated()
            if violated is None:
                return True
            self.add(violated)
        # A level of 0 says that the strict weights sum to 1. This is the rest of the certificate.
        if self.v.any() or (self.weights < 0).any():
            raise ArithmeticError("the certificate of inseparability does not hold")
        return False

    def least_squares(self) -> Integers:
        size, width = len(self.support), self.constraints.width
        if not size:
            self.v, self.level = np.zeros(width, dtype=object), 1
            return np.zeros(0, dtype=object)
        self.effort.spend(2 * STEP_OVERHEAD + 4 * INTEGER_OVERHEAD * size * width)
        vectors, unit = self.constraints.exact(self.support)
        bits = unit.bit_length()
        self.effort.spend(
            size**2 * width * _product_cost(bits, bits) / 2
            + size**3 * _product_cost(0.7 * size * bits, 0.7 * size * bits)
        )
        solved = _solve(vectors @ vectors.T, vectors[:, -1] * unit)
        if solved is None:
            # Rounding hid that the floats' support is dependent. Our own steps never make it so.
            self.support, self.weights = [], np.zeros(0, dtype=object)
            return self.least_squares()
        numerators, denominator = solved
        combination = numerators @ vectors
        self.v, self.level = combination[:-1], denominator * unit - combination[-1]
        return np.array([Fraction(numerator, denominator) for numerator in numerators])

    def _violated(self) -> Constraint | None:
        """Floats rule on the rows that are clear of the boundary, whole numbers on the others."""
        constraints = self.constraints
        largest = max(np.abs(self.v).max(), self.level)
        v = (self.v / largest).astype(np.float64)
        slack, others = scan(constraints, self.effort, v, self.level / largest)
        rows, doubt = np.arange(len(slack)), constraints.doubt(v)
        if slack.min() >= -doubt:
            rows = np.flatnonzero(slack <= doubt)
            each = 3 * INTEGER_OVERHEAD + _product_cost(64, largest.bit_length())
            self.effort.spend(len(rows) * constraints.width * each)
            block, unit = constraints.features.exact(rows)
            scores = block @ constraints.by_output(self.v)
            slack, others = constraints.tightest(rows, scores, self.level * unit)
        worst = slack.argmin()
        return (int(rows[worst]), int(others[worst])) if slack[worst] < 0 else None


def _product_cost(bits: float, other_bits: float) -> float:
    return INTEGER_OVERHEAD + bits * other_bits / 600


def _solve(gram: Integers, right: Integers) -> tuple[Integers, int] | None:
    """Numerators and a denominator by Bareiss's elimination, or None if `gram` is singular.

    A Gram matrix needs no pivoting, and stays symmetric, so only its upper half is worked on.
    """
    size = len(gram)
    table = np.column_stack([gram, right])
    previous = 1
    for k in range(size):
        pivot = table[k, k]
        if not pivot:
            return None
        for i in range(k + 1, size):
            table[i, i:] = (table[i, i:] * pivot - table[k, i:] * table[k, i]) // previous
        previous = pivot
    numerators = np.zeros(size, dtype=object)
    for k in reversed(range(size)):
        known = table[k, k + 1 : size] @ numerators[k + 1 :]
        numerators[k] = (table[k, size] * previous - known) // table[k, k]
    return numerators, previous
