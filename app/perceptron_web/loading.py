"""Getting a request's data ready on the threads that suit its size."""

from collections.abc import Callable
from typing import TypeVar

from perceptron_lab.training.options import Source, TrainRequest
from perceptron_lab.training.problem import Selection, look_up, select
from perceptron_web.store import DatasetStore
from perceptron_web.workers import SMALL_CELLS, Job

T = TypeVar("T")


def _cells(source: Source | None, part: str, store: DatasetStore) -> int:
    if source is None:
        return 0
    if source.id is not None:
        dataset = look_up(source.id, part, store.get)
        return len(dataset) * len(dataset.columns)
    return len(source.x) * len(source.x[0]) if source.x else 0


async def load(
    job: Job, request: TrainRequest, store: DatasetStore, build: Callable[[Selection], T]
) -> T:
    """Select the request's rows and build something from them."""

    def cells() -> int:
        return _cells(request.data, "data", store) + _cells(request.test, "test", store)

    if request.data.id is None and (request.test is None or request.test.id is None):
        job.cells = cells()
    else:
        job.cells = SMALL_CELLS  # Opening a dataset reads its description from disk.
        job.cells = await job.whole(cells)
    if request.data.one_hot:
        job.cells = max(job.cells, SMALL_CELLS + 1)  # Its width is not known beforehand.
    return await job.whole(lambda: build(select(request.data, request.test, store.get)))
