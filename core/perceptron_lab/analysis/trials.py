"""One request under many seeds."""

from typing import Any

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.errors import InputError, TooLargeError
from perceptron_lab.machine.seeds import run_seeds
from perceptron_lab.training.answer import final_counts, final_units, final_weights, per_class
from perceptron_lab.training.layout import make_log
from perceptron_lab.training.options import Options, Strict
from perceptron_lab.training.problem import Selection
from perceptron_lab.training.run import SLICE, WORK_BUDGET, Run
from perceptron_lab.training.trace import MOST_TRACE_NUMBERS
from perceptron_lab.training.units import in_units

# Setting a trial up takes about as long as this many multiply-adds.
TRIAL_COST = 100_000


class TrialsResult(Strict):
    """One entry for each seed."""

    updates: list[int]
    train_error: list[float]
    test_error: list[float] | None
    w: list[list[float]] | list[list[list[float]]] | None = None
    b: list[float] | list[list[float]] | None = None


class Trials:
    def __init__(
        self,
        selection: Selection,
        options: Options,
        count: int,
        models: bool = False,
        budget: int = WORK_BUDGET,
    ) -> None:
        self.selection, self.options, self.count, self.budget = selection, options, count, budget
        self.run = Run(selection.problem(options.seed), options, budget)
        self.models, self.done, self.spent, self.under_way = models, 0, 0, False
        self.columns: dict[str, list[Array]] = {}
        state = self.run.state
        self.scoring_cost = (
            self.run.problem.cells * self.run.classifiers + 64 * state.w.size + state.picks.size
        )
        # Compiled code can go from seed to seed where only the order of the rows differs.
        self.in_bulk = (
            selection.fraction is None
            and options.init != "random"
            and not options.rate_changes
            and options.keep in ("last", "pocket")
        )
        if models:
            self._check_models()

    def advance(self, effort: int = SLICE) -> bool:
        """Do one slice. True once every trial is over."""
        until = self.spent + effort
        while self.done < self.count and self.spent < until:
            if self.in_bulk and not self.under_way and not self._is_rare():
                self._run_many(effort)
            elif not self._run_one(effort):
                break
        if self.done < self.count and self.spent > self.budget:
            raise TooLargeError(
                "trials",
                f"the work budget was spent after {self.done:,} of {self.count:,} trials; ask for "
                "fewer, or set max_updates",
                f"完成 {self.count:,} 次试验中的 {self.done:,} 次后已用尽计算预算；"
                "请减少次数或设置更新上限",
            )
        return self.done == self.count

    def fields(self) -> dict[str, Any]:
        columns = {name: np.concatenate(parts) for name, parts in self.columns.items()}
        return {"test_error": None} | columns

    def _is_rare(self) -> bool:
        """Bytes with wide weights are not worth compiling the loop over seeds for."""
        return bool(self.run.plan.xs[0].dtype == np.uint8 and self.run.state.w.dtype != np.int16)

    def _run_many(self, effort: int) -> None:
        run, seed = self.run, self.options.seed + self.done
        rows = min(self.count - self.done, max(effort // self.scoring_cost, 1))
        log = make_log(run.state, rows)
        run.restart(seed)
        spent, needs_care = run_seeds(
            run.tables[0], run.state, log, *run.start_weights(seed), seed,
            *run.next_stops(), run.open_ended, min(effort, self.budget),
        )  # fmt: skip
        log = run.taken(log)
        w, b = run.kept_weights(log, log.entries["visit"])
        errors = [run.count_errors(part, w, b) for part in range(len(run.tables))]
        self._collect(log.entries["update"], errors, w, b, spent)
        self.in_bulk = not needs_care or len(w) > 0
        if needs_care:
            self._begin()

    def _begin(self) -> None:
        seed, self.under_way = self.options.seed + self.done, True
        if self.selection.fraction is None:
            self.run.restart(seed)
        else:
            options = self.options.model_copy(update={"seed": seed})
            self.run = Run(self.selection.problem(seed), options, self.budget)

    def _run_one(self, effort: int) -> bool:
        if not self.under_way:
            self._begin()
        run = self.run
        run.advance(effort)
        if run.finished:
            w, b = final_weights(run)
            errors = [np.array([count]) for _, count in final_counts(run, w, b)]
            self._collect(np.array([run.updates]), errors, w, b, run.work + TRIAL_COST)
            self.under_way = False
        return run.finished

    def _collect(self, updates: Array, errors: list[Array], w: Array, b: Array, work: int) -> None:
        columns = {"updates": updates}
        for name, counts, table in zip(
            ("train_error", "test_error"), errors, self.run.tables, strict=False
        ):
            columns[name] = counts / len(table.y)
        if self.models:
            weight_unit, score_unit = final_units(self.run)
            columns["w"] = per_class(in_units(w, weight_unit), 1)
            columns["b"] = per_class(in_units(b, score_unit), 1)
        for name, column in columns.items():
            self.columns.setdefault(name, []).append(column)
        self.done += len(updates)
        self.spent += work + len(updates) * self.scoring_cost

    def _check_models(self) -> None:
        if self.options.kernel is not None or self.options.keep == "voted":
            raise InputError(
                "models",
                "kernel and voted models are not one w and b",
                "核模型与投票模型不能用一组 w 和 b 表示",
            )
        numbers = self.count * self.run.classifiers * (self.run.problem.width + 1)
        if numbers > MOST_TRACE_NUMBERS:
            raise TooLargeError(
                "models",
                f"the models would hold {numbers:,} numbers; the limit is {MOST_TRACE_NUMBERS:,}",
                f"这些模型共有 {numbers:,} 个数，上限为 {MOST_TRACE_NUMBERS:,}",
            )
