"""LIBSVM's sparse rows: a label, then index:value for each feature that is not 0."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.data.columns import shortened
from perceptron_lab.data.files.cells import cell_error, is_number, row_error
from perceptron_lab.data.files.table import Table, TableBuilder
from perceptron_lab.data.files.text import Lines
from perceptron_lab.data.limits import check_shape
from perceptron_lab.spec.options import LARGEST_VALUE

_START = re.compile(r"\s*[^\s:;]+\s+(qid:\d+\s+)?\d+:[^\s:,;]+(\s+\d+:|\s*$|\s+#)")


def is_libsvm(sample: Sequence[str]) -> bool:
    # A row of zeros is a label alone.
    rows = [line for line in sample if not is_number(line.partition("#")[0].strip() or "0")]
    return 2 * sum(bool(_START.match(line)) for line in rows) > len(rows)


def read_libsvm(lines: Lines) -> Table:
    labels = TableBuilder(1, ["y"], ".", verbatim=False)
    pieces: list[tuple[NDArray[np.int64], NDArray[np.int64], NDArray[np.float64]]] = []
    rows, lowest, highest = 0, 1, 1
    for first, batch in lines.batches():
        split = ((n, line.partition("#")[0].split()) for n, line in enumerate(batch, first))
        records = [(row, cells) for row, cells in split if cells]
        pairs = [_pairs(row, cells) for row, cells in records]
        indexes = [index for pair in pairs for index in pair]
        lowest, highest = min([lowest, *indexes]), max([highest, *indexes])
        check_shape(max(lines.promised, rows + len(records)), highest + 1)
        places = np.repeat(np.arange(rows, rows + len(pairs)), np.fromiter(map(len, pairs), int))
        numbers = np.array([value for pair in pairs for value in pair.values()])
        pieces.append((places, np.array(indexes, int), numbers))
        labels.add_records([(row, cells[:1]) for row, cells in records])
        rows += len(records)

    label = labels.finish([])
    values = np.zeros((rows, highest - lowest + 2))
    values[:, 0] = label.values[:, 0]
    for places, columns, numbers in pieces:
        values[places, columns - lowest + 1] = numbers
    names = ["y", *(f"x{index}" for index in range(lowest, highest + 1))]
    return Table(
        values,
        names,
        label.words,
        0,
        all_features=True,
        sparse=True,
        notes=label.notes,
        row_numbers=label.row_numbers,
    )


def _pairs(row: int, cells: Sequence[str]) -> dict[int, float]:
    if ":" in cells[0] or "," in cells[0]:
        got = shortened(repr(cells[0]))
        raise row_error(row, f"expected one label, got {got}", f"应为一个标签，实际是 {got}")
    pairs: dict[int, float] = {}
    for cell in _without_query(cells[1:]):
        left, _, right = cell.partition(":")
        try:
            index, value = int(left), float(right)
        except ValueError:
            index, value = -1, 0
        if not 0 <= index < 10**50 or abs(value) > LARGEST_VALUE or "_" in cell:
            got = shortened(repr(cell))
            raise row_error(
                row,
                f"expected an index and a finite number, like 3:0.5, got {got}",
                f"应为“序号:有限的数值”（如 3:0.5），实际是 {got}",
            )
        if index in pairs:
            raise cell_error(row, f"x{index}", "it is given twice", "出现了两次")
        pairs[index] = value
    return pairs


def _without_query(cells: Sequence[str]) -> Iterable[str]:
    return cells[1:] if cells and cells[0].startswith("qid:") else cells
