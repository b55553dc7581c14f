"""The perceptron, update by update: `train`, `analyze` and `read`."""

from perceptron_lab.analysis.analyze import analyze
from perceptron_lab.data.files.reading import read
from perceptron_lab.errors import InputError
from perceptron_lab.model import Model
from perceptron_lab.python_api import train
from perceptron_lab.training.result import Result

__all__ = ["InputError", "Model", "Result", "analyze", "read", "train"]
