"""Everything an operator can change. Each field is also a `PERCEPTRON_…` environment variable."""

from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, PositiveInt
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from perceptron_lab.engine.budget import SERVER_BUDGET

MIB = 2**20


def _words(value: object) -> object:
    return value.lower().replace(",", " ").split() if isinstance(value, str) else value


def _prefix(path: str) -> str:
    return f"/{path.strip('/')}".rstrip("/")


Words = Annotated[list[str], NoDecode, BeforeValidator(_words)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="PERCEPTRON_", use_attribute_docstrings=True)

    host: str = "127.0.0.1"
    """The address to listen on."""
    port: int = Field(default=8000, ge=0, le=65535)
    """The port to listen on."""
    data_dir: Path = user_data_path("perceptron-lab", appauthor=False)
    """Where uploads and downloaded datasets are kept."""
    root_path: Annotated[str, AfterValidator(_prefix)] = ""
    """The path prefix that a proxy strips before it passes a request on."""

    uploads: bool = True
    """Whether datasets can be uploaded and deleted."""
    upload_quota_bytes: PositiveInt = 4096 * MIB
    """The disk space that all uploads together may take."""
    max_upload_bytes: PositiveInt = 600 * MIB
    """The largest upload."""
    max_body_bytes: PositiveInt = 64 * MIB
    """The largest JSON body."""
    max_frame_bytes: PositiveInt = 32 * MIB
    """The largest WebSocket message."""
    max_json_depth: PositiveInt = 16
    """The deepest nesting of JSON arrays and objects."""
    json_memory_bytes: PositiveInt = 1536 * MIB
    """The memory that all large JSON bodies and frames in progress may take once parsed."""
    body_timeout_seconds: PositiveFloat = 60
    """How long a large body or an upload may stall."""
    max_sockets: PositiveInt = 1000
    """The most WebSockets open at once."""
    max_jobs: PositiveInt = 32
    """The most big jobs at work at once."""
    run_memory_bytes: PositiveInt = 1024 * MIB
    """The memory for all runs' prepared rows and state, besides one run's."""
    max_trials: PositiveInt = 10_000
    """The most trials in one call."""
    work_budget: PositiveInt = SERVER_BUDGET
    """The multiply-adds that one run may spend."""

    allowed_hosts: Words = []
    """Names that the Host header may hold, besides loopback ones."""
    allowed_origins: Words = []
    """Other sites whose pages may call the API (CORS), open the socket and upload."""
    frame_ancestors: Words = []
    """Other sites that may frame any page."""
    embed_ancestors: Words = ["*"]
    """Other sites that may frame the embed page."""

    access_log: bool = True
    """Whether to log one line for each request."""
    metrics: bool = False
    """Whether to serve Prometheus metrics at /metrics."""
