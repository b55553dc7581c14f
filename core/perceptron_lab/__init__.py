"""The perceptron, update by update: `train`, `analyze` and `read`."""

from perceptron_lab.data.files.reading import read
from perceptron_lab.models.model import Model
from perceptron_lab.models.result import Result
from perceptron_lab.python_api import analyze, train
from perceptron_lab.spec.errors import InputError

__all__ = ["InputError", "Model", "Result", "analyze", "read", "train"]
