"""Finding a test that fails and taking its step: row by row, or from all rows' flags."""

from typing import NamedTuple

import numpy as np

from perceptron_lab.compiled import Scalar, borrowed, inlined, outlined
from perceptron_lab.engine.budget import Costs
from perceptron_lab.engine.orders import BATCH, Order, candidates, row_at
from perceptron_lab.engine.overflow import LARGEST_COEFFICIENT, Headroom
from perceptron_lab.engine.state import BETWEEN_PASSES, Outcome, Progress, State, Step
from perceptron_lab.engine.targets import NO_RIVAL, Labels, Test
from perceptron_lab.rows.scoring import Rows
from perceptron_lab.rows.weights import Weights
from perceptron_lab.rules import perceptron
from perceptron_lab.rules.rule import Row, Rule


class Setup(NamedTuple):
    """What the loop reads and does not change."""

    rule: Rule
    rows: Rows
    labels: Labels
    order: Order
    headroom: Headroom
    costs: Costs
    flags_mistakes: bool
    """Whether the tests that fail are just the rows that are wrong, so that one count serves."""


@outlined
def update_in_pass(setup: Setup, state: State, last: int, most_work: int) -> Outcome:
    """Go on through the pass, updating where the rule asks, as far as update `last`."""
    (rule, rows, labels, order, _, costs, _), state = borrowed((setup, state))
    at, count, tests = state.progress[0], len(labels.codes), labels.tests_per_row()
    position, k = at.position, at.next_test % tests
    earlier_visits, charged = max(at.epochs - 1, 0) * count, position
    while position < count:
        i, upcoming = row_at(order, position)
        x, visit = rows.row(i, upcoming), earlier_visits + position + 1
        test = labels.test(labels.codes[np.uint64(i)], k, state.current.w, state.current.b, x)
        position, k = (position + 1, 0) if k + 1 == tests else (position, k + 1)
        if rule.needs_update(test.y, test.s):
            step = plan_step(rule, i, test)
            if diverges(step):
                return Outcome.DIVERGED
            work = take_step(rows, state, x, step, visit, 0) * costs.step
            count_update(at, 1, visit)
            at.work, charged = at.work + work + (position - charged) * costs.visit, position
            if at.updates == last or at.work >= most_work:
                at.position, at.next_test = position, k
                return Outcome.PAUSED
    at.position, at.work = BETWEEN_PASSES, at.work + (count - charged) * costs.visit
    return Outcome.CONVERGED if at.updates == at.updates_before_pass else Outcome.PAUSED


@inlined
def update_from_flags(setup: Setup, state: State) -> Outcome:
    """Make one update from the flagged tests that the order chooses."""
    rule, rows, labels, order, _, costs, _ = setup
    at, tests, steps = state.progress[0], labels.tests_per_row(), 0
    visit = max(at.epochs, 1) * len(labels.codes)
    if at.flagged == 0:
        return Outcome.CONVERGED
    if order.kind == BATCH:  # It is looked over first, to be made whole or not at all.
        too_large = False
        for place in range(len(state.flags)):
            too_large |= diverges(step_at(rule, labels, state, place))
        if too_large:
            return Outcome.DIVERGED
    for place in candidates(order, at, state.flags, tests):
        if state.flags[place] and steps < len(state.steps):
            step = step_at(rule, labels, state, place)
            at.work += take_step(rows, state, rows.row(step.i, -1), step, visit, steps) * costs.step
            steps += 1
    if steps == 0:
        return Outcome.NOT_A_MISTAKE
    count_update(at, steps, visit)
    return Outcome.PAUSED


@inlined
def plan_step(rule: Rule, i: int, test: Test) -> Step:
    """The step that a failed test calls for, seen from its classifier's side."""
    y, s = (test.y, test.s) if test.rival == NO_RIVAL else (1, test.y * test.s)
    return Step(i, test.classifier, test.rival, s, rule.coefficient(y, s))


@inlined
def step_at(rule: Rule, labels: Labels, state: State, place: int) -> Step:
    """The same for the test at this place among the flags."""
    i, k = divmod(place, labels.tests_per_row())
    return plan_step(rule, i, labels.scored_test(labels.codes[i], k, state.scores, i))


@inlined
def diverges(step: Step) -> bool:
    return not abs(step.c) <= LARGEST_COEFFICIENT


@inlined
def take_step(rows: Rows, state: State, x: Row, step: Step, visit: int, place: int) -> int:
    """Take it, and note it at this place in the update. Returns the work, in steps."""
    noted = state.steps[place]
    noted.i, noted.classifier, noted.rival, noted.s, noted.c = step
    k, c, work = step.classifier, step.c, 1
    for _ in range(1 if step.rival == NO_RIVAL else 2):
        move(state.current, k, x, step.i, c)
        if len(state.weighted.b):
            move(state.weighted, k, x, step.i, float(visit - 1) * c)
        work += rows.settle(state.current, k, c)
        k, c = step.rival, -c
    return work


@inlined
def move(weights: Weights, k: int, x: Row, i: int, c: Scalar) -> None:
    weights.b[k] = perceptron.step(weights.w[k], weights.b[k], x, c)
    if weights.dual.shape[1]:
        weights.dual[k, i] += c


@inlined
def count_update(at: Progress, steps: int, visit: int) -> None:
    at.updates, at.steps, at.epoch = at.updates + 1, steps, at.epochs
    at.previous_visit, at.visit = at.visit, visit
