"""Whether the server can train."""

from typing import Literal

from fastapi import APIRouter, Request

from perceptron_lab.spec.options import Strict
from perceptron_web.errors import ERROR_RESPONSES, BusyError

router = APIRouter(tags=["server"], responses=ERROR_RESPONSES)


class Health(Strict):
    status: Literal["ok"]
    compiled: bool
    """False while the rarer loops are still being compiled in the background."""


@router.get("/healthz")
async def health(request: Request) -> Health:
    readiness = request.app.state.workers.readiness
    if not readiness.can_train:
        raise BusyError("", "the training loop is being compiled", "正在编译训练循环")
    return Health(status="ok", compiled=readiness.all_compiled)
