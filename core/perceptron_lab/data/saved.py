"""A dataset on disk: a folder of one JSON file and two NumPy arrays, without pickle."""

import filecmp
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import orjson

from perceptron_lab.data.columns import ColumnInfo
from perceptron_lab.data.dataset import Dataset
from perceptron_lab.errors import InputError, Message

FORMAT = 1
FACTS = "dataset.json"


def save(dataset: Dataset, folder: Path) -> None:
    """Write into an existing folder, through to the disk."""
    for name, array in (("block", dataset.block), ("side", dataset.side)):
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
    }
    with _durable(folder / FACTS) as file:
        file.write(orjson.dumps(facts))


def load(folder: Path) -> Dataset:
    """The arrays are memory-mapped, so loading takes the same time at any number of rows."""
    facts = orjson.loads((folder / FACTS).read_bytes())
    if facts["format"] != FORMAT:
        raise InputError(
            "data.id",
            "this dataset was stored by a newer release of Perceptron Lab",
            "该数据集由更新版本的 Perceptron Lab 保存",
        )
    return Dataset(
        columns=[ColumnInfo(**column) for column in facts["columns"]],
        label=facts["label"],
        block=np.asarray(np.load(folder / "block.npy", mmap_mode="r")),
        side=np.asarray(np.load(folder / "side.npy", mmap_mode="r")),
        has_header=facts["has_header"],
        sparse=facts["sparse"],
        image=facts["image"] and tuple(facts["image"]),
        notes=[Message(**note) for note in facts["notes"]],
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


@contextmanager
def _durable(path: Path) -> Iterator[BinaryIO]:
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
