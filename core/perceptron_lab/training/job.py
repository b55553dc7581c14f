"""A request from start to result, one slice at a time."""

from perceptron_lab.errors import Language
from perceptron_lab.training.answer import Fields, answer, final_weights, model_fields
from perceptron_lab.training.options import Options
from perceptron_lab.training.problem import Problem
from perceptron_lab.training.result import Result, to_json
from perceptron_lab.training.run import SLICE, WORK_BUDGET, Run
from perceptron_lab.training.trace import WholeTrace


class ModelAt:
    """The model kept right after an update, or past the run's last update, the final one."""

    def __init__(self, problem: Problem, options: Options, update: int, budget: int) -> None:
        self.run, self.update = Run(problem, options, budget), update

    def advance(self, effort: int = SLICE) -> bool:
        run = self.run
        if run.updates < self.update and not run.finished:
            run.advance(effort, self.update)
        return run.updates >= self.update or run.finished

    def json(self) -> bytes:
        run = self.run
        run.snapshot()
        if run.updates == self.update:
            run.status = None  # The visits after this update are not yet counted.
            run.at["position"] = run.at["epochs"] = 0
        return to_json(model_fields(run, *final_weights(run)))


class Training:
    def __init__(self, problem: Problem, options: Options, budget: int = WORK_BUDGET) -> None:
        self.run = Run(problem, options, budget)
        self.trace = WholeTrace(self.run) if options.trace else None

    def advance(self, effort: int = SLICE) -> bool:
        """Do one slice. True once the run is over."""
        task = self.trace or self.run
        if not task.finished:
            task.advance(effort)
        return task.finished

    def json(self, language: Language = "en") -> bytes:
        fields: Fields = answer(self.run, language)
        return to_json(fields | self.trace.fields() if self.trace else fields)

    def result(self) -> Result:
        while not self.advance(8 * SLICE):
            pass
        return Result.model_validate_json(self.json())
