"""`make test-memory`: a server with default limits survives hostile JSON under a memory cap."""

from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import orjson
import psutil
import pytest

from tests.deploy.calls import JSON, assert_streams, assert_trains, next_frame, open_stream
from tests.servers import running_server

CAP_BYTES = 3 * 2**30
CALLERS = 8


def repeated(item, megabytes, around=b'{"data":{"x":[%b]}}'):
    return around % b",".join([item] * (megabytes * 10**6 // (len(item) + 1)))


def million_rows():
    x = np.random.default_rng(0).normal(size=(10**6, 2))
    request = {"data": {"x": x, "y": (x[:, 0] > 0).astype(int)}, "max_epochs": 1}
    return orjson.dumps(request, option=orjson.OPT_SERIALIZE_NUMPY)


@pytest.fixture(scope="module")
def capped():
    with running_server() as server:
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))
        with httpx.Client(base_url=server.url, timeout=300, trust_env=False) as client:
            yield client
        assert "MemoryError" not in server.log.read_text()


@pytest.mark.parametrize(
    ("make_body", "status"),
    [
        pytest.param(million_rows, 200, id="honest"),
        pytest.param(lambda: repeated(b"[1]", 60), 413, id="too many rows"),
        pytest.param(lambda: repeated(b"[1]", 22), 422, id="as many rows as fit"),
        pytest.param(lambda: repeated(b"-1", 42, b'{"order":[%b]}'), 422, id="bad values"),
        pytest.param(lambda: repeated(b'"k":0', 6, b"{%b}"), 422, id="unknown keys"),
        pytest.param(lambda: b"[" * 9_000_000, 422, id="nesting"),
        pytest.param(lambda: b" " * 100_000_000, 413, id="too long"),
    ],
)
def test_many_large_bodies_at_once(capped, make_body, status):
    body = make_body()

    def post(_=None):
        return capped.post("/api/v1/train", content=body, headers=JSON).status_code

    with ThreadPoolExecutor(CALLERS) as pool:
        assert set(pool.map(post, range(CALLERS))) <= {status, 503}
    assert post() == status
    assert_trains(capped)


def test_many_large_frames_at_once(capped):
    start = b'{"type":"start","run":1,"request":{"data":{"x":[%b]}}}'
    frame = repeated(b"[1]", 20, start).decode()

    def send(_):
        with open_stream(capped.base_url) as socket:
            socket.send(frame)
            next_frame(socket, "error")
            assert_streams(socket)

    with ThreadPoolExecutor(CALLERS) as pool:
        list(pool.map(send, range(CALLERS)))
