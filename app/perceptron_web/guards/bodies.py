"""Limits on request bodies: JSON is read whole and judged, uploads are counted as they stream."""

import asyncio
from contextlib import suppress

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from perceptron_web.guards.json_limits import SMALL_BYTES, Claim, JsonLimits
from perceptron_web.guards.refusal import Refusal
from perceptron_web.guards.scopes import header, route_path
from perceptron_web.settings import Settings

UPLOAD_PATHS = ("/api/v1/datasets", "/api/v1/label")


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Refusal(
            413,
            "",
            f"the request is larger than the limit of {limit:,} bytes",
            f"请求超过了 {limit:,} 字节的上限",
        )


def _declared_size(scope: Scope) -> int:
    return int(header(scope, b"content-length") or 0)


class BodyLimits:
    def __init__(self, app: ASGIApp, settings: Settings, json_limits: JsonLimits) -> None:
        self.app = app
        self.settings = settings
        self.json_limits = json_limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST":  # no other route reads a body
            return await self.app(scope, receive, send)
        serve = self._serve_upload if route_path(scope) in UPLOAD_PATHS else self._serve_json
        try:
            await serve(scope, receive, send)
        except Refusal as refusal:
            await refusal.response(scope)(scope, receive, send)
        except ClientDisconnect:
            pass

    async def _serve_json(self, scope: Scope, receive: Receive, send: Send) -> None:
        _check_size(_declared_size(scope), self.settings.max_body_bytes)
        with Claim(self.json_limits) as claim:
            body = await self._read(receive, claim)
            await claim.admit(body)
            unread = [{"type": "http.request", "body": body}]

            async def replay() -> Message:
                return unread.pop() if unread else await receive()

            await self.app(scope, replay, send)

    async def _read(self, receive: Receive, claim: Claim) -> bytes:
        chunks, size, more = [], 0, True
        while more:
            # Only a client that holds shared memory is worth the cost of a timer.
            message = await (self._receive_in_time(receive) if claim.size else receive())
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            chunks.append(message["body"])
            size += len(message["body"])
            more = message["more_body"]
            _check_size(size, self.settings.max_body_bytes)
            if size > SMALL_BYTES:
                claim.grow_to(size)
        return b"".join(chunks)

    async def _receive_in_time(self, receive: Receive) -> Message:
        seconds = self.settings.body_timeout_seconds
        try:
            return await asyncio.wait_for(receive(), seconds)
        except TimeoutError:
            raise Refusal(
                408,
                "",
                f"no more of the request arrived for {seconds:g} seconds",
                f"已有 {seconds:g} 秒未收到请求的后续内容",
            ) from None

    async def _serve_upload(self, scope: Scope, receive: Receive, send: Send) -> None:
        limit = self.settings.max_upload_bytes
        _check_size(_declared_size(scope), limit)
        size, complete = 0, False
        refusal: Refusal | None = None

        # To the route a refused upload looks like a client that left, so it cleans up as usual.
        async def counted_receive() -> Message:
            nonlocal size, complete, refusal
            if complete:
                return await receive()
            try:
                message = await self._receive_in_time(receive)
                size += len(message.get("body", b""))
                _check_size(size, limit)
            except Refusal as error:
                refusal = error
                return {"type": "http.disconnect"}
            complete = not message.get("more_body")
            return message

        async def send_unless_refused(message: Message) -> None:
            if refusal is None:
                await send(message)

        with suppress(ClientDisconnect):
            await self.app(scope, counted_receive, send_unless_refused)
        if refusal:
            raise refusal
