"""A dataset on disk: a folder of one JSON file and two NumPy arrays, without pickle."""

import filecmp
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
import orjson
from numpy.typing import NDArray

from perceptron_lab.data.columns import ColumnInfo
from perceptron_lab.data.dataset import Dataset
from perceptron_lab.data.labelled_rows import counted
from perceptron_lab.spec.errors import InputError, Message

FORMAT = 2
FACTS = "dataset.json"


def save(dataset: Dataset, folder: Path) -> None:
    """Write into an existing folder, through to the disk."""
    # The row numbers are stored as one more column.
    side = np.vstack([dataset.side, dataset.numbers])
    for name, array in (("block", dataset.block), ("side", side)):
        with _durable(folder / f"{name}.npy") as file:
            # Unlike np.save, a plain write reports a full disk with its errno.
            array = np.ascontiguousarray(array)
            header = np.lib.format.header_data_from_array_1_0(array)
            np.lib.format.write_array_header_1_0(file, header)
            file.write(array.reshape(-1).view(np.uint8).data)
    facts = {
        "format": FORMAT,
        "columns": dataset.columns,
        "label": dataset.label,
        "has_header": dataset.has_header,
        "sparse": dataset.sparse,
        "image": dataset.image,
        "notes": dataset.notes,
        "named_signs": dataset.named_signs,
    }
    with _durable(folder / FACTS) as file:
        file.write(orjson.dumps(facts))


def load(folder: Path) -> Dataset:
    """The arrays are memory-mapped, so loading reads none of the features."""
    facts = orjson.loads((folder / FACTS).read_bytes())
    if facts["format"] > FORMAT:
        raise InputError(
            "data.id",
            "this dataset was stored by a newer release of Perceptron Lab",
            "该数据集由更新版本的 Perceptron Lab 保存",
        )
    block, side = _mapped(folder / "block.npy"), _mapped(folder / "side.npy")
    if facts["format"] == 1:
        # It kept no line numbers, so these are right unless the file had titles or blank lines.
        numbers, named_signs = counted(len(block)) + facts["has_header"], False
    else:
        side, numbers, named_signs = side[:-1], side[-1].astype(np.int32), facts["named_signs"]
    return Dataset(
        columns=[ColumnInfo(**column) for column in facts["columns"]],
        label=facts["label"],
        block=block,
        side=side,
        has_header=facts["has_header"],
        sparse=facts["sparse"],
        image=facts["image"] and tuple(facts["image"]),
        notes=[Message(**note) for note in facts["notes"]],
        row_numbers=numbers,
        named_signs=named_signs,
    )


def exists(folder: Path) -> bool:
    # Unlike Path.is_file, it also answers where the folder may not be entered.
    return os.path.isfile(folder / FACTS)  # noqa: PTH113


def has_arrays(folder: Path) -> bool:
    return any(folder.glob("*.npy"))


def same(one: Path, other: Path) -> bool:
    """Whether two folders hold the same dataset, byte for byte."""
    filecmp.clear_cache()  # It knows a file by its path, size and time, which drafts may share.
    names = [file.name for file in one.iterdir()]
    _, different, absent = filecmp.cmpfiles(one, other, names, shallow=False)
    return not different and not absent


def _mapped(path: Path) -> NDArray[Any]:
    return np.asarray(np.load(path, mmap_mode="r"))


@contextmanager
def _durable(path: Path) -> Iterator[BinaryIO]:
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
