"""The calls for a notebook: arrays or a dataset in, keywords for the request's fields."""

from typing import Any

import numpy as np

from perceptron_lab.data.builtin import load_builtin
from perceptron_lab.data.dataset import Dataset
from perceptron_lab.data.inline import inline_rows
from perceptron_lab.errors import InputError
from perceptron_lab.training.job import Training
from perceptron_lab.training.options import DataChoices, HeldOut, Options
from perceptron_lab.training.problem import Origin, Selection, held_out
from perceptron_lab.training.result import Result


def train(x: Any, y: Any = None, **options: Any) -> Result:
    """Train on rows x with labels y, or on a dataset from `read`.

    A data frame's column names go into the model, and test rows are matched to them by name.
    The options are the fields of an API request, with those under `data` given directly.
    `test` is {"x": …, "y": …}, {"fraction": …} or a dataset.
    """
    selection, others = split_keywords(x, y, options)
    request = Options(**others)
    return Training(selection.problem(request.seed), request).result()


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
