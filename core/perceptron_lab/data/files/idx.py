"""IDX, the format of MNIST: one array of images, and its labels in a second file."""

import math
import struct
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.data.files.table import Table, in_range
from perceptron_lab.data.limits import check_shape
from perceptron_lab.errors import InputError

_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}


def is_idx(head: bytes) -> bool:
    return len(head) >= 4 and head[:2] == b"\0\0" and head[2] in _TYPES and 1 <= head[3] <= 4


def read_idx(file: IO[bytes], labels: IO[bytes] | None) -> Table:
    x = _array(file, "file")
    if x.ndim == 1:
        raise InputError(
            "file",
            "this IDX file holds labels; give the images as the file, and this as its labels",
            "该 IDX 文件是标签文件；请把图像文件作为数据，把此文件作为标签（labels）",
        )
    image = (x.shape[1], x.shape[2]) if x.ndim == 3 else None
    x = x.reshape(len(x), -1)
    if labels is None:
        return Table(x, unlabelled=True, image=image)
    y = _array(labels, "labels")
    if y.shape != (len(x),):
        got = " × ".join(map(str, y.shape))
        raise InputError(
            "labels",
            f"expected a label for each of the {len(x)} images, got {got} values",
            f"{len(x)} 幅图像应各有一个标签，实际有 {got} 个值",
        )
    return Table(np.column_stack([y, x]), label=0, image=image)


def _array(file: IO[bytes], field: str) -> NDArray[Any]:
    file.seek(0)
    head = file.read(4)
    if not is_idx(head) or len(sizes := file.read(4 * head[3])) < 4 * head[3]:
        raise InputError(field, "this is not an IDX file", "这不是 IDX 文件")
    shape = struct.unpack(f">{head[3]}I", sizes)
    check_shape(shape[0], math.prod(shape[1:]), field)
    dtype = np.dtype(_TYPES[head[2]])
    size = math.prod(shape) * dtype.itemsize
    data = file.read(size)
    if not size or len(data) < size or file.read(1):
        promised = " × ".join(map(str, shape))
        raise InputError(
            field,
            f"the IDX file is empty or damaged: it does not hold the {promised} values it declares",
            f"IDX 文件为空或已损坏：内容与其声明的 {promised} 个值不符",
        )
    values = np.frombuffer(data, dtype).reshape(shape)
    if dtype == np.uint8:
        return values
    with np.errstate(invalid="ignore"):
        values = values.astype(float)
    if not in_range(values):
        raise InputError(
            field,
            "the IDX file holds a value that is too large or not a number",
            "IDX 文件中有过大的值或非数值",
        )
    return values
