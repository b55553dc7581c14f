"""Weka's ARFF, dense or sparse."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from perceptron_lab.data.columns import shortened
from perceptron_lab.data.files.cells import cell_error, is_number, no_rows, row_error
from perceptron_lab.data.files.table import Table, TableBuilder
from perceptron_lab.data.files.text import Lines
from perceptron_lab.data.limits import check_shape

_QUOTED = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
_ATTRIBUTE = re.compile(rf"@attribute\s+({_QUOTED}|[^\s{{]++)\s*+(\S.*)", re.I)
_TOKEN = re.compile(rf"{_QUOTED}|%.*|,|[^\s,%]+")
_WEIGHT = re.compile(r"(?<=[,\s}])\{\s*+[-+.\deE]++\s*+\}\s*+(%|$)")
_CELLS_AT_ONCE = 100_000


def is_arff(sample: Sequence[str]) -> bool:
    return any(line.lstrip().lower().startswith(("@relation", "@attribute")) for line in sample)


class _Attribute(NamedTuple):
    name: str
    values: list[str] | None
    """Those of a nominal attribute."""

    @property
    def is_text(self) -> bool:
        return not all(map(is_number, self.values or ()))

    @property
    def zero(self) -> str:
        """What a sparse row means by leaving it out."""
        return self.values[0] if self.values else "0"


def read_arff(lines: Lines, verbatim: bool) -> Table:
    attributes = _read_header(lines)
    names, zeros = [a.name for a in attributes], [a.zero for a in attributes]
    text = {position for position, attribute in enumerate(attributes) if attribute.is_text}
    builder = TableBuilder(len(names), names, ".", verbatim, text)
    rows = 0
    for first, batch in lines.batches():
        numbered = enumerate(map(str.strip, batch), first)
        data = [(row, line) for row, line in numbered if line and line[0] != "%"]
        rows += len(data)
        check_shape(rows, len(names))
        # A short sparse line stands for a whole row, so a batch is expanded in steps.
        step = max(1, _CELLS_AT_ONCE // len(names))
        for start in range(0, len(data), step):
            part = data[start : start + step]
            builder.add_records([(row, _row(row, line, names, zeros)) for row, line in part])
    nominal = [position for position, attribute in enumerate(attributes) if attribute.values]
    return replace(builder.finish([]), nominal=nominal)


def _read_header(lines: Lines) -> list[_Attribute]:
    attributes: list[_Attribute] = []
    for line in map(str.strip, lines):
        if line.lower().startswith("@data") and attributes:
            return attributes
        if line.lower().startswith("@attribute"):
            match = _ATTRIBUTE.match(line)
            if match is None or match[2].lower().startswith("relational"):
                raise row_error(
                    lines.count,
                    "expected an attribute's name, then numeric, string, date or {values}",
                    "应为属性名，后接 numeric、string、date 或 {取值列表}",
                )
            values = _cells(match[2][1:].rpartition("}")[0]) if match[2][0] == "{" else None
            attributes.append(_Attribute(_unquoted(match[1]), values and [*map(str.strip, values)]))
            check_shape(lines.promised, len(attributes))
    raise no_rows()


def _row(row: int, line: str, names: list[str], zeros: list[str]) -> list[str]:
    if "}" in line and _WEIGHT.search(line):
        raise row_error(
            row,
            "instance weights such as {2} are not supported; remove them, or repeat the row",
            "不支持 {2} 这样的样本权重；请删去权重，或把该行重复相应的次数",
        )
    return _sparse(row, line, names, zeros) if line[0] == "{" else _cells(line)


def _cells(line: str) -> list[str]:
    if "," in line and not any(special in line for special in "'\"%"):
        return line.split(",")
    tokens = [token for token in _TOKEN.findall(line) if token[0] != "%"]
    if "," not in tokens:
        return [*map(_unquoted, tokens)] or [""]
    cells: list[list[str]] = [[]]
    for token in tokens:
        if token == ",":
            cells.append([])
        else:
            cells[-1].append(_unquoted(token))
    return [" ".join(cell) for cell in cells]


def _sparse(row: int, line: str, names: list[str], zeros: list[str]) -> list[str]:
    cells, seen = list(zeros), set()
    inside, closed, _ = line[1:].rpartition("}")
    for entry in filter(str.strip, _cells(f"{inside},") if closed else [line]):
        index, *value = entry.split(maxsplit=1)
        if not (value and index.isdecimal() and len(index) < 9 and int(index) < len(cells)):
            got = shortened(repr(entry))
            raise row_error(
                row,
                f"expected an index below {len(cells)} and a value, got {got}",
                f"应为小于 {len(cells)} 的序号和一个值，实际是 {got}",
            )
        if int(index) in seen:
            raise cell_error(row, names[int(index)], "it is given twice", "出现了两次")
        seen.add(int(index))
        cells[int(index)] = value[0]
    return cells


def _unquoted(token: str) -> str:
    if len(token) > 1 and token[0] == token[-1] and token[0] in "'\"":
        return re.sub(r"\\(.)", r"\1", token[1:-1])
    return token
