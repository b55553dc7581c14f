"""A finished run as its result. Columns stay NumPy arrays, which orjson writes directly."""

from fractions import Fraction
from typing import Any

import numpy as np

from perceptron_lab.compiled import Array
from perceptron_lab.errors import Language, Message
from perceptron_lab.machine import state as codes
from perceptron_lab.machine.generator import FIRST_PASS_STREAM
from perceptron_lab.machine.state import Log
from perceptron_lab.training.checks import is_dual
from perceptron_lab.training.layout import order_code
from perceptron_lab.training.randomness import permutation
from perceptron_lab.training.run import Run
from perceptron_lab.training.units import common_unit, exact_step, in_units

Fields = dict[str, Any]


def per_class(array: Array, axis: int = 0) -> Any:
    """Two classes share one classifier, whose axis users never see."""
    return array.squeeze(axis)[()] if array.shape[axis] == 1 else array


def final_weights(run: Run) -> tuple[Array, Array]:
    """The kept weights as one set, in units; for an average, its sum over the visits."""
    state = run.state
    if run.options.keep == "last":
        return state.w[None], state.b[None]
    log = Log(state.cursor, state.picks, state.w[None], state.b[None], state.lag[None])
    return run.kept_weights(log, np.array([run.visits]))


def final_counts(run: Run, w: Array, b: Array) -> list[list[int]]:
    """[mistakes, errors] on the training rows, then on any test rows."""
    if run.voters is not None:
        return [counts[0].tolist() for counts in run.voters.errors(run.visits)]
    counts = []
    for part in range(len(run.tables)):
        known = None if part else run.known_mistakes()
        mistakes = int(run.count_mistakes(part, w, b)[0]) if known is None else known
        counts.append([mistakes, mistakes and int(run.count_errors(part, w, b)[0])])
    return counts


def final_units(run: Run) -> tuple[Fraction, Fraction]:
    weight_unit, score_unit = run.plan.weight_unit, run.plan.score_unit
    if run.options.keep != "averaged":
        return weight_unit, score_unit
    return weight_unit / max(run.visits, 1), score_unit / max(run.visits, 1)


def alpha(run: Run, kept: bool = True) -> Any:
    """Step × uses, for the kept weights or the current ones."""
    uses, other = np.split(run.state.used, 2)
    unit = exact_step(run.options)
    if kept and run.options.keep == "pocket":
        uses = other
    elif kept and run.options.keep == "averaged":
        visits = max(run.visits, 1)
        uses, unit = uses * float(visits) - other, unit / visits
    return per_class(in_units(uses, unit))


def passed_rows(run: Run, after: Array, through: Array) -> list[Array]:
    """The rows of the visits that follow `after`, up to and including `through`."""
    order, rows = order_code(run.options), run.rows
    if order == codes.FIRST:
        return [np.arange(last) for last in through]
    if order >= codes.BATCH:
        return [np.arange(0)] * len(after)
    if order == codes.CYCLIC:
        return [np.arange(first, last) % rows for first, last in zip(after, through, strict=True)]
    shuffles: dict[int, Array] = {}

    def visited(first: int, last: int) -> Array:
        pieces = [np.arange(0)]
        for epoch in range(first // rows, -(-last // rows)):
            stream = FIRST_PASS_STREAM + (epoch if order == codes.SHUFFLE else 0)
            if stream not in shuffles:
                shuffles.clear()
                shuffles[stream] = permutation(run.seed, stream, rows)
            pieces.append(shuffles[stream][max(first - epoch * rows, 0) : last - epoch * rows])
        return np.concatenate(pieces)

    return [visited(int(first), int(last)) for first, last in zip(after, through, strict=True)]


def model_fields(run: Run, w: Array, b: Array) -> Fields:
    problem, options, scaling = run.problem, run.options, run.problem.train.scaling
    weight_unit, score_unit = final_units(run)
    kept: slice | Array = slice(None)
    model: Fields = {"format": 1}
    weights = w[0, :, len(run.state.points) :]
    if options.kernel is None:
        model["w"] = per_class(in_units(weights, weight_unit))
    else:
        kept = np.flatnonzero(weights.any(axis=0))
        model["kernel"] = options.kernel.model_dump()
        model["support"] = problem.train.raw[kept].astype(np.float64)
        model["coefficients"] = per_class(in_units(weights.take(kept, axis=1), weight_unit))
    model["b"] = per_class(in_units(b[0], score_unit))
    model |= {"classes": problem.classes, "zero": options.zero, "arithmetic": run.plan.name}
    if run.plan.name == "exact":
        model["unit"] = str(common_unit(weight_unit, score_unit))
    if run.classifiers > 1:
        model["multiclass"] = options.multiclass
    if is_dual(options):
        model["alpha"] = alpha(run)
    if run.voters is not None:
        voters = np.ascontiguousarray(np.concatenate(run.voters.w)[:, :, kept])
        model["voters"] = {
            "w": per_class(in_units(voters, weight_unit), 1),
            "b": per_class(in_units(np.concatenate(run.voters.b), score_unit), 1),
            "votes": run.voters.votes(run.visits),
        }
    optional = {
        "groups": problem.groups,
        "divide_by": scaling.divide_by,
        "mean": scaling.mean,
        "std": scaling.std,
        "extra_features": scaling.extra_features or None,
        "features": problem.names or None,
    }
    return model | {name: value for name, value in optional.items() if value is not None}


def notes(run: Run, language: Language) -> list[str]:
    messages, order = list(run.problem.notes), run.options.order
    if run.status == "converged" and isinstance(order, list) and (left := len(order) - run.updates):
        messages.append(
            Message(
                f"The run converged with {left} of the listed rows unused.",
                f"训练已收敛，所列顺序中还有 {left} 项未用到。",
            )
        )
    return [message.text(language) for message in messages]


def answer(run: Run, language: Language = "en") -> Fields:
    w, b = final_weights(run)
    scores: list[Fields | None] = [
        {"rows": rows, "errors": errors, "accuracy": (rows - errors) / rows, "mistakes": mistakes}
        for table, (mistakes, errors) in zip(run.tables, final_counts(run, w, b), strict=True)
        for rows in [len(table.y)]
    ]
    start, updates = run.cycle_start, run.updates
    fields: Fields = {
        "status": run.status,
        "stopped_by": run.stopped_by,
        "cycle": None if start is None else {"start": start, "length": updates - start},
        "updates": updates,
        "epochs": run.epochs,
        "arithmetic": run.plan.name,
        "model": model_fields(run, w, b),
        "train": scores[0],
        "test": scores[1] if len(scores) > 1 else None,
        "notes": notes(run, language),
    }
    if "passed" in run.options.trace_columns:
        # `first` tests every row once more to find that it has converged.
        last = run.visits if run.has_passes else run.rows * (run.status == "converged")
        fields["passed"] = passed_rows(run, np.array([run.at["visit"]]), np.array([last]))[0]
    return fields
