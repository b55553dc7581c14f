"""Where work runs, so that small jobs never wait behind big ones.

A job starts on the event loop itself if it is tiny, moves to the light threads once it has used
a little time, and then to the shared ones, where big jobs take turns in short slices.
"""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, Protocol, Self, TypeVar

from perceptron_lab.training.run import SLICE, Run
from perceptron_web.errors import BusyError
from perceptron_web.readiness import Readiness

INLINE_SECONDS = 0.002
LIGHT_SECONDS = 0.05
TURN_SECONDS = 0.01
CHECK_SECONDS = 0.2
INLINE_EFFORT = SLICE // 8
TINY_CELLS = 2500
SMALL_CELLS = 200_000

T = TypeVar("T")


class Sliced(Protocol):
    @property
    def run(self) -> Run: ...

    def advance(self, effort: int) -> bool: ...


class Workers:
    def __init__(self, max_jobs: int, readiness: Readiness) -> None:
        self.max_jobs, self.readiness, self.big_jobs = max_jobs, readiness, 0
        # One core is left to the event loop and the small jobs.
        cores = max((os.cpu_count() or 1) - 1, 1)
        self.light = ThreadPoolExecutor(2, "light")
        self.shared = ThreadPoolExecutor(cores, "shared")
        self.unsliced = ThreadPoolExecutor(cores + 1, "unsliced")

    async def heavy(self, function: Callable[..., T], *args: Any) -> T:
        """Run work that cannot be done in slices."""
        with Job(self) as job:
            return await job.whole(lambda: function(*args))

    def close(self) -> None:
        for pool in (self.light, self.shared, self.unsliced):
            pool.shutdown(wait=False, cancel_futures=True)


class Job:
    """One caller's work. `check` is called now and then while it lasts, and may raise."""

    def __init__(
        self, workers: Workers, check: Callable[[], Awaitable[None]] | None = None
    ) -> None:
        self.workers, self.check = workers, check
        self.cells = SMALL_CELLS + 1
        """The size of the data, once known."""
        self.spent, self.is_big, self.admitted = 0.0, False, False
        self.checked_at = self.worked_at = time.perf_counter()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._leave()

    @property
    def waits_on_compiler(self) -> bool:
        stalled = time.perf_counter() - self.worked_at >= CHECK_SECONDS / 2
        return stalled and self.workers.readiness.compiling

    def rest(self) -> None:
        """After waiting for credit, a job counts as new again."""
        self.spent, self.checked_at = 0.0, time.perf_counter()

    @contextmanager
    def aside(self) -> Iterator[None]:
        """A job that waits on its client takes no place, unless it holds big data."""
        leaves = self.is_big and self.cells <= SMALL_CELLS
        if leaves:
            self._leave()
        yield
        if leaves:
            self._enter()

    async def whole(self, function: Callable[[], T]) -> T:
        """Work that cannot be interrupted, and that grows with the data."""
        if self._may_run_inline():
            return self._timed(function)
        if self.cells <= SMALL_CELLS and self.spent < LIGHT_SECONDS:
            return await self._in(self.workers.light, function)
        self._enter()
        return await self._in(self.workers.unsliced, function)

    async def turn(self, run: Run, step: Callable[[int], T]) -> T:
        """Call step with an effort: once, or for a big job until it returns something true."""
        if run.analysis_due:
            if run.problem.cells > TINY_CELLS:
                self.spent = LIGHT_SECONDS
            self.spent = max(self.spent, INLINE_SECONDS)
            return await self.whole(lambda: step(SLICE))
        if self._may_run_inline() and not (run.options.batch and run.options.kernel):
            return self._timed(lambda: step(INLINE_EFFORT))
        if self.cells <= SMALL_CELLS and self.spent < LIGHT_SECONDS:
            return await self._in(self.workers.light, lambda: step(SLICE))

        def take_turn() -> T:
            end = time.perf_counter() + TURN_SECONDS
            while (
                not (outcome := step(SLICE)) and not run.analysis_due and time.perf_counter() < end
            ):
                pass
            return outcome

        self._enter()
        return await self._in(self.workers.shared, take_turn)

    async def finish(self, task: Sliced) -> None:
        while not await self.turn(task.run, task.advance):
            pass

    def _may_run_inline(self) -> bool:
        tiny = self.cells <= TINY_CELLS and self.spent < INLINE_SECONDS
        return tiny and self.workers.readiness.all_compiled

    def _timed(self, function: Callable[[], T]) -> T:
        began = time.perf_counter()
        try:
            return function()
        finally:
            self.worked_at = time.perf_counter()
            self.spent += self.worked_at - began

    async def _in(self, pool: ThreadPoolExecutor, function: Callable[[], T]) -> T:
        future = asyncio.get_running_loop().run_in_executor(pool, self._timed, function)
        try:
            while not future.done():
                await asyncio.wait([future], timeout=CHECK_SECONDS)
                if (
                    self.check is not None
                    and time.perf_counter() - self.checked_at >= CHECK_SECONDS
                ):
                    self.checked_at = time.perf_counter()
                    await self.check()
            return future.result()
        finally:
            future.cancel()

    def _enter(self) -> None:
        if self.is_big:
            return
        if self.workers.big_jobs >= self.workers.max_jobs and not self.admitted:
            raise BusyError(
                "",
                f"the server is busy with {self.workers.big_jobs} big jobs; try again shortly",
                f"服务器正在处理 {self.workers.big_jobs} 个大型任务，请稍后重试",
            )
        self.is_big = self.admitted = True
        self.workers.big_jobs += 1

    def _leave(self) -> None:
        self.workers.big_jobs -= self.is_big
        self.is_big = False
