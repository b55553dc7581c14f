"""What `Model.predict` returns."""

from typing import Any, Self

import numpy as np

from perceptron_lab.spec.options import Label

Scores = list[float] | list[list[float]]


class Labels(np.ndarray[Any, Any]):
    """The array of predicted labels, which also carries them and their scores as lists.

    Being a real array, it is one to pandas, polars and scikit-learn too.
    """

    labels: list[Label]
    scores: Scores
    """w·x + b for each row, or one for each class. A voted model's scores are its votes."""

    def __new__(cls, labels: list[Label], scores: Scores) -> Self:
        has_text = any(isinstance(label, str) for label in set(labels))
        array = np.array(labels, object if has_text else None).view(cls)
        array.labels, array.scores = labels, scores
        return array

    def model_dump(self) -> dict[str, Any]:
        return {"labels": self.labels, "scores": self.scores}

    # NumPy would hand the comparison to a polars Series, which refuses it.
    def __eq__(self, other: object) -> Any:
        return np.asarray(self) == np.asarray(other)

    def __ne__(self, other: object) -> Any:
        return np.asarray(self) != np.asarray(other)

    # The scores belong to these rows only, so a slice or a comparison is a plain array.
    def __getitem__(self, key: Any) -> Any:
        return np.asarray(self)[key]

    def __array_wrap__(self, array: Any, context: Any = None, return_scalar: bool = False) -> Any:
        return np.asarray(array)[()] if return_scalar else np.asarray(array)

    def __array_finalize__(self, source: Any) -> None:
        vars(self).update(getattr(source, "__dict__", {}))

    def __reduce__(self) -> Any:
        return Labels, (self.tolist(), self.scores)
