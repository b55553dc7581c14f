"""`perceptron-lab serve` and `perceptron-lab compile`."""

import argparse
import errno
import gc
import logging
import socket
import sys
import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Any

from perceptron_lab.spec.errors import InputError
from perceptron_web.readiness import Readiness
from perceptron_web.settings import Settings

if TYPE_CHECKING:
    import uvicorn

SECONDS_TO_FINISH = 3
IDLE_SECONDS = 7
"""httpx reuses a connection for 5 s, and loses its request if we close just then. Much longer,
and the idle connections of a class's browsers would use up the file descriptors."""


def add_parser(subparsers: Any) -> None:
    parser = subparsers.add_parser("serve", help="start the server and open the page (the default)")
    parser.add_argument("--host", help="the address to listen on (default: 127.0.0.1)")
    parser.add_argument("--port", type=int, help="the port to listen on (default: 8000)")
    parser.add_argument("--data-dir", type=Path, help="where uploads are kept")
    parser.add_argument("--no-browser", action="store_true", help="do not open the page")
    parser.set_defaults(run=serve)
    ahead = subparsers.add_parser("compile", help="compile the loops now, not at the first start")
    ahead.set_defaults(run=lambda _: Readiness().warm_up())


def serve(arguments: argparse.Namespace) -> None:
    flags = {name: getattr(arguments, name) for name in ("host", "port", "data_dir")}
    settings = Settings(**{name: value for name, value in flags.items() if value is not None})
    server, listener, url = make_server(settings)
    print(f"Perceptron Lab is at {url}", flush=True)
    if not arguments.no_browser:
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    server.run([listener])


def make_server(settings: Settings) -> tuple["uvicorn.Server", socket.socket, str]:
    """A server that is ready to run, the socket to run it on, and its address."""
    # The other commands start faster without the server's libraries.
    import uvicorn

    from perceptron_web.app import create_app

    config = uvicorn.Config(
        create_app(settings),
        host=settings.host,
        port=settings.port,
        root_path=settings.root_path,
        log_level="warning",
        access_log=False,
        # Deflate costs more time than it saves on these frames.
        ws_per_message_deflate=False,
        # The guard answers a frame just past the limit; one far past it closes the socket unread.
        ws_max_size=2 * settings.max_frame_bytes,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=SECONDS_TO_FINISH,
    )
    # Some of the lessons' runs fail on purpose, and their advice is not for the operator.
    logging.getLogger("perceptron_lab").setLevel(logging.ERROR)
    # A million inline rows are a million lists; by default, collecting them triples the parse.
    gc.set_threshold(50_000, 50, 100)
    # A small run gives up the GIL many times, and beside a proof would wait 5 ms for it each time.
    sys.setswitchinterval(0.0002)
    listener = _listen(settings.host, settings.port, config.backlog)
    host, port = listener.getsockname()[:2]
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    url = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
    return uvicorn.Server(config), listener, url


def _listen(host: str, port: int, backlog: int) -> socket.socket:
    """Uvicorn would set SO_REUSEADDR, with which Windows lets two servers share a port."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server(
            (host, port), family=family, backlog=backlog, dualstack_ipv6=host == "::"
        )
    except OSError as error:
        # Windows reports a port that is reserved, or held exclusively, as forbidden.
        if error.errno not in (errno.EADDRINUSE, errno.EACCES):
            raise
        raise InputError(
            "--port",
            f"port {port} is in use or reserved; stop what uses it, or choose another",
            f"端口 {port} 已被占用或保留；请停止占用它的程序，或换一个端口",
        ) from None
    # Asyncio sends small frames without delay only on sockets that name their protocol.
    return socket.socket(proto=socket.IPPROTO_TCP, fileno=listener.detach())
