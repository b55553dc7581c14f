"""One run: it drives the compiled loop in bounded slices and decides how it ends."""

from typing import Literal, NamedTuple

import numpy as np

from perceptron_lab.analysis.separability import separable
from perceptron_lab.compiled import Array
from perceptron_lab.errors import InputError
from perceptron_lab.machine import loop
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.choosing import survey
from perceptron_lab.machine.memory import record, reset
from perceptron_lab.machine.state import BETWEEN_PASSES, NEVER, Log
from perceptron_lab.training import layout
from perceptron_lab.training.arithmetic import make_plan
from perceptron_lab.training.checks import check_options, has_passes
from perceptron_lab.training.kept import Voters, float_bars, summed_weights
from perceptron_lab.training.options import Options
from perceptron_lab.training.problem import Problem
from perceptron_lab.training.scoring import measure_all
from perceptron_lab.training.start import starting_weights
from perceptron_lab.training.units import exact_step, exact_steps

WORK_BUDGET = 10**11
SLICE = 20_000_000
"""A few milliseconds of work."""
PASSES_BEFORE_ANALYSIS = 100
OPEN_ENDED_SHARE = 10

Status = Literal["converged", "limit", "not_separable"]
Limit = Literal["max_updates", "max_epochs", "order", "budget", "overflow", "voters"]


class Snapshots(NamedTuple):
    log: Log
    voted_errors: list[Array] | None

    def strided(self, every: int) -> "Snapshots | None":
        log, errors = self
        rows = np.flatnonzero(log.entries["update"] % every == 0)
        log = Log(log.entries[rows], log.picks, log.w[rows], log.b[rows], log.lag[rows])
        return Snapshots(log, errors and [e[rows] for e in errors]) if len(rows) else None


class Run:
    def __init__(self, problem: Problem, options: Options, budget: int = WORK_BUDGET) -> None:
        check_options(options, problem)
        self.problem, self.options, self._full_budget = problem, options, budget
        self.rows, self.classifiers = len(problem.train.y), problem.classifiers
        self.mode, self.has_passes = layout.mode_code(problem, options), has_passes(options)
        self._start = starting_weights(options, options.seed, self.classifiers, problem.width)
        self.plan = plan = make_plan(problem, options, self._start)
        order = layout.order_code(options)
        self.open_ended = (options.max_updates, options.max_epochs) == (None, None)
        self.open_ended &= order != codes.LISTED
        self._can_repeat = self.open_ended and plan.name == "exact"
        self._can_repeat &= order not in (codes.SHUFFLE, codes.RANDOM)
        rescores = order in (codes.BATCH, codes.RANDOM) or options.keep in ("pocket", "voted")
        self.tables = layout.make_tables(problem, options, plan, rescores or options.trace)
        narrow = plan.xs[0].dtype == np.uint8 and self._start is None
        self.state = layout.make_state(problem, options, plan, narrow, self._can_repeat)
        self.at, self._rule = self.state.cursor[0], self.state.rule[0]
        self.visit_cost = int(self._rule["visit_cost"])
        self.predicting_bars = layout.predicting_bars(options, self.mode, self.state.bars)
        self._analyzed = False
        self._separable: bool | None = None
        self.restart(options.seed)

    def restart(self, seed: int) -> None:
        """Begin again under another seed. What the analysis found about the data is kept."""
        state, self.seed = self.state, seed
        self._rule["budget"] = self.budget = self._full_budget
        reset(state, *self.start_weights(seed), seed)
        self.status: Status | None = None
        self.stopped_by: Limit | None = None
        self.cycle_start: int | None = None
        self.analysis_due = False
        self._watching = self.open_ended
        self._failure: InputError | None = None
        self.voters: Voters | None = None
        if self.options.keep == "voted":
            first_kept = len(state.points)
            bars, zero = [state.bars[1], self.predicting_bars], self.options.zero
            self.voters = Voters(
                self.snapshot().log, self.tables, first_kept, self.mode, bars, zero
            )
        self._limits = self._update_limits()
        self._changes = [change.after for change in self.options.rate_changes]
        self._steps = exact_steps(self.options)
        self._take_next_rate()

    def _take_next_rate(self) -> None:
        step, plan, numbers = self._steps.pop(0), self.plan, self.state.numbers
        uses = step // exact_step(self.options)
        if plan.name == "exact":
            numbers[:2] = plan.step * uses, plan.bias_step * uses
        else:
            numbers[:2] = float(step), float(step) * self.options.bias
        numbers[codes.USES] = uses

    def start_weights(self, seed: int) -> tuple[Array, Array]:
        state, start = self.state, self._start
        w = np.zeros((self.classifiers, state.w.shape[1]), state.w.dtype)
        b = np.zeros(self.classifiers, state.b.dtype)
        if self.options.init == "random":
            start = starting_weights(self.options, seed, self.classifiers, self.problem.width)
        if start is not None:
            w[:], b[:] = self.plan.count(start)
        return w, b

    @property
    def finished(self) -> bool:
        return self.status is not None

    @property
    def updates(self) -> int:
        return int(self.at["updates"])

    @property
    def work(self) -> int:
        return int(self.at["work"])

    @property
    def epochs(self) -> int | None:
        if not self.has_passes:
            return None
        if self.status != "converged":
            return int(self.at["epochs"])
        with_clean_pass = int(self.at["update_epoch"]) + 1
        limit = self.options.max_epochs
        return with_clean_pass if limit is None else min(with_clean_pass, limit)

    @property
    def visits(self) -> int:
        """The rows visited in the whole run."""
        epochs = self.epochs or 0
        if self.status == "converged" or self.at["position"] == BETWEEN_PASSES:
            return epochs * self.rows
        return max(int(self.at["visit"]), (epochs - 1) * self.rows)

    def advance(self, effort: int = SLICE, until: int = NEVER, every: int = 0) -> Snapshots | None:
        """Do about `effort` multiply-adds, stopping at update `until` at the latest.

        With `every`, return the state after each such update; `until` must then bound their number.
        """
        if self._failure is not None:
            raise self._failure
        if self.analysis_due:
            self._analyze()
            return None
        updates, state = self.updates, self.state
        logged = every
        if self.voters is not None:  # Each update is a voter, whatever the caller wants to see.
            most = effort // (64 * (state.w.size + state.scores.size))
            logged, until = 1, min(until, updates + 1 + most)
        last_update, last_epoch = self.next_stops()
        if self._changes[:1] == [updates]:
            del self._changes[0]
            self._take_next_rate()
        until = min(until, last_update, *self._changes[:1])
        log = layout.make_log(state, until // logged - updates // logged if logged else 0)
        outcome = loop.advance(
            self.tables[0],
            state,
            log,
            logged or NEVER,
            until,
            last_epoch,
            min(self.budget, self.work + effort),
            self._can_repeat and not self._changes and not (self._separable and not self._watching),
        )
        snapshots = None
        if logged and (log := self.taken(log)).entries.size:
            snapshots = Snapshots(log, self.voters.add(log) if self.voters else None)
        self._react(outcome)
        if snapshots is not None and logged != every:
            return snapshots.strided(every) if every else None
        return snapshots

    def next_stops(self) -> tuple[int, int]:
        """The update and the pass at which a limit, or the analysis, is next due."""
        if not self._watching:
            epochs = self.options.max_epochs
            return min(self._limits.values()), NEVER if epochs is None else epochs
        if self.has_passes:
            return min(self._limits.values()), PASSES_BEFORE_ANALYSIS
        return PASSES_BEFORE_ANALYSIS * self.rows, NEVER

    def snapshot(self) -> Snapshots:
        """The state right after the latest update, or at the start."""
        log = layout.make_log(self.state, 1)
        if self.options.keep == "pocket" and self.at["kept_errors"] == NEVER:
            # A slice of no updates puts the start in the pocket.
            loop.advance(self.tables[0], self.state, log, NEVER, 0, 0, 0, False)
        record(self.state, log)
        return Snapshots(
            self.taken(log), self.voters.errors(int(self.at["visit"])) if self.voters else None
        )

    def kept_weights(self, log: Log, visits: Array) -> tuple[Array, Array]:
        """The weights that become the model, in units. Averaged ones are sums over `visits`."""
        if self.options.keep == "averaged":
            return summed_weights(log, visits)
        return log.w[:, -self.classifiers :], log.b[:, -self.classifiers :]

    def count_errors(self, part: int, w: Array, b: Array) -> Array:
        """The rows that `predict` gets wrong."""
        return self._count(part, w, b, self.predicting_bars)

    def count_mistakes(self, part: int, w: Array, b: Array) -> Array:
        """The rows that are wrong by the `zero` rule."""
        return self._count(part, w, b, self.state.bars[1])

    def _count(self, part: int, w: Array, b: Array, bars: Array) -> Array:
        bars = bars if b.dtype == bars.dtype else float_bars(bars)
        return measure_all(self.tables[part], w, b, self.mode, bars).errors

    def known_mistakes(self) -> int | None:
        """The finished model's training mistakes, where the run has counted them already."""
        if self.options.keep == "pocket":
            return int(self.at["kept_errors"])
        if self.options.keep == "last" and self.status == "converged":
            return 0
        counted = self.at["scored"] == self.at["updates"] and self._rule["errors_are_updates"]
        return int(self.at["wrong"]) if self.options.keep == "last" and counted else None

    def taken(self, log: Log) -> Log:
        """The part of the log that was filled."""
        at = self.at
        rows, picks = int(at["logged"]), int(at["logged_picks"])
        at["logged"] = at["logged_picks"] = 0
        return Log(
            log.entries[:rows], log.picks[:picks], log.w[:rows], log.b[:rows], log.lag[:rows]
        )

    def _update_limits(self) -> dict[Limit, int]:
        options = self.options
        limits: dict[Limit, int] = {
            "max_updates": NEVER if options.max_updates is None else options.max_updates
        }
        if isinstance(options.order, list):
            limits["order"] = len(options.order)
        if self.voters is not None:
            limits["voters"] = self.voters.most_updates
        return limits

    def _react(self, outcome: int) -> None:
        updates = self.updates
        if outcome == codes.CONVERGED:
            self.status = "converged"
        elif outcome == codes.REPEATED:
            self.status, self.cycle_start = "not_separable", int(self.at["cycle_start"])
        elif outcome == codes.NOT_A_MISTAKE:
            # Raised by the next slice, so that the updates before it still reach the caller.
            row = self.state.order[updates]
            self._failure = InputError(
                f"order.{updates}",
                f"row {row} is not a mistake after {updates} updates, so it cannot make the next",
                f"第 {updates} 次更新后，第 {row} 行不是误分类点，不能用于下一次更新",
            )
        elif outcome == codes.NO_ROOM and self.state.w.dtype != np.int64:
            self.state = layout.widened(self.state)
        elif outcome == codes.NO_ROOM:
            self._stop("overflow")
        elif outcome == codes.OUT_OF_PASSES:
            self._stop(None if self._watching else "max_epochs")
        elif reached := [limit for limit, count in self._limits.items() if updates >= count]:
            self._stop(reached[0])
        elif self.work >= self.budget:
            self._stop("budget")
        elif (
            self._watching and not self.has_passes and updates >= PASSES_BEFORE_ANALYSIS * self.rows
        ):
            self._stop(None)

    def _stop(self, limit: Limit | None) -> None:
        """A limit was reached, or with None, the time has come to ask whether any line exists."""
        survey(self.tables[0], self.state)
        if self.at["wrong"] == 0:
            self.status = "converged"
        elif self._watching:
            self.analysis_due, self._pending_limit = True, limit
        else:
            self.status, self.stopped_by = "limit", limit

    def _analyze(self) -> None:
        if not self._analyzed:
            self._analyzed, self._separable = True, self._decide_separability()
        self.analysis_due = self._watching = False
        if self._separable is False:
            self.status = "not_separable"
        elif self._pending_limit is not None:
            self.status, self.stopped_by = "limit", self._pending_limit
        # Nobody asked this run for a long wait, so it gets a share, not counting the overhead.
        share = (
            self.budget
            * self.visit_cost
            // (self.visit_cost - layout.ROW_OVERHEAD)
            // OPEN_ENDED_SHARE
        )
        self._rule["budget"] = self.budget = min(self.budget, share)

    def _decide_separability(self) -> bool | None:
        problem, options, x = self.problem, self.options, self.plan.xs[0]
        if self.plan.name == "float64" and (grid := problem.grid()) is not None:
            x = grid.whole(problem.train.raw, keep_bytes=True)
        return separable(
            x,
            problem.train.y,
            classes=len(problem.classes),
            bias=options.bias,
            zero=options.zero,
            margin=options.margin,
            multiclass=options.multiclass,
            kernel=options.kernel,
        )
