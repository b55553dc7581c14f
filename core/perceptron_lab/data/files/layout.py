"""Where the table is in a file that people wrote: its header, and what stands above and below."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise

import numpy as np

from perceptron_lab.data.columns import listed
from perceptron_lab.data.files.cells import (
    Record,
    is_comment,
    is_number,
    is_word,
    no_rows,
    row_error,
)
from perceptron_lab.data.files.table import Table
from perceptron_lab.spec.errors import InputError, Message

_TOTALS = {"total", "totals", "sum", "mean", "average", "合计", "总计", "平均", "平均值"}


@dataclass(frozen=True)
class Layout:
    width: int
    names: list[str] | None
    first_row: int
    """The number of the first row of data."""
    skipped: list[int]
    notes: list[Message]


def find_layout(sample: Sequence[Record], spaced: bool) -> Layout:
    """`sample` is the first rows that are not blank. In a `spaced` file titles have cells too."""
    records = [(row, [cell.strip() for cell in cells]) for row, cells in sample]
    length = usual_length([cells for _, cells in records])
    full = [cells for _, cells in records if len(cells) == length and not is_comment(cells)]
    shape = _Shape(full)
    start, last, header = 0, len(records) - 1, None
    while start < len(records) and not shape.is_data(records[start][1], header is not None):
        row, cells = records[start]
        names = shape.names_in(cells, spaced)
        if names and (header is None or _filled(names) >= _filled(header[1])):
            # Of a block of comments, only the last can name the columns.
            is_last = not (is_comment(cells) and is_comment(records[min(start + 1, last)][1]))
            header = (row, names) if is_last else header
        start += 1
    if start == len(records):
        raise no_rows()

    if header is None and start and not spaced:
        row, cells = records[start - 1]
        if _filled(cells) > 1 and not is_comment(cells) and row + 1 == records[start][0]:
            raise row_error(
                row,
                f"this looks like a header of {len(cells)} names, but the rows have {length} "
                "values; a value that holds the separator must be in quotes",
                f"此行像是有 {len(cells)} 个列名的表头，但数据行有 {length} 个值；"
                "含分隔符的值须加引号",
            )
    width = shape.width
    names = None
    if header is not None:
        # R names every column but the row names, which come first.
        names = ["", *header[1]] if len(header[1]) < width else header[1]
        width = max(width, _extent(names))
        names = names[:width]
    notes = []
    if header and (is_comment(dict(records)[header[0]]) or not any(map(is_word, header[1]))):
        notes.append(_header_note(*header))
    skipped = [row for row, _ in records[:start] if header is None or row != header[0]]
    return Layout(width, names, records[start][0], skipped, notes)


class _Shape:
    """What the rows of data look like, judged by the later rows of the sample."""

    def __init__(self, rows: list[list[str]]) -> None:
        self.length = len(rows[0])
        self.width = max(map(_extent, rows[1:] or rows))
        self.columns = [Counter(cells) for cells in zip(*rows, strict=True)]
        later = zip(*rows[len(rows) // 2 :], strict=True)
        self.numeric = [sum(map(is_number, c)) > sum(map(is_word, c)) for c in later]
        firsts = [cells[0] for cells in rows]
        numbered = firsts == [str(row + 1) for row in range(len(rows))]
        self.first_is_key = numbered or (len(set(firsts)) == len(rows) and not self.numeric[0])

    def is_data(self, cells: list[str], below_header: bool) -> bool:
        if is_comment(cells) or (_filled(cells) == 1 < self.width and is_word("".join(cells))):
            return False
        if len(cells) != self.length:
            numbers = sum(map(is_number, cells))
            return numbers > sum(map(is_word, cells)) and not self._counts_up(cells)
        kinds = list(zip(cells, self.numeric, self.columns, strict=True))
        numbers = sum(numeric and is_number(cell) for cell, numeric, _ in kinds)
        words = sum(numeric and is_word(cell) for cell, numeric, _ in kinds)
        recurs = any(
            not numeric and is_word(cell) and seen[cell] > 2 for cell, numeric, seen in kinds
        )
        if below_header:
            return numbers > 0 or words == 0
        if not recurs and self._counts_up(cells):
            return False
        if not any(self.numeric):
            return recurs or any(cell and seen[cell] > 1 for cell, _, seen in kinds)
        if not numbers:
            return not words
        fractions = any(is_number(cell) and not _is_whole(cell) for cell in cells)
        # A mistyped number still has its digits, and its row the class of other rows.
        mistyped = all(any(map(str.isdigit, cell)) for cell, numeric, _ in kinds if numeric)
        shared = any(is_number(cell) and seen[cell] > 1 for cell, _, seen in kinds)
        return recurs or fractions or numbers + (mistyped and shared) > words

    def names_in(self, cells: list[str], spaced: bool) -> list[str] | None:
        """A comment is a header only if it is one name for each column, as NumPy writes it."""
        if not is_comment(cells):
            return cells if self._can_name(cells) else None
        mark, _, first = cells[0].partition(" ")
        if not (first or spaced):
            return cells if self._can_name(cells) else None  # A column that is named "#".
        names = [first.strip(), *cells[1:]] if first else cells[1:]
        if mark == "%" and not spaced:
            names = cells  # As in "% fat".
        prose = any(is_number(name) or name.endswith((":", "=")) for name in names)
        return names if not prose and _extent(names) == self.width else None

    def _can_name(self, cells: list[str]) -> bool:
        if not "".join(cells).strip("-=:"):
            return False  # A rule under the header.
        fits = self.width <= len(cells) and _extent(cells) <= self.length
        row_names = len(cells) == self.width - 1 > 1 and self.first_is_key
        # One filled cell is a title, unless it stands beside pandas' nameless index.
        beside_index = len(cells) == 2 and not cells[0]
        return (fits and (_filled(cells) >= min(2, self.width) or beside_index)) or row_names

    def _counts_up(self, cells: list[str]) -> bool:
        """pandas names columns 0, 1, 2…, and people name them by year."""
        if cells == ["", "0"]:
            return True
        run = [(i, int(c)) for i, c in enumerate(cells) if c.isdecimal() and len(c) < 7]
        if len(run) < 2 or len(run) != sum(map(is_number, cells)):
            return False
        if any(value != run[0][1] + step for step, (_, value) in enumerate(run)):
            return False
        if len(run) >= 8 or len(cells) != self.length:
            return len(run) >= 8
        # A short run could well be data, unless its columns hold other kinds of value.
        whole = [all(_is_whole(c) for c in seen if is_number(c)) for seen in self.columns]
        named = any(
            (is_word(cell) or not cell) and (self.numeric[i] or seen[cell] == 1)
            for i, (cell, seen) in enumerate(zip(cells, self.columns, strict=True))
        )
        if run[0][1] != 0 or any(map(is_word, cells)):
            return named and self.columns[0].total() >= 10
        # 0, 1, 2 is a row of data only if it is like the others, down to its class.
        unlike = sum(not whole[i] for i, _ in run)
        alone = self.columns[-1][cells[-1]] == 1 < self.columns[-1].total() - 1
        return unlike >= 2 or named or (len(run) > 2 and alone)


def usual_length(rows: Sequence[Sequence[str]]) -> int:
    """Of equally common lengths, the last: titles come first."""
    rows = [cells for cells in rows if not is_comment(cells)]
    tables = [cells for cells in rows if len(cells) > 1]
    if 4 * len(tables) < len(rows):
        tables = list(rows)
    counts = Counter(map(len, reversed(tables)))
    if not counts:
        raise no_rows()
    return counts.most_common(1)[0][0]


def footer_start(records: Sequence[Record], layout: Layout, spaced: bool) -> int:
    """Where the remarks and totals below the last row of data begin."""
    end = len(records)
    firsts = Counter(cells[0].strip() for _, cells in records)
    while end and records[end - 1][0] > layout.first_row and layout.width > 1:
        cells = [cell.strip() for cell in records[end - 1][1]]
        alone = _filled(cells) == 1 and is_word(cells[0])
        prose = len(cells) != layout.width and is_word(cells[0])
        prose &= sum(map(is_number, cells)) < sum(map(is_word, cells)) if spaced else _wordy(cells)
        total = cells[0].lower().rstrip(":：") in _TOTALS
        if not (firsts[cells[0]] == 1 and (alone or prose or total)):
            break
        end -= 1
    return end


def skipped_note(rows: Sequence[int]) -> list[Message]:
    where = listed(rows)
    note = Message(
        f"Skipped as titles, remarks or totals: {'rows' if len(rows) > 1 else 'row'} {where}.",
        f"第 {where} 行是标题、说明或合计，已跳过。",
    )
    return [note] if rows else []


def check_one_table(table: Table) -> None:
    """Tables side by side have a blank column between them, or their header more than once."""
    names = table.names or [""] * table.values.shape[1]
    empty = {
        i for i in np.flatnonzero(np.isnan(table.values[0])) if np.isnan(table.values[:, i]).all()
    }
    gaps = {i for i in empty if not names[i]}
    runs = groupby(range(len(names)), gaps.__contains__)
    parts = [[names[i] for i in columns] for is_gap, columns in runs if not is_gap]
    alike = any(
        min(len(left), len(right)) > 1 and (len(left) == len(right) or {*left} & {*right} - {""})
        for left, right in pairwise(parts)
    )
    names = [name for i, name in enumerate(names) if i not in empty]
    period = len(set(names))
    if alike or (1 < period < len(names) and names == names[:period] * (len(names) // period)):
        raise InputError(
            "file",
            "the file holds tables side by side; put their rows one below another, under one "
            "header and with a column for the class",
            "文件中有左右并排的多个表格；请把各表的行上下合并，共用一个表头，并加一列类别",
        )


def _header_note(row: int, names: list[str]) -> Message:
    shown = listed(names)
    return Message(
        f"Row {row} ({shown}) was read as a header.",
        f"第 {row} 行（{shown}）已作为表头。",
    )


def _is_whole(cell: str) -> bool:
    return cell.lstrip("+-").isdigit()


def _wordy(cells: Sequence[str]) -> bool:
    return not any(map(is_number, cells))


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _extent(cells: Sequence[str]) -> int:
    return max((position + 1 for position, cell in enumerate(cells) if cell), default=0)
