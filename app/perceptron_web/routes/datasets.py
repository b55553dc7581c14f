"""Upload, describe and delete datasets, and label a whole file."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, File, Form, Request, Response, UploadFile
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from fastapi.responses import StreamingResponse
from fastapi.routing import APIRoute
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from perceptron_lab.data.description import Description, describe
from perceptron_lab.data.files.reading import read
from perceptron_lab.models.labelled_file import label_file
from perceptron_lab.models.model import Model
from perceptron_lab.spec.errors import InputError, Language, Message, TooLargeError
from perceptron_web.errors import ERROR_RESPONSES, error_response, language_of
from perceptron_web.guards.json_limits import Claim
from perceptron_web.shelf import disk_errors
from perceptron_web.store import TEST_SETS, DatasetStore

_SWITCHED_OFF = Message("uploads are switched off on this server", "此服务器已关闭上传功能")
_MOST_EARLIER = 20

Encoding = Annotated[
    str | None, Form(description="The text's encoding, such as big5. Default: found from the text.")
]


class _UploadRoute(APIRoute):
    """Wraps the parsing of the form too: it must not start when uploads are off, and it is the
    first thing to meet a full disk."""

    def get_route_handler(self) -> Callable[[Request], Any]:
        handle: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

        async def guarded(request: Request) -> Response:
            if request.method == "GET":
                return await handle(request)
            if not request.app.state.settings.uploads:
                return error_response(request, 403, "file", _SWITCHED_OFF)
            with disk_errors():
                if request.method == "POST":
                    await _parse_form(request)
                return await handle(request)

        return guarded


async def _parse_form(request: Request) -> None:
    """The request keeps the form, so FastAPI finds it parsed under these limits."""
    largest_model = request.app.state.settings.max_body_bytes
    try:
        await request.form(max_files=2, max_fields=3, max_part_size=largest_model)
    except (HTTPException, ValueError, LookupError) as error:
        cause = getattr(error, "detail", error)
        raise InputError(
            "file", f"the form cannot be read: {cause}", f"无法读取表单：{cause}"
        ) from None


router = APIRouter(
    prefix="/api/v1",
    tags=["datasets"],
    route_class=_UploadRoute,
    responses={**ERROR_RESPONSES, 507: {**ERROR_RESPONSES[422], "description": "The disk failed"}},
)


def _describe(store: DatasetStore, id: str, language: Language) -> Description:
    return describe(store.get(id), id, language, TEST_SETS.get(id))


async def _model_text(part: UploadFile | str, most: int) -> bytes:
    text = part.encode(errors="replace") if isinstance(part, str) else await part.read(most + 1)
    if len(text) > most:
        raise TooLargeError(
            "model", f"it is larger than the limit of {most:,} bytes", f"超过了 {most:,} 字节的上限"
        )
    return text


def _read_model(text: bytes) -> Model:
    try:
        return Model.model_validate_json(text)
    except ValidationError as error:
        first = error.errors(include_input=False)[0]
        raise RequestValidationError([{**first, "loc": ("body", "model", *first["loc"])}]) from None


@router.get("/datasets")
def list_datasets(request: Request) -> list[Description]:
    """The built-in datasets, and MNIST once it has been fetched. Uploads are never listed."""
    store = request.app.state.datasets
    return [_describe(store, id, language_of(request)) for id in store.public_ids()]


@router.post("/datasets", status_code=201)
async def upload_dataset(
    request: Request,
    file: Annotated[UploadFile, File(description="A data file in any format that is read.")],
    labels: Annotated[UploadFile | None, File(description="Its labels, if apart.")] = None,
    encoding: Encoding = None,
    earlier: Annotated[
        str,
        Form(
            description="Ids of your own uploads, with spaces between. If one holds the same "
            "data, it is the answer, and nothing new is stored.",
            max_length=33 * _MOST_EARLIER,
        ),
    ] = "",
) -> Description:
    """Store a file. Its id is the only key to it."""
    store: DatasetStore = request.app.state.datasets

    def read_and_store() -> Description:
        dataset = read(file.file, labels.file if labels and labels.size else None, encoding)
        id = store.add(dataset, earlier.split())
        return _describe(store, id, language_of(request))

    description: Description = await request.app.state.workers.heavy(read_and_store)
    # Whoever cancelled will never learn the id, so nobody could ever delete it.
    if description.id not in earlier and await request.is_disconnected():
        await run_in_threadpool(store.delete, description.id)
    return description


@router.get("/datasets/{id}")
def get_dataset(request: Request, id: str) -> Description:
    return _describe(request.app.state.datasets, id, language_of(request))


@router.delete("/datasets/{id}", status_code=204, response_class=Response)
def delete_dataset(request: Request, id: str) -> None:
    request.app.state.datasets.delete(id)


@router.post(
    "/label",
    response_class=StreamingResponse,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def label(
    request: Request,
    file: Annotated[UploadFile, File(description="Rows to label. They need no label column.")],
    model: Annotated[UploadFile | str, File(description="A model's JSON, as text or as a file.")],
    encoding: Encoding = None,
) -> StreamingResponse:
    """The file's rows as CSV, with the model's prediction in a last column. Nothing is stored."""
    state = request.app.state
    text = await _model_text(model, state.settings.max_body_bytes)
    with Claim(state.json_limits) as claim:
        await claim.admit(text)
        lines = await state.workers.heavy(
            lambda: label_file(_read_model(text), file.file, encoding)
        )
    return StreamingResponse(
        lines,
        media_type="text/csv",
        headers={"Content-Disposition": 'attachment; filename="predictions.csv"'},
    )
