"""NumPy's .npy and .npz. Pickled objects are never loaded, because they can run code."""

import math
import sys
import zipfile
from tokenize import TokenError
from typing import IO, Any

import numpy as np
from numpy.typing import NDArray

from perceptron_lab.data.limits import check_cells, check_unpacked
from perceptron_lab.spec.errors import InputError

MAGIC = b"\x93NUMPY"
_MOST_ARRAYS = 1000


def is_npz(names: list[str]) -> bool:
    return 0 < len(names) <= _MOST_ARRAYS and all(name.endswith(".npy") for name in names)


def load_npy(file: IO[bytes]) -> NDArray[Any]:
    _declared(file)
    try:
        array: NDArray[Any] = np.load(file, allow_pickle=False)
    except (ValueError, OverflowError):
        raise _damaged() from None
    # NumPy takes any four bytes for a character, but Python fails on those past Unicode's last.
    for part in [array[name] for name in array.dtype.names or ()] or [array]:
        if part.dtype.kind == "U":
            codes = np.frombuffer(part.tobytes(), f"{part.dtype.byteorder}u4")
            if codes.max(initial=0) > sys.maxunicode:
                raise _damaged()
    return array


def load_npz(archive: zipfile.ZipFile, names: list[str]) -> dict[str, NDArray[Any]]:
    check_unpacked(sum(member.file_size for member in archive.infolist()))
    cells = 0
    for name in names:
        with archive.open(name) as member:
            cells += _declared(member)
    check_cells(cells)
    arrays = {}
    for name in names:
        with archive.open(name) as member:
            arrays[name.removesuffix(".npy")] = load_npy(member)
    return arrays


def _declared(file: IO[bytes]) -> int:
    """How many cells the header promises, checked before any memory is spent on them."""
    try:
        if np.lib.format.read_magic(file) == (1, 0):
            shape, _, dtype = np.lib.format.read_array_header_1_0(file)
        else:
            shape, _, dtype = np.lib.format.read_array_header_2_0(file)
    # The header is Python source, so its faults come as the errors of Python's parser.
    except (ValueError, TypeError, SyntaxError, TokenError, RecursionError):
        raise _damaged() from None
    file.seek(0)
    if dtype.hasobject:
        raise InputError(
            "file",
            "an array holds pickled Python objects, which are unsafe to load; save it as numbers "
            "or text, with astype(float) or astype(str)",
            "数组中含有 pickle 序列化的 Python 对象，加载不安全；请先用 astype(float) 或 "
            "astype(str) 转为数字或文本再保存",
        )
    cells = math.prod(shape) * len(dtype.names or [0])
    check_cells(cells)
    check_unpacked(math.prod(shape) * dtype.itemsize)
    return cells


def _damaged() -> InputError:
    return InputError("file", "the NumPy file is damaged or cut short", "NumPy 文件已损坏或不完整")
