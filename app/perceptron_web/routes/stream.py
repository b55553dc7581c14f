"""The WebSocket: it reads the client's frames and keeps at most one run going."""

import asyncio
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import from_json
from starlette.requests import ClientDisconnect

from perceptron_lab.spec.errors import InputError
from perceptron_lab.spec.options import LARGEST_COUNT
from perceptron_web.errors import input_details, language_named, validation_details
from perceptron_web.frames import CLIENT_FRAME, CreditFrame, StartFrame
from perceptron_web.streaming import StreamedRun, frame

router = APIRouter(prefix="/api/v1")

NOT_TEXT = InputError(
    "", "frames must be JSON text, not binary", "消息必须是 JSON 文本，不能是二进制"
)


@router.websocket("/stream")
async def stream(socket: WebSocket) -> None:
    await socket.accept()
    async with asyncio.TaskGroup() as tasks:
        session = Session(socket, tasks)
        with suppress(WebSocketDisconnect):
            await session.serve()
        session.stop()


class Session:
    def __init__(self, socket: WebSocket, tasks: asyncio.TaskGroup) -> None:
        self.socket, self.tasks = socket, tasks
        self.current: tuple[StreamedRun, asyncio.Task[None]] | None = None

    async def serve(self) -> None:
        while (message := await self.socket.receive())["type"] != "websocket.disconnect":
            if (text := message.get("text")) is None:
                await self.socket.send_text(
                    frame("error", None, detail=input_details(NOT_TEXT, "en", "frame"))
                )
            else:
                await self._obey(text)

    async def _obey(self, text: str) -> None:
        try:
            order = CLIENT_FRAME.validate_json(text)
        except ValidationError as error:
            return await self._refuse(text, error)
        if isinstance(order, StartFrame):
            self.stop()
            run = StreamedRun(self.socket, order)
            self.current = run, self.tasks.create_task(self._play(run))
        # Frames for a run that has been replaced may still be on their way, and mean nothing.
        elif self.current is not None and self.current[0].number == order.run:
            if isinstance(order, CreditFrame):
                self.current[0].grant(order.updates)
            else:
                self.stop()
        return None

    async def _play(self, run: StreamedRun) -> None:
        with suppress(WebSocketDisconnect, ClientDisconnect):
            await run.play()

    def stop(self) -> None:
        if self.current is not None:
            self.current[1].cancel()
            self.current = None

    async def _refuse(self, text: str, error: ValidationError) -> None:
        try:
            fields = from_json(text)
        except ValueError:
            fields = None
        fields = fields if isinstance(fields, dict) else {}
        number = fields.get("run")
        if type(number) is not int or not 0 <= number <= LARGEST_COUNT:
            number = None
        elif fields.get("type") == "start":
            self.stop()
        # The first part of each path is the frame's type.
        problems = [
            {**found, "loc": found["loc"][1:]} for found in error.errors(include_input=False)
        ]
        details = validation_details(problems, language_named(str(fields.get("lang"))))
        await self.socket.send_text(frame("error", number, detail=details))
