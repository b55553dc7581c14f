"""How a guard says no."""

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Scope

from perceptron_lab.spec.errors import Message
from perceptron_web.errors import error_response


class Refusal(Exception):
    def __init__(self, status: int, field: str, en: str, zh: str) -> None:
        super().__init__(en)
        self.status = status
        self.field = field
        self.message = Message(en, zh)

    def response(self, scope: Scope) -> Response:
        return error_response(HTTPConnection(scope), self.status, self.field, self.message)
