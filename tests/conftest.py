import httpx
import pytest
from hypothesis import HealthCheck, settings

from tests.servers import running_server

# No deadlines: the first example may compile a loop. `--hypothesis-profile=fuzz` searches longer.
UNTIMED = {"deadline": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", derandomize=True, max_examples=60, **UNTIMED)
settings.register_profile("fuzz", derandomize=False, max_examples=5000, **UNTIMED)
settings.load_profile("quick")


def pytest_make_parametrize_id(val, argname):
    """A file is no name for a test: an archive holds the time, and workers must agree on names."""
    return argname if isinstance(val, bytes) or (isinstance(val, str) and len(val) > 80) else None


@pytest.fixture(scope="session")
def server():
    """The base URL of a real server with default settings."""
    with running_server() as started:
        yield started.url


@pytest.fixture(scope="session")
def client(server):
    with httpx.Client(base_url=server, timeout=120, trust_env=False) as session:
        yield session
