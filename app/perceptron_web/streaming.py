"""One run on a WebSocket: it sends as many updates as the client has granted."""

import asyncio
import time
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any, NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from perceptron_lab.engine.learner import Learner, start_learner
from perceptron_lab.engine.tasks import MOST_TRACE_NUMBERS
from perceptron_lab.models.result import to_json
from perceptron_lab.spec.errors import InputError
from perceptron_web.errors import OUT_OF_MEMORY, input_details, language_named
from perceptron_web.frames import StartFrame
from perceptron_web.loading import Prepared
from perceptron_web.workers import Job

PROGRESS_SECONDS = 0.2


def frame(kind: str, run: int | None, **fields: Any) -> str:
    return to_json({"type": kind, "run": run, **fields}).decode()


class Updates(NamedTuple):
    rows: int
    text: str


class StreamedRun:
    """Only `learner` refers to the run while it waits, so that dropping it frees the memory."""

    def __init__(self, socket: WebSocket, start: StartFrame) -> None:
        self.socket, self.start, self.number = socket, start, start.run
        self.state, self.language = socket.app.state, language_named(start.lang)
        self.credit, self.granted = start.credit, asyncio.Event()
        # Sockets are limited in number and show their progress, so they can wait for a place.
        self.job = Job(self.state.workers, self._report_progress, patience=None)
        self.learner: Learner | None = None
        self.held_out: object = None
        self.update = start.skip
        """The last update that was traced or skipped."""

    def grant(self, updates: int) -> None:
        self.credit += updates
        self.granted.set()

    async def play(self) -> None:
        try:
            with self.job:
                await self._send(await self._started())
                while updates := await self._next_updates():
                    await self._spend(updates.rows)
                    await self._send(updates.text)
                last = await self._done()
        except InputError as error:
            last = self._error(error)
        except MemoryError:
            last = self._error(OUT_OF_MEMORY)
        finally:
            self._drop()
        await self.socket.send_text(last)

    async def _resume(self) -> Learner:
        """The run at `update`. One that was dropped starts again and skips to there."""
        if self.learner is None:
            learner: Learner = await self.state.loader.load(
                self.job, self.start.request, self._begin
            )
            self.learner, skip = learner, partial(learner.skip, self.update)
            while self.update and not await self.job.turn(learner, skip):
                pass
        return self.learner

    def _begin(self, data: Prepared) -> Learner:
        request = self.start.request
        request.trace = True
        if request.data.id is None:
            self.held_out = data.problem.held_out
        return start_learner(data.problem, request, self.state.settings.work_budget)

    def _drop(self) -> None:
        self.learner = None

    async def _started(self) -> str:
        learner = await self._resume()
        self.update = learner.updates
        split = {} if self.held_out is None else {"held_out": self.held_out}
        return await self.job.whole(
            lambda: frame("started", self.number, **learner.describe(self.language), **split)
        )

    async def _next_updates(self) -> Updates | None:
        """None at the end of the run."""
        learner = await self._resume()

        def trace(effort: int) -> Updates | bool:
            # Without credit it still looks one row ahead, since `done` needs none.
            piece = learner.trace(MOST_TRACE_NUMBERS, max(self.credit, 1), effort)
            if isinstance(piece, bool):
                return piece
            numbers = piece.trace.get("update", [self.update + piece.rows])
            self.update = int(numbers[-1])
            text = frame("updates", self.number, trace=piece.trace, ties=piece.ties)
            return Updates(piece.rows, text)

        while not (updates := await self.job.turn(learner, trace)):
            pass
        return updates if isinstance(updates, Updates) else None

    async def _done(self) -> str:
        learner = await self._resume()
        return await self.job.whole(
            lambda: frame("done", self.number, result=learner.result(self.language))
        )

    def _error(self, error: InputError) -> str:
        return frame("error", self.number, detail=input_details(error, self.language, "request"))

    def _paused(self) -> AbstractContextManager[None]:
        return self.job.paused(lambda: self.learner, self._drop)

    async def _send(self, text: str) -> None:
        with self._paused():
            await self.socket.send_text(text)

    async def _spend(self, rows: int) -> None:
        while self.credit < rows:
            self.granted.clear()
            with self._paused():
                await self.granted.wait()
            self.job.spent = 0  # After waiting for credit, a job counts as new again.
        self.credit -= rows

    async def _report_progress(self) -> None:
        with suppress(WebSocketDisconnect):
            while True:
                await asyncio.sleep(PROGRESS_SECONDS)
                await self.socket.send_text(self._progress())

    def _progress(self) -> str:
        run = self.learner
        stage = "analyzing" if run is not None and run.analysis_due else "training"
        stalled = time.perf_counter() - self.job.worked_at >= PROGRESS_SECONDS / 2
        return frame(
            "progress",
            self.number,
            updates=0 if run is None else run.updates,
            epochs=None if run is None else run.epochs,
            stage="compiling" if stalled and self.state.workers.readiness.compiling else stage,
        )
