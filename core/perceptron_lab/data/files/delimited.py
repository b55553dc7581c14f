"""CSV, TSV, and tables whose cells are separated by spaces."""

import csv
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

import clevercsv
import numpy as np

from perceptron_lab.data.files.cells import (
    Record,
    decimal_mark,
    is_number,
    is_word,
    row_error,
)
from perceptron_lab.data.files.layout import (
    Layout,
    find_layout,
    footer_start,
    is_comment,
    skipped_note,
    usual_length,
)
from perceptron_lab.data.files.table import Table, TableBuilder, in_range
from perceptron_lab.data.files.text import Lines
from perceptron_lab.data.limits import check_shape

SPACES = " "
_FEW_ROWS = 32
"""Records are converted by the column, which would be slow for a few very wide rows."""
_DELIMITERS = [",", ";", "\t", "|", "，", "；"]
_COMMA_THEN_SPACE = re.compile(r"\s*[-+]?\d+,\d+[ \t]+[^,;|\s]+\s*")
_SPACED_CELL = re.compile(r'"([^"]*)"|(\S+)')


def find_delimiter(sample: Sequence[str]) -> str:
    lines = [line for line in sample if line.strip() and not line.startswith("#")]
    # The later lines are past any title, and a few are enough for a slow detector.
    text = "".join(lines[-20:])
    if len(text) > 8000:
        text = "".join(line[:2000].rstrip("\n") + "\n" for line in lines[-4:])
    present = [delimiter for delimiter in _DELIMITERS if delimiter in text]
    dialect = clevercsv.Detector().detect(text, delimiters=present) if present[1:] else None
    found = str(dialect.delimiter) if dialect and dialect.delimiter in present else None
    delimiter = found or max(present, key=text.count, default=SPACES)
    if delimiter == SPACES:
        return SPACES
    # Spaces win where they uncover numbers, as in "0.97 0.10<tab>1" or "5,1 3,5 1".
    later = text.splitlines()[text.count("\n") // 2 :]
    if all(map(_COMMA_THEN_SPACE.fullmatch, later)):
        return _comma_or_space(sample, lines[0])
    numbers, words = _tally(line.replace('"', "").split(delimiter) for line in later)
    spaced_numbers, spaced_words = _tally(map(_split_at_spaces, later))
    return SPACES if spaced_numbers > numbers and spaced_words < words else delimiter


def _comma_or_space(sample: Sequence[str], first: str) -> str:
    """Rows like "1,50 cat" split well at either, so only a header or a tab can tell."""
    if "\t" in first:
        return "\t"
    if not _COMMA_THEN_SPACE.fullmatch(first):
        return "," if "," in first else SPACES
    raise row_error(
        sample.index(first) + 1,
        "the comma in the first column may be a decimal mark or a separator; add a header row, "
        "or separate the columns with semicolons",
        "第一列的逗号既可能是小数点，也可能是分隔符；请添加表头，或改用分号分隔各列",
    )


def _split_at_spaces(line: str) -> list[str]:
    return [a or b for a, b in _SPACED_CELL.findall(line)] if '"' in line else line.split()


def _tally(rows: Iterable[list[str]]) -> tuple[int, int]:
    cells = [cell.strip() for row in rows for cell in row]
    numbers = sum(is_number(cell) and " " not in cell for cell in cells)
    return numbers, sum(is_word(cell) or " " in cell for cell in cells)


def read_delimited(lines: Lines, sample: list[str], delimiter: str | None, verbatim: bool) -> Table:
    """`sample` is the lines already taken from `lines`."""
    delimiter = delimiter or find_delimiter(sample)
    records = list(records_of(1, sample, lines, delimiter))
    check_shape(lines.promised, usual_length([cells for _, cells in records]))
    layout = find_layout(records, delimiter == SPACES)
    held = [record for record in records if record[0] >= layout.first_row]
    builder = TableBuilder(layout.width, layout.names, decimal_mark(held), verbatim)
    skipped = list(layout.skipped)
    # Records are held back by one batch, since only the last can end in a footer.
    for first, batch in lines.batches():
        if 0 < len(held) < _FEW_ROWS:
            held += records_of(first, batch, lines, delimiter)
            continue
        builder.add_records(_without_remarks(held, layout, skipped))
        held = []
        if verbatim or not _add_plain_numbers(builder, batch, delimiter):
            held = list(records_of(first, batch, lines, delimiter))
    end = footer_start(held, layout, delimiter == SPACES)
    builder.add_records(_without_remarks(held[:end], layout, skipped))
    return builder.finish(skipped_note(skipped + [row for row, _ in held[end:]]))


def records_of(first: int, batch: Sequence[str], more: Lines, delimiter: str) -> Iterator[Record]:
    """The rows that begin in `batch` and are not blank. A quoted cell may run on into `more`."""
    if delimiter == SPACES:
        for row, line in enumerate(batch, first):
            if any(cells := _split_at_spaces(line)):
                yield row, cells
        return
    ended = (line.removesuffix("\n").rstrip(" ") + "\n" for line in batch)
    reader = csv.reader(chain(ended, more), delimiter=delimiter, skipinitialspace=True, strict=True)
    while reader.line_num < len(batch):
        row = first + reader.line_num
        try:
            cells = next(reader)
        except csv.Error as error:
            raise row_error(
                row,
                f"a quote is misplaced or never closed, or a cell is too long ({error})",
                f"引号位置不对、没有闭合，或单元格过长（{error}）",
            ) from None
        if "".join(cells).strip():
            yield row, cells


def _without_remarks(records: Sequence[Record], layout: Layout, skipped: list[int]) -> list[Record]:
    """Drop comments, and the headers that joining files repeats."""
    kept = []
    for row, cells in records:
        if cells == layout.names or ("#" in cells[0] and is_comment(cells)):
            skipped.append(row)
        else:
            kept.append((row, cells))
    return kept


def _add_plain_numbers(builder: TableBuilder, batch: list[str], delimiter: str) -> bool:
    """The fast way, for a batch of nothing but numbers. Any other is read cell by cell."""
    if builder.mark == ",":
        if delimiter == "," or any("." in line for line in batch):
            return False
        batch = [line.replace(",", ".") for line in batch]
    between = None if delimiter == SPACES else delimiter
    for dtype in (np.uint8, np.float64):
        try:
            values = np.loadtxt(batch, dtype, comments=None, delimiter=between, ndmin=2)
        except ValueError:
            continue
        if values.shape[1] == builder.width and in_range(values):
            builder.add_numbers(values)
            return True
    return False
