"""One log line for each request or socket. It names the route, never the address that was asked."""

import sys
import time
from contextlib import nullcontext, suppress

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from perceptron_web.errors import CLIENT_LEFT
from perceptron_web.guards.metrics import Metrics
from perceptron_web.settings import Settings

SOCKET_STATUSES = {"websocket.accept": 101, "websocket.close": 403}


class AccessLog:
    def __init__(self, app: ASGIApp, settings: Settings, metrics: Metrics | None) -> None:
        self.app = app
        self.writes_lines = settings.access_log
        self.metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        began = time.perf_counter()
        status = None

        async def send_noting_status(message: Message) -> None:
            nonlocal status
            status = status or message.get("status") or SOCKET_STATUSES.get(message["type"])
            await send(message)

        try:
            with self.metrics.in_progress(scope["type"]) if self.metrics else nullcontext():
                await self.app(scope, receive, send_noting_status)
        except Exception:
            status = 500
            raise
        finally:
            self._record(scope, status or CLIENT_LEFT, time.perf_counter() - began)

    def _record(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope.get("method", "SOCKET")
        route = getattr(scope.get("route"), "path", "-")
        if self.metrics:
            self.metrics.record(method, route, status, seconds)
        if self.writes_lines:
            now = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime())
            # Written directly: `logging` would cost more than training a small problem does.
            with suppress(OSError):
                sys.stderr.write(f"{now} {method} {route} {status} {seconds * 1000:.1f}ms\n")
