"""Training over REST: one run, many seeds, or both arithmetics."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response
from pydantic import Field

from perceptron_lab.engine.tasks import Training
from perceptron_lab.models.result import Result, to_json
from perceptron_lab.spec.errors import InputError
from perceptron_lab.spec.options import Count, Flag, Strict, TrainRequest
from perceptron_lab.studies.rounding import Rounding, RoundingResult
from perceptron_lab.studies.trials import Trials, TrialsResult
from perceptron_web.errors import ERROR_RESPONSES, language_of
from perceptron_web.routes.json_route import JsonRoute, job_for, json_response

router = APIRouter(
    prefix="/api/v1", tags=["training"], route_class=JsonRoute, responses=ERROR_RESPONSES
)

LI_HANG = {"data": {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}}
SEPALS = {"data": {"id": "iris", "features": [0, 1], "classes": ["setosa", "versicolor"]}}
XOR = {"data": {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [-1, 1, 1, -1]}}
EXAMPLES = {
    "Li Hang's Example 2.1": LI_HANG | {"trace": True},
    "Iris sepals": SEPALS,
    "XOR with a kernel": XOR | {"kernel": {"name": "polynomial", "degree": 2, "gamma": 1}},
    "Ten digits": {"data": {"id": "digits"}, "test": {"fraction": 0.25}, "max_epochs": 10},
}


class TrialsRequest(Strict):
    request: TrainRequest
    trials: Annotated[Count, Field(ge=1)]
    """How many seeds to try, counting up from the request's own."""
    models: Flag = False
    """Also return each trial's `w` and `b`."""


@router.post("/train", response_model=Result)
async def train(
    body: Annotated[
        TrainRequest, Body(openapi_examples={name: {"value": v} for name, v in EXAMPLES.items()})
    ],
    request: Request,
) -> Response:
    """Train a perceptron, and with `trace` return every update."""
    state = request.app.state
    budget = state.settings.work_budget
    with job_for(request) as job:
        training = await state.loader.load(
            job, body, lambda data: Training(data.problem, body, budget)
        )
        await job.finish(training)
        return json_response(await job.whole(lambda: training.json(language_of(request))))


@router.post("/trials", response_model=TrialsResult)
async def trials(
    body: Annotated[
        TrialsRequest, Body(examples=[{"request": LI_HANG | {"order": "shuffle"}, "trials": 20}])
    ],
    request: Request,
) -> Response:
    """Run one request under many seeds."""
    state = request.app.state
    most, budget = state.settings.max_trials, state.settings.work_budget
    if body.trials > most:
        raise InputError(
            "trials", f"at most {most:,} trials in one call", f"一次最多 {most:,} 次试验"
        )
    with job_for(request) as job:
        task = await state.loader.load(
            job,
            body.request,
            lambda data: Trials(data.selection, body.request, body.trials, body.models, budget),
        )
        await job.finish(task)
        return json_response(await job.whole(lambda: to_json(task.fields())))


@router.post("/rounding", response_model=RoundingResult)
async def rounding(
    body: Annotated[TrainRequest, Body(examples=[SEPALS])], request: Request
) -> Response:
    """Find the first update at which float64 and exact arithmetic part."""
    state = request.app.state
    budget = state.settings.work_budget
    with job_for(request) as job:
        task = await state.loader.load(job, body, lambda data: Rounding(data.problem, body, budget))
        await job.finish(task)
        return json_response(task.result().model_dump_json())
