"""One request under many seeds."""

from typing import Any

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.errors import InputError, TooLargeError
from perceptron_lab.training.answer import final_errors, final_units, final_weights, per_class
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
        self.models: list[tuple[Array, Array]] | None = [] if models else None
        self.updates: list[int] = []
        self.errors: list[list[int]] = []
        self.spent = 0
        if models:
            self._check_models()

    def advance(self, effort: int = SLICE) -> bool:
        """Do one slice. True once every trial is over."""
        until = self.spent + effort
        while len(self.updates) < self.count and self.spent < until:
            run = self.run
            run.advance(effort)
            if not run.finished:
                break
            self._collect(run)
        return len(self.updates) == self.count

    def fields(self) -> dict[str, Any]:
        shares = np.array(self.errors) / [len(table.y) for table in self.run.tables]
        train, *test = shares.T.copy()
        fields = {
            "updates": self.updates,
            "train_error": train,
            "test_error": next(iter(test), None),
        }
        if self.models is not None:
            w, b = (per_class(np.concatenate(part), 1) for part in zip(*self.models, strict=True))
            fields |= {"w": w, "b": b}
        return fields

    def _collect(self, run: Run) -> None:
        w, b = final_weights(run)
        self.updates.append(run.updates)
        self.errors.append(final_errors(run, w, b))
        if self.models is not None:
            weight_unit, score_unit = final_units(run)
            self.models.append((in_units(w, weight_unit), in_units(b, score_unit)))
        done = len(self.updates)
        self.spent += run.work + TRIAL_COST + run.problem.cells
        if done == self.count:
            return
        if self.spent > self.budget:
            raise TooLargeError(
                "trials",
                f"the work budget was spent after {done:,} of {self.count:,} trials; ask for "
                "fewer, or set max_updates",
                f"完成 {self.count:,} 次试验中的 {done:,} 次后已用尽计算预算；"
                "请减少次数或设置更新上限",
            )
        seed = self.options.seed + done
        if self.selection.fraction is None:
            run.restart(seed)
        else:
            options = self.options.model_copy(update={"seed": seed})
            self.run = Run(self.selection.problem(seed), options, self.budget)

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
