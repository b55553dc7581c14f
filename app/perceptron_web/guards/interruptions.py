"""A clear answer for a request that the server cannot finish, through no fault of the request."""

import asyncio

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from perceptron_web.errors import OUT_OF_MEMORY, STOPPING, error_response


class Interruptions:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        answering = False

        async def send_noting_it(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self.app(scope, receive, send_noting_it)
        # Uvicorn cancels the requests that are left when its time to stop is up.
        except (asyncio.CancelledError, MemoryError) as error:
            if answering:
                raise
            cause = OUT_OF_MEMORY if isinstance(error, MemoryError) else STOPPING
            await error_response(HTTPConnection(scope), 503, "", cause.message)(
                scope, receive, send
            )
