"""A run as a standalone NumPy script."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from perceptron_lab.data.problem import Problem
from perceptron_lab.engine.tasks import Training
from perceptron_lab.spec.options import Strict, TrainRequest
from perceptron_lab.studies.scripts.writing import check_size, write_script
from perceptron_web.errors import ERROR_RESPONSES, language_of
from perceptron_web.loading import Prepared
from perceptron_web.routes.json_route import JsonRoute, job_for, json_response
from perceptron_web.routes.training import LI_HANG
from perceptron_web.workers import SMALL_CELLS

router = APIRouter(
    prefix="/api/v1", tags=["training"], route_class=JsonRoute, responses=ERROR_RESPONSES
)


class Script(Strict):
    script: str
    """Python source that holds the data, repeats the run and prints each update."""


@router.post("/script", response_model=Script)
async def script(
    body: Annotated[TrainRequest, Body(examples=[LI_HANG])], request: Request
) -> Response:
    """Write a run as a NumPy script, with comments in the caller's language."""
    state, options = request.app.state, body.model_copy(update={"trace": False})

    def begin(data: Prepared) -> tuple[Problem, Training]:
        check_size(data.problem)
        return data.problem, Training(data.problem, options, state.settings.work_budget)

    def write() -> str:
        text = write_script(problem, options, training.result(), language_of(request))
        return Script(script=text).model_dump_json()

    with job_for(request) as job:
        problem, training = await state.loader.load(job, options, begin)
        await job.finish(training)
        job.cells = max(job.cells, SMALL_CELLS)  # Templates take too long for the event loop.
        return json_response(await job.whole(write))
