"""Limits on WebSockets: how many are open, and what one frame may hold."""

import orjson
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from perceptron_web.guards.json_limits import Claim, JsonLimits
from perceptron_web.guards.refusal import Refusal
from perceptron_web.settings import Settings


def _error_frame(refusal: Refusal, scope: Scope) -> Message:
    error = {"type": "error", "run": None, **orjson.loads(refusal.response(scope).body)}
    return {"type": "websocket.send", "text": orjson.dumps(error).decode()}


class SocketLimits:
    def __init__(self, app: ASGIApp, settings: Settings, json_limits: JsonLimits) -> None:
        self.app = app
        self.settings = settings
        self.json_limits = json_limits
        self.open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            return await self.app(scope, receive, send)
        if self.open >= self.settings.max_sockets:
            refusal = Refusal(
                503,
                "",
                f"the server already has {self.open:,} open sockets; try again shortly",
                f"服务器已有 {self.open:,} 个打开的连接，请稍后重试",
            )
            return await refusal.response(scope)(scope, receive, send)
        self.open += 1
        try:
            await self._serve(scope, receive, send)
        finally:
            self.open -= 1

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def receive_admitted() -> Message:
            while True:
                message = await receive()
                try:
                    await self._admit(message, claim)
                    return message
                except Refusal as refusal:
                    await send(_error_frame(refusal, scope))

        # A paused run keeps its request, so the claim lasts as long as the socket.
        with Claim(self.json_limits) as claim:
            await self.app(scope, receive_admitted, send)

    async def _admit(self, message: Message, claim: Claim) -> None:
        frame = message.get("bytes") or (message.get("text") or "").encode()
        limit = self.settings.max_frame_bytes
        if len(frame) > limit:
            raise Refusal(
                413,
                "",
                f"the frame is larger than the limit of {limit:,} bytes; "
                "upload the data as a file instead",
                f"消息超过了 {limit:,} 字节的上限；请改为上传数据文件",
            )
        await claim.admit(frame)
