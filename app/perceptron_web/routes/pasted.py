"""Reading pasted cells. Nothing is stored, so this works with uploads switched off."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import Field

from perceptron_lab.data.pasted import Points, read_pasted
from perceptron_lab.spec.options import Count, Strict
from perceptron_web.errors import ERROR_RESPONSES, language_of
from perceptron_web.routes.json_route import JsonRoute, json_response

router = APIRouter(
    prefix="/api/v1", tags=["datasets"], route_class=JsonRoute, responses=ERROR_RESPONSES
)


class PasteRequest(Strict):
    text: Annotated[str, Field(max_length=2_000_000)]
    width: Annotated[Count, Field(ge=1)] | None = None
    """Require this many features, and then the label. Default: the guesses made for a file."""


@router.post("/points", response_model=Points)
async def points(
    body: Annotated[PasteRequest, Body(examples=[{"text": "3 3 +\n4 3 +\n1 1 -"}])],
    request: Request,
) -> Response:
    """Read text as a file would be read, and give its rows."""

    def read() -> str:
        return read_pasted(body.text, body.width, language_of(request)).model_dump_json()

    return json_response(await request.app.state.workers.heavy(read))
