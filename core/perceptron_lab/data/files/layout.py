"""Where the table is in a file that people wrote: its header, and what stands above and below."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from perceptron_lab.data.columns import listed
from perceptron_lab.data.files.cells import Record, is_number, is_word, no_rows, row_error
from perceptron_lab.errors import Message

_TOTALS = {"total", "totals", "sum", "mean", "average", "合计", "总计", "平均", "平均值"}


@dataclass(frozen=True)
class Layout:
    width: int
    names: list[str] | None
    first_row: int
    """The number of the first row of data."""
    skipped: list[int]


def find_layout(sample: Sequence[Record], spaced: bool) -> Layout:
    """`sample` is the first rows that are not blank. In a `spaced` file titles have cells too."""
    records = [(row, [cell.strip() for cell in cells]) for row, cells in sample]
    length = usual_length([cells for _, cells in records])
    full = [cells for _, cells in records if len(cells) == length]
    shape = _Shape(full)
    start, header = 0, None
    while start < len(records) and not shape.is_data(records[start][1], header is not None):
        cells = records[start][1]
        if not spaced or cells[0] != "#" or len(cells) == length:
            cells = [cells[0].removeprefix("# "), *cells[1:]]
        else:
            cells = cells[1:]
        if shape.can_name(cells) and (header is None or _filled(cells) >= _filled(header[1])):
            header = records[start][0], cells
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
    skipped = [row for row, _ in records[:start] if header is None or row != header[0]]
    return Layout(width, names, records[start][0], skipped)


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
        if not any(self.numeric):
            return recurs or any(cell and seen[cell] > 1 for cell, _, seen in kinds)
        if not numbers:
            return not words
        fractions = any(is_number(cell) and not cell.lstrip("+-").isdigit() for cell in cells)
        return recurs or fractions or (numbers > words and not self._counts_up(cells))

    def can_name(self, cells: list[str]) -> bool:
        if not "".join(cells).strip("-=:"):
            return False  # A rule under the header.
        fits = self.width <= len(cells) and _extent(cells) <= self.length
        row_names = len(cells) == self.width - 1 > 1 and self.first_is_key
        return (fits and _filled(cells) >= min(2, self.width)) or row_names

    def _counts_up(self, cells: list[str]) -> bool:
        """pandas names columns 0, 1, 2…, and people name them by year."""
        run = [(i, int(c)) for i, c in enumerate(cells) if c.isdecimal() and len(c) < 7]
        if len(run) < 2 or len(run) != sum(map(is_number, cells)):
            return False
        if any(value != run[0][1] + step for step, (_, value) in enumerate(run)):
            return False
        if len(run) >= 8 or len(cells) != self.length:
            return len(run) >= 8
        # A short run could well be data, unless its columns hold other kinds of value.
        whole = [all(c.lstrip("+-").isdigit() for c in seen if c) for seen in self.columns]
        named = any(
            (is_word(cell) or not cell) and (self.numeric[i] or seen[cell] == 1)
            for i, (cell, seen) in enumerate(zip(cells, self.columns, strict=True))
        )
        unlike = sum(not whole[i] for i, _ in run)
        many_rows = self.columns[0].total() >= 10
        return many_rows and (named or (run[0][1] == 0 and len(run) > 2 and unlike >= 2))


def usual_length(rows: Sequence[Sequence[str]]) -> int:
    """Of equally common lengths, the last: titles come first."""
    tables = [cells for cells in rows if len(cells) > 1 and not is_comment(cells)]
    if 4 * len(tables) < len(rows):
        tables = list(rows)
    counts = Counter(map(len, reversed(tables)))
    if not counts:
        raise no_rows()
    return counts.most_common(1)[0][0]


def is_comment(cells: Sequence[str]) -> bool:
    first = cells[0].strip()
    return first[:1] == "#" and (len(cells) == 1 or first[:2] in ("#", "# ")) and is_word(first)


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


def _wordy(cells: Sequence[str]) -> bool:
    return not any(map(is_number, cells))


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _extent(cells: Sequence[str]) -> int:
    return max((position + 1 for position, cell in enumerate(cells) if cell), default=0)
