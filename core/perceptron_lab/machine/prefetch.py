"""Asking for rows before they are needed. Wide data is limited by memory, not by arithmetic."""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from perceptron_lab.compiled import Array, inline

CACHE_LINE = 64
BYTES_AHEAD = 8192


@intrinsic  # type: ignore[untyped-decorator]
def prefetch(_: Any, address: Any) -> Any:
    """LLVM's hint that an address will soon be read. Any address is safe."""

    def emit(_: Any, builder: Any, __: Any, arguments: Any) -> None:
        pointer, flag = builder.inttoptr(arguments[0], cgutils.voidptr_t), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [pointer.type, flag, flag, flag])
        hint = cgutils.get_or_insert_function(builder.module, kind, "llvm.prefetch.p0")
        builder.call(hint, [pointer, flag(0), flag(3), flag(1)])

    return types.void(address), emit


@inline
def fetch_row(x: Array, i: int, ahead: int) -> None:
    """Fetch a row's worth of bytes, from `ahead` bytes past the start of row i."""
    start = np.int64(x.ctypes.data) + i * x.strides[0] + ahead
    for offset in range(0, x.strides[0], CACHE_LINE):
        prefetch(start + offset)
