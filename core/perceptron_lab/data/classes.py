"""Which labels take part in a run, and as which class."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.data.columns import listed
from perceptron_lab.errors import InputError
from perceptron_lab.training.options import DataChoices, Label

MOST_CLASSES = 1000
LEFT_OUT = -1


class ClassMap:
    """Sends each label to a position in `classes`, or leaves it out."""

    def __init__(self, labels: Sequence[Label], choices: DataChoices) -> None:
        self.labels = labels
        self.filtered = choices.classes is not None
        self.one_against_rest = choices.positive is not None
        kept = list(range(len(labels)))
        if choices.classes is not None:
            kept = self._positions(choices.classes, kept, "data.classes")
        self.targets = [LEFT_OUT] * len(labels)
        self.classes: list[Label]
        if choices.positive is None:
            self.classes = [labels[position] for position in kept]
            for code, position in enumerate(kept):
                self.targets[position] = code
        else:
            positive = set(self._positions(choices.positive, kept, "data.positive"))
            self.classes = [-1, 1]
            for position in kept:
                self.targets[position] = int(position in positive)
            if len(positive) == len(kept) > 1:
                raise InputError(
                    "data.positive",
                    "every class is positive, which leaves only one class; training needs two",
                    "所有类别都被设为正类，只剩一个类别；训练需要两个类别",
                )
        self._check_count([labels[position] for position in kept])

    def codes(self, y: NDArray[np.int32]) -> NDArray[np.int32]:
        if self.targets == list(range(len(self.targets))):
            return y
        return np.array(self.targets, np.int32).take(y)

    def test_codes(self, y: NDArray[np.int32], labels: Sequence[Label]) -> NDArray[np.int32]:
        targets = []
        for label, position in zip(labels, self._find(labels), strict=True):
            if position is not None:
                targets.append(self.targets[position])
            elif self.filtered or self.one_against_rest:
                targets.append(LEFT_OUT if self.filtered else 0)
            else:
                raise self._unknown(label, range(len(self.labels)), "test")
        return np.array(targets, np.int32).take(y)

    def _find(self, wanted: Sequence[Label]) -> list[int | None]:
        """A label may also be named by its text, as it is on a command line."""
        same = {label: position for position, label in enumerate(self.labels)}
        alike = {str(label).casefold(): position for label, position in same.items()}
        return [same.get(label, alike.get(str(label).casefold())) for label in wanted]

    def _positions(self, wanted: Sequence[Label], among: list[int], field: str) -> list[int]:
        if not wanted:
            raise InputError(field, "the list names no class", "列表中没有任何类别")
        allowed, found = set(among), set()
        for label, position in zip(wanted, self._find(wanted), strict=True):
            if position is None or position not in allowed:
                raise self._unknown(label, among, field)
            found.add(position)
        return sorted(found)

    def _unknown(self, label: Label, among: Sequence[int], field: str) -> InputError:
        name, known = listed([str(label)]), listed([str(self.labels[i]) for i in among])
        return InputError(
            field,
            f"no training row has the class {name}; the classes are {known}",
            f"训练数据中没有类别 {name}；现有类别：{known}",
        )

    def _check_count(self, kept: list[Label]) -> None:
        field = "data.classes" if self.filtered else "data.y"
        if len(kept) < 2:
            name = listed([str(label) for label in kept])
            raise InputError(
                field,
                f"there is only one class ({name}); training needs at least two",
                f"只有一个类别（{name}）；训练至少需要两个类别",
            )
        if len(self.classes) > MOST_CLASSES:
            raise InputError(
                field,
                f"there are {len(kept)} classes, and at most {MOST_CLASSES} can be learned; "
                "is this the label column?",
                f"共有 {len(kept)} 个类别，最多只能学习 {MOST_CLASSES} 个；标签列选对了吗？",
            )
