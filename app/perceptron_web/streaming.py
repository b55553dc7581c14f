"""One run on a WebSocket: it sends as many updates as the client has granted."""

import asyncio
from typing import Any

from starlette.websockets import WebSocket

from perceptron_lab.errors import InputError
from perceptron_lab.training.answer import answer, notes
from perceptron_lab.training.problem import Selection
from perceptron_lab.training.result import to_json
from perceptron_lab.training.run import Run
from perceptron_lab.training.trace import Tracer
from perceptron_web.errors import input_details, language_named
from perceptron_web.frames import StartFrame
from perceptron_web.loading import load
from perceptron_web.workers import Job


def frame(kind: str, run: int | None, **fields: Any) -> str:
    return to_json({"type": kind, "run": run, **fields}).decode()


class StreamedRun:
    def __init__(self, socket: WebSocket, start: StartFrame) -> None:
        self.socket, self.start, self.number = socket, start, start.run
        self.language = language_named(start.lang)
        self.credit, self.granted = start.credit, asyncio.Event()
        self.job = Job(socket.app.state.workers, self._report_progress)
        self.run: Run | None = None

    def grant(self, updates: int) -> None:
        self.credit += updates
        self.granted.set()

    async def play(self) -> None:
        with self.job:
            try:
                await self._play()
            except InputError as error:
                details = input_details(error, self.language, "request")
                await self._send(frame("error", self.number, detail=details))
            finally:
                self.run = None  # An idle socket should not hold on to the data.

    async def _play(self) -> None:
        job, send = self.job, self._send
        tracer = await load(job, self.start.request, self.socket.app.state.datasets, self._begin)
        self.run = run = tracer.run
        while self.start.skip and not await job.turn(
            run, lambda effort: tracer.skip(self.start.skip, effort)
        ):
            pass
        await send(await job.whole(lambda: self._started(tracer)))
        while not tracer.finished:
            # Without credit it still looks one row ahead, since `done` needs none.
            if piece := await job.turn(run, lambda effort: self._updates(tracer, effort)):
                rows, text = piece
                if rows:
                    await self._spend(rows)
                    await send(text)
        await send(
            await job.whole(lambda: frame("done", self.number, result=answer(run, self.language)))
        )

    def _begin(self, selection: Selection) -> Tracer:
        request = self.start.request
        request.trace = True
        budget = self.socket.app.state.settings.work_budget
        return Tracer(Run(selection.problem(request.seed), request, budget))

    def _started(self, tracer: Tracer) -> str:
        run = tracer.run
        fields = tracer.current()
        if run.problem.held_out is not None and self.start.request.data.id is None:
            fields["held_out"] = run.problem.held_out
        return frame(
            "started",
            self.number,
            **fields,
            arithmetic=run.plan.name,
            trace_every=tracer.every,
            rows=run.rows,
            test_rows=sum(len(table.y) for table in run.tables[1:]),
            classes=run.problem.classes,
            notes=notes(run, self.language),
        )

    def _updates(self, tracer: Tracer, effort: int) -> tuple[int, str] | None:
        piece = tracer.next(max(self.credit, 1), effort)
        if piece is None:
            return (0, "") if tracer.finished else None
        return piece.rows, frame("updates", self.number, trace=piece.trace, ties=piece.ties)

    async def _send(self, text: str) -> None:
        with self.job.aside():
            await self.socket.send_text(text)

    async def _spend(self, rows: int) -> None:
        while self.credit < rows:
            self.granted.clear()
            with self.job.aside():
                await self.granted.wait()
            self.job.rest()
        self.credit -= rows

    async def _report_progress(self) -> None:
        run = self.run
        stage = "analyzing" if run is not None and run.analysis_due else "training"
        await self._send(
            frame(
                "progress",
                self.number,
                updates=0 if run is None else run.updates,
                epochs=None if run is None else run.epochs,
                stage="compiling" if self.job.waits_on_compiler else stage,
            )
        )
