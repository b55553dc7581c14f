"""Keeps other sites' pages from using the lab through a visitor's browser."""

import re
from fnmatch import fnmatchcase
from functools import lru_cache
from ipaddress import ip_address

from starlette.types import ASGIApp, Receive, Scope, Send

from perceptron_web.guards.refusal import Refusal
from perceptron_web.guards.scopes import header
from perceptron_web.settings import Settings

READING = frozenset({"GET", "HEAD", "OPTIONS"})


def _without_port(authority: str) -> str:
    return re.sub(r":\d+$", "", authority)


def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name.strip("[]")).is_loopback
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")


def _is_same_origin(origin: str, scope: Scope, public_names: set[str]) -> bool:
    # A page on another site can forge none of these headers. Chromium omits this one on sockets.
    if header(scope, b"sec-fetch-site") == "same-origin":
        return True
    authority = origin.partition("://")[2]
    host = header(scope, b"host").lower()
    hosts = {host, header(scope, b"x-forwarded-host").lower()} - {""}
    # A proxy that is not told otherwise sends the address that it connects to.
    if _is_loopback(_without_port(host)):
        hosts |= public_names
    # Proxies often pass the host on without its port.
    return authority in hosts or _without_port(authority) in hosts


class TrustedCallers:
    """Host defeats DNS rebinding; Origin guards what CORS does not: sockets and simple POSTs."""

    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self.app = app
        self.origins = set(settings.allowed_origins)
        self.hosts = settings.allowed_hosts or ([] if _is_loopback(settings.host) else ["*"])
        self.public_names = {name for name in settings.allowed_hosts if not _is_loopback(name)}
        self.knows_host = lru_cache(maxsize=64)(self._knows_host)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        refusal = None if scope["type"] == "lifespan" else self._refusal(scope)
        await (refusal.response(scope) if refusal else self.app)(scope, receive, send)

    def _knows_host(self, host: str) -> bool:
        name = _without_port(host.lower())
        return _is_loopback(name) or any(fnmatchcase(name, known) for known in self.hosts)

    def _refusal(self, scope: Scope) -> Refusal | None:
        if not self.knows_host(header(scope, b"host")):
            return Refusal(
                400,
                "Host",
                "this server does not answer to that name; add it to PERCEPTRON_ALLOWED_HOSTS",
                "本服务器不响应该主机名；请将其加入 PERCEPTRON_ALLOWED_HOSTS",
            )
        origin = header(scope, b"origin").lower()
        if not origin or scope.get("method") in READING:
            return None
        if self.origins & {origin, "*"} or _is_same_origin(origin, scope, self.public_names):
            return None
        return Refusal(
            403,
            "Origin",
            "pages from that origin may not use this server; add it to PERCEPTRON_ALLOWED_ORIGINS",
            "该来源的页面不能使用本服务器；请将其加入 PERCEPTRON_ALLOWED_ORIGINS",
        )
