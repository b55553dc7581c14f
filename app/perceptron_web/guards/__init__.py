"""What stands between the network and the routes. Each guard is plain ASGI middleware."""

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware

from perceptron_web.guards.access import AccessLog
from perceptron_web.guards.bodies import BodyLimits
from perceptron_web.guards.callers import TrustedCallers
from perceptron_web.guards.headers import SecurityHeaders
from perceptron_web.guards.interruptions import Interruptions
from perceptron_web.guards.json_limits import JsonLimits
from perceptron_web.guards.metrics import Metrics
from perceptron_web.guards.sockets import SocketLimits
from perceptron_web.settings import Settings


def install(app: FastAPI, settings: Settings) -> None:
    """Add the guards, innermost first, so that refusals too get headers and a log line."""
    json_limits = app.state.json_limits = JsonLimits(settings)
    app.add_middleware(BodyLimits, settings, json_limits)
    app.add_middleware(SocketLimits, settings, json_limits)
    app.add_middleware(Interruptions)
    if settings.allowed_origins:
        app.add_middleware(
            CORSMiddleware,
            allow_origins=settings.allowed_origins,
            allow_methods=["GET", "POST", "DELETE"],
            expose_headers=["Retry-After"],
        )
    app.add_middleware(TrustedCallers, settings)
    app.add_middleware(SecurityHeaders, settings)
    metrics = Metrics() if settings.metrics else None
    if metrics:
        app.add_route("/metrics", metrics.serve, include_in_schema=False)
    if metrics or settings.access_log:
        app.add_middleware(AccessLog, settings, metrics)
