"""Routes whose JSON body goes straight to pydantic, which reads floats twice as fast as FastAPI."""

from collections.abc import Callable, Coroutine
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.requests import ClientDisconnect

from perceptron_lab.spec.errors import InputError
from perceptron_web.errors import CLIENT_LEFT
from perceptron_web.workers import Job


class JsonRoute(APIRoute):
    """For endpoints that take `(body, request)` and return a `Response`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        endpoint, shape = self.endpoint, get_type_hints(self.endpoint)["body"]

        async def handle(request: Request) -> Response:
            # Other sites' pages can post any other type without asking first.
            if not request.headers.get("content-type", "").lower().startswith("application/json"):
                raise InputError(
                    "",
                    "send JSON with the header Content-Type: application/json",
                    "请发送 JSON，并带上请求头 Content-Type: application/json",
                )
            try:
                body = shape.model_validate_json(await request.body())
            except ValidationError as error:
                found = error.errors(include_url=False, include_input=False)
                raise RequestValidationError(
                    [{**problem, "loc": ("body", *problem["loc"])} for problem in found]
                ) from None
            try:
                response: Response = await endpoint(body, request)
            except ClientDisconnect:
                response = Response(status_code=CLIENT_LEFT)
            return response

        return handle


def job_for(request: Request) -> Job:
    """A job that ends when its client leaves."""
    # The body has been read, so the only message still to come is the disconnection.
    return Job(request.app.state.workers, request.receive)


def json_response(content: bytes | str) -> Response:
    return Response(content, media_type="application/json")
