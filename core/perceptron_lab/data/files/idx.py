"""IDX, the format of MNIST: one array of images, and its labels in a second file."""

import math
import struct
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.data.limits import check_shape
from perceptron_lab.spec.errors import InputError

_TYPES = {0x08: "u1", 0x09: "i1", 0x0B: ">i2", 0x0C: ">i4", 0x0D: ">f4", 0x0E: ">f8"}


def is_idx(head: bytes) -> bool:
    return len(head) >= 4 and head[:2] == b"\0\0" and head[2] in _TYPES and 1 <= head[3] <= 4


def load_idx(file: IO[bytes]) -> NDArray[Any]:
    head = file.read(4)
    sizes = file.read(4 * head[3]).ljust(4 * head[3], b"\0")
    shape = struct.unpack(f">{head[3]}I", sizes)
    check_shape(shape[0], math.prod(shape[1:]))
    dtype = np.dtype(_TYPES[head[2]])
    size = math.prod(shape) * dtype.itemsize
    data = file.read(size)
    if not size or len(data) < size or file.read(1):
        promised = " × ".join(map(str, shape))
        raise InputError(
            "file",
            f"the IDX file is empty or damaged: it does not hold the {promised} values it declares",
            f"IDX 文件为空或已损坏：内容与其声明的 {promised} 个值不符",
        )
    return np.frombuffer(data, dtype).reshape(shape)
