"""The guided lessons, for the page."""

from fastapi import APIRouter, Request

from perceptron_web.errors import ERROR_RESPONSES
from perceptron_web.lessons.library import Listing, Prepared, listings, prepared

router = APIRouter(prefix="/api/v1/lessons", tags=["lessons"])


@router.get("")
def list_lessons() -> list[Listing]:
    """The lessons, in teaching order."""
    return listings()


@router.get("/{id}", responses=ERROR_RESPONSES, response_model_exclude_unset=True)
async def get_lesson(id: str, request: Request) -> Prepared:
    """A lesson in both languages, with its numbers and answers worked out by the trainer."""
    lesson: Prepared = await request.app.state.workers.heavy(prepared, id)
    return lesson
