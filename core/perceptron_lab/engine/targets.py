"""How labels become the y = ±1 that a rule knows, and which score is tested against it."""

from typing import Any, NamedTuple

import numpy as np

from perceptron_lab.compiled import Array, Scalar, inlined, inlined_methods
from perceptron_lab.rules.perceptron import Perceptron, score
from perceptron_lab.rules.rule import Row, Rule

NO_RIVAL = -1


class Test(NamedTuple):
    y: int
    s: Scalar
    classifier: int
    rival: int


@inlined_methods
class TwoClasses(NamedTuple):
    """One classifier, for which the second class is +1."""

    codes: Array
    """Each row's position among the classes."""
    tie: int
    """Whom a score of 0 favours when mistakes are counted, as in `Rule.tie`."""

    def tests_per_row(self) -> int:
        return 1

    def test(self, code: int, k: int, w: Array, b: Array, x: Row) -> Test:
        """Test number k of a row that is being visited."""
        return Test(2 * code - 1, score(w[0], b[0], x), 0, NO_RIVAL)

    def scored_test(self, code: int, k: int, scores: Array, i: int) -> Test:
        """The same, where the row's scores are column i of these."""
        return Test(2 * code - 1, scores[0, i], 0, NO_RIVAL)

    def as_predicted(self) -> "TwoClasses":
        """With one test for each row: whether it is put in its own class."""
        return self


@inlined_methods
class ManyClasses(NamedTuple):
    """One classifier for each class. One-vs-rest tests each of them by itself.

    Joint multiclass tests a row once, as a duel between its class and the best other one. The
    later of the two is +1, so that a `tie` of −1 gives equal scores to the first class.
    """

    codes: Array
    tie: int
    joint: bool
    row_scores: Array
    """(classifiers, 1): room for the scores of the row that is being visited."""

    def tests_per_row(self) -> int:
        return 1 if self.joint else len(self.row_scores)

    def test(self, code: int, k: int, w: Array, b: Array, x: Row) -> Test:
        for each in range(k, len(b) if self.joint else k + 1):
            self.row_scores[each, 0] = score(w[each], b[each], x)
        return self.scored_test(code, k, self.row_scores, 0)

    def scored_test(self, code: int, k: int, scores: Array, i: int) -> Test:
        if not self.joint:
            return Test(2 * int(code == k) - 1, scores[k, i], k, NO_RIVAL)
        rival = 1 if code == 0 else 0
        for other in range(rival + 1, len(scores)):
            if other != code and scores[other, i] > scores[rival, i]:
                rival = other
        y = 2 * int(code > rival) - 1
        own: Any = np.int64(code)  # Both returns must be of one type.
        return Test(y, y * (scores[own, i] - scores[rival, i]), own, rival)

    def as_predicted(self) -> "ManyClasses":
        return ManyClasses(self.codes, self.tie, True, self.row_scores)


Labels = TwoClasses | ManyClasses


@inlined
def flag(rule: Rule, labels: Labels, scores: Array, flags: Array) -> int:
    """Flag the tests that call for an update, row after row, and count them."""
    tests, count = labels.tests_per_row(), 0
    for i in range(len(labels.codes)):
        for k in range(tests):
            test = labels.scored_test(labels.codes[i], k, scores, i)
            flags[i * tests + k] = needed = rule.needs_update(test.y, test.s)
            count += needed
    return count


@inlined
def is_mistake(labels: Labels, test: Test) -> bool:
    """Whether a row is on the wrong side, whatever rule is learning."""
    return Perceptron(0, 0, labels.tie).needs_update(test.y, test.s)


@inlined
def count_mistakes(labels: Labels, scores: Array) -> tuple[int, int]:
    """The rows on the wrong side, and those exactly on a boundary."""
    predicting, mistakes, ties = labels.as_predicted(), 0, 0
    for i in range(len(labels.codes)):
        test = predicting.scored_test(labels.codes[i], 0, scores, i)
        mistakes, ties = mistakes + is_mistake(labels, test), ties + (test.s == 0)
    return mistakes, ties
