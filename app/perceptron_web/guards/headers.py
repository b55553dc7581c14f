"""Tells browsers what a page may load and who may frame it."""

import re
from base64 import b64encode
from hashlib import sha256

from starlette.datastructures import QueryParams
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from perceptron_web.guards.scopes import route_path
from perceptron_web.settings import Settings

POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
    "form-action 'self'"
)


def _headers(ancestors: list[str], directive: str = "") -> list[tuple[bytes, bytes]]:
    # A policy's * leaves out pages opened from disk, as slides are. Only no rule at all lets them.
    framing = "" if "*" in ancestors else " ".join(["frame-ancestors 'self'", *ancestors])
    return [
        (
            b"content-security-policy",
            "; ".join(filter(None, [POLICY, directive, framing])).encode(),
        ),
        (b"x-content-type-options", b"nosniff"),
        (b"referrer-policy", b"same-origin"),
    ]


def _allow_inline_scripts(html: bytes) -> str:
    scripts = re.findall(rb"<script>(.*?)</script>", html, re.DOTALL)
    hashes = (f"'sha256-{b64encode(sha256(script).digest()).decode()}'" for script in scripts)
    return " ".join(["script-src 'self'", *hashes])


class SecurityHeaders:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.ancestors = settings.frame_ancestors
        self.usual = _headers(self.ancestors)
        self.embedded = _headers(self.ancestors + settings.embed_ancestors)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        path = route_path(scope)
        if path == "/docs":
            return await self._serve_docs(scope, receive, send)
        is_embed = path == "/" and "embed" in QueryParams(scope["query_string"])
        added = self.embedded if is_embed else self.usual

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
            await send(message)

        return await self.app(scope, receive, send_with_headers)

    async def _serve_docs(self, scope: Scope, receive: Receive, send: Send) -> None:
        """Swagger UI starts from an inline script, so its headers wait for the script's hash."""
        messages: list[Message] = []

        async def hold(message: Message) -> None:
            messages.append(message)

        await self.app(scope, receive, hold)
        start, body = messages
        added = _headers(self.ancestors, _allow_inline_scripts(body["body"]))
        await send({**start, "headers": [*start["headers"], *added]})
        await send(body)
