"""Pasted text as points. It goes through the readers of files, so the same rules hold."""

import io

from perceptron_lab.data.files.reading import read
from perceptron_lab.errors import InputError, Language, TooLargeError
from perceptron_lab.training.options import Label, Strict

MOST_ROWS = 20_000
MOST_NUMBERS = 200_000


class Points(Strict):
    x: list[list[float]]
    y: list[Label]
    notes: list[str]
    """What was left out or changed."""


def read_pasted(text: str, width: int | None, language: Language) -> Points:
    """With a `width`, the cells go into a table of that many features and then the label."""
    dataset = read(io.BytesIO(text.encode()))
    if width is None:
        rows = dataset.select()
    elif (found := len(dataset.columns)) == width + 1:
        rows = dataset.select(range(width), width)
    else:
        raise InputError(
            "text",
            f"expected {width + 1} values in each row, the label last, but got {found}",
            f"每行应有 {width + 1} 个值（最后一个是标签），实际有 {found} 个",
        )
    if len(rows.x) > MOST_ROWS or rows.x.size > MOST_NUMBERS:
        raise TooLargeError(
            "text",
            f"at most {MOST_ROWS:,} rows and {MOST_NUMBERS:,} numbers can be pasted as points; "
            "upload more as a file",
            f"最多可粘贴 {MOST_ROWS:,} 行、{MOST_NUMBERS:,} 个数字；更多的数据请作为文件上传",
        )
    return Points.model_construct(
        x=rows.x.astype(float).tolist(),
        y=[rows.classes[code] for code in rows.y.tolist()],
        notes=[note.text(language) for note in rows.notes],
    )
