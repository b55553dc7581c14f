"""The decorators that turn Python functions into machine code."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs
from filelock import FileLock
from numpy.typing import NDArray

Array = NDArray[Any]
"""An array whose element type the run's arithmetic decides."""

Function = TypeVar("Function", bound=Callable[..., Any])


def _cache_directory() -> str:
    # Numba checks only a function's own file, so a changed callee would leave stale code.
    sources = sorted((Path(__file__).parent / "machine").glob("*.py"))
    digest = hashlib.sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()
    base = numba.config.CACHE_DIR or platformdirs.user_cache_dir("perceptron-lab")
    return str(Path(base) / digest[:16])


CACHE_DIRECTORY = _cache_directory()


def _one_at_a_time(save: Callable[..., None], folder: str) -> Callable[..., None]:
    def locked(*arguments: Any) -> None:
        with FileLock(Path(folder) / "saving.lock"):
            save(*arguments)

    return locked


def compiled(function: Function, **options: Any) -> Function:
    """For functions that Python calls. They release the GIL and are cached on disk."""
    configured = numba.config.CACHE_DIR
    numba.config.CACHE_DIR = CACHE_DIRECTORY
    try:
        jit = numba.njit(
            nogil=True, cache=True, error_model="numpy", no_cfunc_wrapper=True, **options
        )
        dispatcher = jit(function)
    finally:
        numba.config.CACHE_DIR = configured
    # Two processes that save at once could each file their code under the other's signature.
    cache = dispatcher._cache
    cache.save_overload = _one_at_a_time(cache.save_overload, cache.cache_path)
    return cast(Function, dispatcher)


def in_place(function: Function) -> Function:
    """`compiled`, for functions that allocate nothing and so need no reference counts."""
    return compiled(function, _nrt=False)


def in_place_inline(function: Function) -> Function:
    """`in_place`, for functions that the loop also calls for each update with its whole state."""
    return compiled(function, _nrt=False, forceinline=True)


def inner(function: Function, **options: Any) -> Function:
    """For functions that only compiled code calls."""
    jit = numba.njit(
        error_model="numpy", no_cpython_wrapper=True, no_cfunc_wrapper=True, _nrt=False, **options
    )
    return cast(Function, jit(function))


def inline(function: Function) -> Function:
    """`inner`, for functions on the path that every row takes."""
    return inner(function, forceinline=True)


def pasted(function: Function) -> Function:
    """`inner`, for functions with one caller: pasted into it, they are compiled only once."""
    return inner(function, inline="always")


def unordered(function: Function) -> Function:
    """`inline`, for sums that may be taken in any order, which lets them use vector registers."""
    return inner(function, forceinline=True, fastmath={"reassoc"})
