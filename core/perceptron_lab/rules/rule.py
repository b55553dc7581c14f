"""What a learning rule is, and what it may ask of a row."""

from functools import cache
from importlib import import_module
from typing import NamedTuple, Protocol

from perceptron_lab.compiled import Array, Scalar, inlined_methods


class Row(Protocol):
    @property
    def bias_input(self) -> Scalar:
        """What b is the weight of: 1, or 0 where there is no bias."""

    def dot(self, w: Array) -> Scalar:
        """w·x"""

    def add_to(self, w: Array, c: Scalar) -> None:
        """w += c·x"""


class Settings(NamedTuple):
    eta: Scalar
    margin: Scalar
    tie: int
    """The label that a score of exactly 0 is right for: +1, −1, or 0 for neither."""


@inlined_methods
class Rule(Settings):
    """Given a row's label y = ±1 and its score s: whether to update, and by how much."""

    __slots__ = ()

    mistake_driven = False
    """Whether it steps by exactly ±η, and only on mistakes. It can then converge, and be exact."""

    def needs_update(self, y: int, s: Scalar) -> bool:
        return True

    def coefficient(self, y: int, s: Scalar) -> Scalar:
        """The c of w ← w + c·x."""
        raise NotImplementedError

    def loss(self, y: int, s: Scalar) -> Scalar:
        raise NotImplementedError


@cache
def rule_named(name: str) -> type[Rule]:
    """The rule "some-name" is the class SomeName in rules/some_name.py."""
    module = import_module(f"{__package__}.{name.replace('-', '_')}")
    rule: type[Rule] = getattr(module, name.title().replace("-", ""))
    return rule
