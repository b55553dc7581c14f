"""Separability, margins and the convergence bound."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from perceptron_lab.geometry.report import Analysis
from perceptron_lab.geometry.request import AnalyzeRequest, analyze_problem
from perceptron_lab.spec.options import TrainRequest
from perceptron_web.errors import ERROR_RESPONSES
from perceptron_web.routes.json_route import JsonRoute, job_for, json_response
from perceptron_web.routes.training import LI_HANG

router = APIRouter(
    prefix="/api/v1", tags=["analysis"], route_class=JsonRoute, responses=ERROR_RESPONSES
)


@router.post("/analyze", response_model=Analysis)
async def analyze(
    body: Annotated[AnalyzeRequest, Body(examples=[LI_HANG | {"logistic": True}])], request: Request
) -> Response:
    """Whether a line separates two classes: by what margin if so, and why not otherwise."""
    run = TrainRequest(data=body.data, test=body.test, seed=body.seed)
    with job_for(request) as job:
        problem = await request.app.state.loader.load(job, run, lambda data: data.problem)
        return json_response(
            await job.analysis(lambda: analyze_problem(problem, body).model_dump_json())
        )
