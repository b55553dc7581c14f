"""Reading an ASGI scope without the cost of building a request."""

from starlette.types import Scope


def header(scope: Scope, name: bytes) -> str:
    """The value of the header with this lower-case name, or "" without one."""
    headers: list[tuple[bytes, bytes]] = scope["headers"]
    for key, value in headers:
        if key == name:
            return value.decode("latin-1")
    return ""


def route_path(scope: Scope) -> str:
    """The path below the prefix that the lab is served under."""
    path: str = scope["path"]
    return path.removeprefix(scope["root_path"])
