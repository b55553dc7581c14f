"""A run's updates as the trace's columns."""

from typing import Any, NamedTuple

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.state import Log
from perceptron_lab.training.answer import alpha, passed_rows, per_class
from perceptron_lab.training.checks import is_dual
from perceptron_lab.training.run import SLICE, Run, Snapshots
from perceptron_lab.training.scoring import measure_all
from perceptron_lab.training.units import in_units

# Each traced update scores all rows, and a pass can make an update for each of them.
MOST_TRACE_WORK = 5_000_000_000
MOST_TRACE_NUMBERS = 2_000_000
# Writing a number as JSON takes about as long as this many multiply-adds.
NUMBER_COST = 400

Columns = dict[str, Any]


class Piece(NamedTuple):
    rows: int
    trace: Columns
    ties: Array


def default_stride(run: Run) -> int:
    limit = run.options.max_updates
    updates = run.rows if limit is None else min(run.rows, limit)
    work = updates * run.rows * run.problem.width * run.classifiers
    if run.options.batch or work <= MOST_TRACE_WORK:
        return 1
    # A round number, at which tracing costs about as much as training.
    target = max(updates // 25, 1)
    power = int(10 ** (len(str(target)) - 1))
    return max(factor * power for factor in (1, 2, 5) if factor * power <= target)


class Tracer:
    """Advances a run and describes it. Tracing changes nothing about the run."""

    def __init__(self, run: Run) -> None:
        self.run = run
        options, width = run.options, run.problem.width
        self.every = options.trace_every or default_stride(run)
        self._last_traced = 0
        copies = 1 if options.keep == "last" else 2
        self.numbers_per_row = 4 + copies * run.classifiers * (1 if options.kernel else width + 1)
        scored = sum(len(table.y) for table in run.tables) * copies
        self._row_cost = scored * (run.visit_cost - 12) + 4 * run.state.w.size
        lists = options.batch or "passed" in options.trace_columns
        self._row_cost += NUMBER_COST * (self.numbers_per_row + (run.rows // 4 if lists else 0))

    @property
    def finished(self) -> bool:
        return self.run.finished and self._last_traced == self.run.updates

    def skip(self, until: int, effort: int = SLICE) -> bool:
        """Do a slice of the way to update `until`, untraced. True once there, or at the end."""
        run = self.run
        if run.updates < until and not run.finished:
            run.advance(effort, until)
        self._last_traced = run.updates
        return run.updates >= until or run.finished

    def next(self, most_rows: int, effort: int = SLICE) -> Piece | None:
        """Do a slice, and return the rows that it added, if any."""
        run, every = self.run, self.every
        if run.finished:
            # The last update is always traced, even where the stride passed over it.
            return None if self.finished else self._piece(run.snapshot())
        rows = min(most_rows, max(effort // self._row_cost, 1))
        snapshots = run.advance(effort, (run.updates // every + rows) * every, every)
        return None if snapshots is None else self._piece(snapshots)

    def current(self) -> Columns:
        """The state at the latest update, for a client that starts there."""
        run = self.run
        columns, ties = self._states(run.snapshot())
        state = {name: column[0] for name, column in columns.items()}
        state |= {"update": run.updates, "ties": ties}
        if is_dual(run.options):
            state["alpha"] = alpha(run, kept=False)
        return state

    def _piece(self, snapshots: Snapshots) -> Piece:
        trace = self._picks(snapshots.log)
        if self.every > 1:
            trace["update"] = snapshots.log.entries["update"].copy()
        entries = snapshots.log.entries
        states, ties = self._states(snapshots)
        trace |= states
        if "epoch" in self.run.options.trace_columns:
            trace["epoch"] = (
                entries["epoch"].copy() if self.run.has_passes else [None] * len(entries)
            )
        if "passed" in self.run.options.trace_columns:
            trace["passed"] = passed_rows(self.run, entries["previous_visit"], entries["visit"] - 1)
        self._last_traced = int(entries["update"][-1])
        return Piece(len(entries), trace, ties)

    def _picks(self, log: Log) -> Columns:
        run = self.run
        index, gains, loses = log.picks.T.copy()
        columns: Columns = {"index": index}
        if run.mode == codes.JOINT:
            columns |= {"class": gains, "rival": loses}
        elif run.mode == codes.ONE_VS_REST:
            columns["class"] = np.maximum(gains, loses)
        if run.options.batch:
            spans = log.entries[["picks_start", "picks_end"]].tolist()
            columns = {name: [c[a:z] for a, z in spans] for name, c in columns.items()}
        elif len(index) > len(log.entries):
            columns = {name: c[log.entries["picks_start"]] for name, c in columns.items()}
        if run.mode == codes.ONE_VS_REST:
            columns["rival"] = [None] * len(log.entries)
        return columns

    def _states(self, snapshots: Snapshots) -> tuple[Columns, Array]:
        run, log = self.run, snapshots.log
        plan, has_w = run.plan, run.options.kernel is None
        w, b = log.w[:, : run.classifiers], log.b[:, : run.classifiers]
        errors, loss, ties = measure_all(run.tables[0], w, b, run.mode, run.state.bars[1], True)
        columns: Columns = {"w": per_class(in_units(w, plan.weight_unit), 1)} if has_w else {}
        columns["b"] = per_class(in_units(b, plan.score_unit), 1)
        columns |= {"errors": errors, "loss": in_units(loss, plan.score_unit)}
        columns["train_errors"] = run.count_errors(0, w, b) if len(ties) else errors
        if len(run.tables) > 1:
            columns["test_errors"] = run.count_errors(1, w, b)
        if run.options.keep != "last":
            columns |= self._kept(snapshots)
        if len(ties):
            ties = ties[np.asarray(w.any(axis=(1, 2)))[ties[:, 0]]]
            ties[:, 0] = log.entries["update"][ties[:, 0]]
        return columns, ties

    def _kept(self, snapshots: Snapshots) -> Columns:
        run, log = self.run, snapshots.log
        keep, visits = run.options.keep, log.entries["visit"].copy()
        columns: Columns = (
            {"kept": log.entries["kept"].copy()} if keep == "pocket" else {"visit": visits}
        )
        if snapshots.voted_errors is not None:
            errors = [snapshots.voted_errors[0][:, 0].copy()]
            errors += [counts[:, 1].copy() for counts in snapshots.voted_errors]
        else:
            w, b = run.kept_weights(log, visits)
            counts = np.maximum(visits, 1)[:, None] if keep == "averaged" else np.ones((1, 1))
            if run.options.kernel is None:
                columns["kept_w"] = per_class(
                    in_units(w, run.plan.weight_unit) / counts[:, None], 1
                )
            columns["kept_b"] = per_class(in_units(b, run.plan.score_unit) / counts, 1)
            errors = [run.count_mistakes(0, w, b)]
            errors += [run.count_errors(part, w, b) for part in range(len(run.tables))]
        names = ("kept_errors", "kept_train_errors", "kept_test_errors")
        return columns | dict(zip(names, errors, strict=False))


class WholeTrace:
    """Runs to the end, keeping the trace until it is too big to return."""

    def __init__(self, run: Run) -> None:
        self.run, self.tracer = run, Tracer(run)
        self.pieces: list[Piece] = []
        self.room, self.cut = MOST_TRACE_NUMBERS, False

    @property
    def finished(self) -> bool:
        return self.run.finished if self.cut else self.tracer.finished

    def advance(self, effort: int = SLICE) -> None:
        if self.cut:
            self.run.advance(effort)
            return
        per_row = self.tracer.numbers_per_row
        piece = self.tracer.next(max(self.room // per_row, 1), effort)
        if piece is not None and self.room <= 0:
            self.cut = True
        elif piece is not None:
            self.pieces.append(piece)
            self.room -= piece.rows * per_row + piece.ties.size
            for name in ("index", "passed"):
                if isinstance(column := piece.trace.get(name), list):
                    self.room -= sum(np.size(rows) for rows in column)

    def fields(self) -> Columns:
        """What the trace adds to the result."""
        if not self.pieces:
            names = ("index", "w", "b", "errors", "train_errors", "loss")
            return {"trace": {n: [] for n in names if n != "w" or self.run.options.kernel is None}}
        traces = [piece.trace for piece in self.pieces]
        fields: Columns = {
            "trace": {name: _joined([t[name] for t in traces]) for name in traces[0]}
        }
        if len(ties := _joined([piece.ties for piece in self.pieces])):
            fields["ties"] = ties
        return fields | {"trace_cut": True} if self.cut else fields


def _joined(columns: list[Any]) -> Any:
    if isinstance(columns[0], list):
        return [row for column in columns for row in column]
    return columns[0] if len(columns) == 1 else np.concatenate(columns)
