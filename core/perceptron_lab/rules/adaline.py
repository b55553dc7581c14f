"""Adaline: every row pulls its score towards its label, down the slope of the squared error."""

from perceptron_lab.compiled import Scalar
from perceptron_lab.rules.rule import Rule


class Adaline(Rule):
    def coefficient(self, y: int, s: Scalar) -> Scalar:
        return self.eta * (y - s)

    def loss(self, y: int, s: Scalar) -> Scalar:
        return (y - s) * (y - s) / 2
