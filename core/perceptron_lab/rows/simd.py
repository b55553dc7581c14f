"""The dot product of wide rows, spelled out in LLVM's portable vectors.

Wide data is limited by memory, and Numba's own loops cannot ask for later rows as they go.
"""

from typing import Any

import numpy as np
from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, overload

from perceptron_lab.compiled import FEW_FEATURES, INLINED, Array, Scalar

CACHE_LINE = 64
SHORT_ROW = 48
FEW_PARTS, MANY_PARTS = 4, 16
DISCARD, KEEP = 0, 3
"""Whether what is fetched should stay in the cache after it has been read."""
I8, I32, I64 = ir.IntType(8), ir.IntType(32), ir.IntType(64)


def interleaved_parts(width: int) -> int:
    """In how many parts a row's products are summed."""
    return 1 if width <= FEW_FEATURES else FEW_PARTS if width < SHORT_ROW else MANY_PARTS


def sum_type(w: Any) -> Any:
    """The type in which products with these weights are summed."""
    if isinstance(w.dtype, types.Float):
        return types.float64
    return types.int32 if w.dtype in (types.int16, types.int32) else types.int64


def _call(builder: Any, name: str, result: Any, *arguments: Any) -> Any:
    kind = ir.FunctionType(result, [argument.type for argument in arguments])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), arguments)


def _prefetch(builder: Any, address: Any, locality: int = KEEP) -> None:
    pointer = builder.inttoptr(address, cgutils.voidptr_t)
    _call(builder, "llvm.prefetch.p0", ir.VoidType(), pointer, I32(0), I32(locality), I32(1))


def prefetch(x: Array, ahead: int, locality: int) -> None:
    """A hint that what lies so many bytes past x will soon be read. Any address is safe."""


def wide_dot(x: Array, w: Array, ahead: int) -> Scalar:
    """x·w for more than FEW_FEATURES, while fetching what lies `ahead` bytes past x."""
    return x @ w.astype(np.result_type(w, np.int64))


@overload(prefetch, jit_options=INLINED, prefer_literal=True)  # type: ignore[untyped-decorator]
def _compile_prefetch(x: Any, ahead: Any, locality: Any) -> Any:
    def fetch(x: Any, ahead: Any, locality: Any) -> None:
        _prefetch_address(np.int64(x.ctypes.data) + ahead, locality)

    return fetch


@overload(wide_dot, jit_options=INLINED)  # type: ignore[untyped-decorator]
def _compile_wide_dot(x: Any, w: Any, ahead: Any) -> Any:
    long_row = max(SHORT_ROW, _lanes(w, MANY_PARTS))

    def dot(x: Any, w: Any, ahead: Any) -> Any:
        # A short row is over too soon to repay joining many parts.
        if len(x) < long_row:
            return _dot_in_parts(x, w, ahead, FEW_PARTS)
        return _dot_in_parts(x, w, ahead, MANY_PARTS)

    return dot


@intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def _prefetch_address(_: Any, address: Any, locality: Any) -> Any:
    def emit(_: Any, builder: Any, __: Any, values: Any) -> None:
        _prefetch(builder, values[0], locality.literal_value)

    return types.void(address, locality), emit


def _lanes(w: Any, parts: int) -> int:
    """How many products are taken at once. Four times as many 16-bit numbers fit a register."""
    return parts * (4 if w.dtype == types.int16 else 1)


def _name(vector: Any) -> str:
    return f"v{vector.count}{vector.element.intrinsic_name}"


def _picked(builder: Any, vector: Any, lanes: Any) -> Any:
    return builder.shuffle_vector(vector, vector, ir.VectorType(I32, len(lanes))(list(lanes)))


def _flagged(builder: Any, ranks: range, count: Any, kind: Any) -> Any:
    """A flag for each lane whose rank is below `count`."""
    vector = ir.VectorType(kind, len(ranks))
    counts = builder.insert_element(vector(None), builder.trunc(count, kind), I32(0))
    return builder.icmp_signed("<", vector(list(ranks)), _picked(builder, counts, [0] * len(ranks)))


def _widened(builder: Any, vector: Any, dtype: Any, element: Any) -> Any:
    wide = ir.VectorType(element, vector.type.count)
    if isinstance(dtype, types.Float):
        return builder.fpext(vector, wide)
    if isinstance(element, ir.DoubleType):
        return (builder.sitofp if dtype.signed else builder.uitofp)(vector, wide)
    return (builder.sext if dtype.signed else builder.zext)(vector, wide)


@intrinsic(prefer_literal=True)  # type: ignore[untyped-decorator]
def _dot_in_parts(_: Any, x: Any, w: Any, ahead: Any, parts: Any) -> Any:
    """x·w, summed in interleaved parts, while fetching what lies `ahead` bytes past x."""
    result = sum_type(w)
    in_pairs, is_float = w.dtype == types.int16, result == types.float64
    lanes = _lanes(w, parts.literal_value)
    sums_count = lanes // 2 if in_pairs else lanes
    halvings = [2**k for k in reversed(range(sums_count.bit_length() - 1))]

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        rows = [
            context.make_array(kind)(context, builder, value)
            for kind, value in zip((x, w), values, strict=False)
        ]
        element = context.get_value_type(result)
        add, multiply = (builder.fadd, builder.fmul) if is_float else (builder.add, builder.mul)
        total = cgutils.alloca_once_value(builder, ir.VectorType(element, sums_count)(None))

        count, every = rows[0].nitems, ir.VectorType(ir.IntType(1), lanes)([1] * lanes)

        def accumulate(start: Any, read: Any = every, counted: Any = every) -> None:
            factors: list[Any] = []
            for kind, row in zip((x, w), rows, strict=True):
                vector = ir.VectorType(context.get_data_type(kind.dtype), lanes)
                pointer = builder.bitcast(builder.gep(row.data, [start]), cgutils.voidptr_t)
                name = f"llvm.masked.load.{_name(vector)}.p0"
                loaded = _call(builder, name, vector, pointer, I32(1), read, vector(None))
                if not factors:
                    loaded = builder.select(counted, loaded, vector(None))
                factors.append(_widened(builder, loaded, kind.dtype, element))
            products = multiply(*factors)
            if in_pairs:  # One instruction multiplies 16-bit numbers and adds neighbours.
                products = add(*(_picked(builder, products, range(k, lanes, 2)) for k in (0, 1)))
            builder.store(add(builder.load(total), products), total)
            address = builder.add(
                builder.ptrtoint(builder.gep(rows[0].data, [start]), I64), values[2]
            )
            for offset in range(0, lanes * x.dtype.bitwidth // 8, CACHE_LINE):
                _prefetch(builder, builder.add(address, I64(offset)))

        rest = builder.urem(count, I64(lanes))
        whole = builder.sub(count, rest)
        with cgutils.for_range_slice(builder, I64(0), whole, I64(lanes)) as (start, _):
            accumulate(start)
        with builder.if_then(cgutils.is_not_null(builder, rest)):
            if x.dtype == types.uint8:
                # Only AVX-512 reads part of a vector of bytes quickly, so the last one overlaps.
                last = _flagged(builder, range(lanes)[::-1], rest, I8)
                accumulate(builder.sub(count, I64(lanes)), counted=last)
            else:
                accumulate(whole, read=_flagged(builder, range(lanes), rest, I32))
        sums = builder.load(total)
        for half in halvings:
            sums = add(*(_picked(builder, sums, range(k, k + half)) for k in (0, half)))
        return builder.extract_element(sums, I32(0))

    return result(x, w, types.int64, parts), emit
