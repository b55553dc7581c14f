"""One run on a WebSocket: it sends as many updates as the client has granted."""

import asyncio
import time
from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Any, NamedTuple

from starlette.websockets import WebSocket, WebSocketDisconnect

from perceptron_lab.errors import InputError
from perceptron_lab.training.answer import answer, notes
from perceptron_lab.training.result import to_json
from perceptron_lab.training.run import Run
from perceptron_lab.training.trace import Tracer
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
    """Only `tracer` refers to the run while it waits, so that dropping it frees the memory."""

    def __init__(self, socket: WebSocket, start: StartFrame) -> None:
        self.socket, self.start, self.number = socket, start, start.run
        self.state, self.language = socket.app.state, language_named(start.lang)
        self.credit, self.granted = start.credit, asyncio.Event()
        # Sockets are limited in number and show their progress, so they can wait for a place.
        self.job = Job(self.state.workers, self._report_progress, patience=None)
        self.tracer: Tracer | None = None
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

    async def _resume(self) -> Tracer:
        """The run at `update`. One that was dropped starts again and skips to there."""
        if self.tracer is None:
            tracer: Tracer = await self.state.loader.load(self.job, self.start.request, self._begin)
            self.tracer, skip = tracer, partial(tracer.skip, self.update)
            while self.update and not await self.job.turn(tracer.run, skip):
                pass
        return self.tracer

    def _begin(self, data: Prepared) -> Tracer:
        request = self.start.request
        request.trace = True
        return Tracer(Run(data.problem, request, self.state.settings.work_budget))

    def _drop(self) -> None:
        self.tracer = None

    async def _started(self) -> str:
        tracer = await self._resume()
        run = tracer.run
        self.update = run.updates

        def describe() -> str:
            problem, fields = run.problem, tracer.current()
            if problem.held_out is not None and self.start.request.data.id is None:
                fields["held_out"] = problem.held_out
            return frame(
                "started",
                self.number,
                **fields,
                arithmetic=run.plan.name,
                trace_every=tracer.every,
                rows=len(problem.train.y),
                test_rows=0 if problem.test is None else len(problem.test.y),
                classes=problem.classes,
                notes=notes(run, self.language),
            )

        return await self.job.whole(describe)

    async def _next_updates(self) -> Updates | None:
        """None at the end of the run."""
        tracer = await self._resume()

        def trace(effort: int) -> Updates | bool:
            # Without credit it still looks one row ahead, since `done` needs none.
            if (piece := tracer.next(max(self.credit, 1), effort)) is None:
                return tracer.finished
            numbers = piece.trace.get("update", [self.update + piece.rows])
            self.update = int(numbers[-1])
            text = frame("updates", self.number, trace=piece.trace, ties=piece.ties)
            return Updates(piece.rows, text)

        while not tracer.finished:
            if isinstance(updates := await self.job.turn(tracer.run, trace), Updates):
                return updates
        return None

    async def _done(self) -> str:
        run = (await self._resume()).run
        return await self.job.whole(
            lambda: frame("done", self.number, result=answer(run, self.language))
        )

    def _error(self, error: InputError) -> str:
        return frame("error", self.number, detail=input_details(error, self.language, "request"))

    def _paused(self) -> AbstractContextManager[None]:
        return self.job.paused(lambda: self.tracer, self._drop)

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
        run = None if self.tracer is None else self.tracer.run
        stage = "analyzing" if run is not None and run.analysis_due else "training"
        stalled = time.perf_counter() - self.job.worked_at >= PROGRESS_SECONDS / 2
        return frame(
            "progress",
            self.number,
            updates=0 if run is None else run.updates,
            epochs=None if run is None else run.epochs,
            stage="compiling" if stalled and self.state.workers.readiness.compiling else stage,
        )
