"""Prometheus metrics of one server process."""

from contextlib import AbstractContextManager

from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from starlette.requests import Request
from starlette.responses import Response


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "perceptron_requests",
            "Finished requests and sockets",
            ["method", "route", "status"],
            registry=registry,
        )
        self.seconds = Histogram(
            "perceptron_request_seconds",
            "How long a request took, or a socket stayed open",
            ["route"],
            registry=registry,
        )
        self.open = Gauge(
            "perceptron_in_progress", "Requests and sockets open now", ["type"], registry=registry
        )

    def in_progress(self, scope_type: str) -> AbstractContextManager[None]:
        return self.open.labels(scope_type).track_inprogress()

    def record(self, method: str, route: str, status: int, seconds: float) -> None:
        self.requests.labels(method, route, status).inc()
        self.seconds.labels(route).observe(seconds)

    async def serve(self, request: Request) -> Response:
        return Response(generate_latest(self.registry), media_type=CONTENT_TYPE_LATEST)
