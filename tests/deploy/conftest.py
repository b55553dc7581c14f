import httpx
import pytest

from tests.browser.conftest import browser, new_lab  # noqa: F401
from tests.servers import running_server

STRICT = {
    "allowed_hosts": "lab.example.edu, *.cs.example.edu",
    "allowed_origins": "https://course.example.edu",
    "frame_ancestors": "https://portal.example.edu",
    "embed_ancestors": "https://slides.example.edu",
    "max_body_bytes": 1_000_000,
    "max_frame_bytes": 500_000,
    "max_upload_bytes": 2_000_000,
    "json_memory_bytes": 1_500_000,
    "body_timeout_seconds": 2,
    "max_sockets": 3,
    "max_jobs": 1,
    "max_trials": 5,
    "metrics": True,
}


@pytest.fixture(scope="session")
def strict_server():
    """A server with small limits and every optional guard setting in use."""
    with running_server(**STRICT) as server:
        yield server


@pytest.fixture
def strict(strict_server):
    with httpx.Client(base_url=strict_server.url, timeout=120, trust_env=False) as client:
        yield client
