"""The calls for a notebook: arrays or a dataset in, keywords for the request's fields."""

import logging
from typing import Any

import numpy as np

from perceptron_lab.data.builtin import load_builtin
from perceptron_lab.data.dataset import Dataset
from perceptron_lab.data.inline import inline_rows
from perceptron_lab.data.problem import Origin, Selection, held_out
from perceptron_lab.engine.tasks import Training
from perceptron_lab.geometry.report import Analysis
from perceptron_lab.geometry.request import AnalyzeOptions, analyze_problem
from perceptron_lab.models.result import Result
from perceptron_lab.spec.errors import InputError
from perceptron_lab.spec.options import DataChoices, HeldOut, Options

LOGGER = logging.getLogger("perceptron_lab")


def train(x: Any, y: Any = None, **options: Any) -> Result:
    """Train on rows x with labels y, or on a dataset from `read`.

    A data frame's column names go into the model, and test rows are matched to them by name.
    The options are the fields of an API request, with those under `data` given directly.
    `test` is {"x": …, "y": …}, {"fraction": …} or a dataset. Any advice is also logged.
    """
    selection, others = split_keywords(x, y, options)
    request = Options(**others)
    result = Training(selection.problem(request.seed), request).result()
    for advice in result.advice:
        LOGGER.warning("The run did not converge. %s Try %s", advice.message, advice.change)
    return result


def analyze(x: Any, y: Any = None, **options: Any) -> Analysis:
    """Whether a line separates the rows x with labels y, and by what margin.

    Takes `bias`, `logistic` and `seed`, and the keywords with which `train` reads its data.
    """
    selection, others = split_keywords(x, y, options)
    chosen = AnalyzeOptions(**others)
    return analyze_problem(selection.problem(chosen.seed), chosen)


def split_keywords(x: Any, y: Any, keywords: dict[str, Any]) -> tuple[Selection, dict[str, Any]]:
    """The rows that the keywords select, and the keywords that are not about data."""
    others = {name: _plain(value) for name, value in keywords.items() if name != "test"}
    choices = others.pop("data", {})
    choices |= {name: others.pop(name) for name in DataChoices.model_fields if name in others}
    if not isinstance(x, Dataset) and y is None:
        raise InputError("y", "rows need their labels", "缺少各行的标签")
    origin = x if isinstance(x, Dataset) else inline_rows(x, y, "data")
    return Selection(origin, _test(keywords.get("test")), DataChoices(**choices)), others


def _test(test: Any) -> Origin | float | None:
    if test is None or isinstance(test, Dataset):
        return test
    if isinstance(test, dict) and test.keys() == {"x", "y"}:
        return inline_rows(test["x"], test["y"], "test")
    return held_out(HeldOut.model_validate(test), load_builtin)


def _plain(value: Any) -> Any:
    """NumPy's values as Python's, which the strict option types take."""
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [_plain(item) for item in value]
    return value
