"""A call that the server cannot finish gets its reason, not a bare 500."""

import sys
from concurrent.futures import ThreadPoolExecutor

import httpx
import numpy as np
import psutil
import pytest

from tests.api.test_stream import ENDLESS
from tests.data.samples import idx
from tests.deploy.calls import (
    assert_streams,
    assert_trains,
    eventually,
    next_frame,
    open_stream,
    refusal,
    start,
)
from tests.servers import compiled_server, running_server


def test_sigterm_during_a_run_asks_to_send_it_again():
    def in_progress():
        return 'in_progress{type="http"} 2.0' in client.get("/metrics").text

    with (
        running_server(metrics=True, work_budget=10**15) as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client,
        ThreadPoolExecutor() as pool,
    ):
        call = pool.submit(client.post, "/api/v1/train", json=ENDLESS)
        eventually(in_progress)
        server.process.terminate()
        assert "send it again" in refusal(call.result(), 503)
        assert call.result().headers["Retry-After"]
        assert server.process.wait(30) in (0, -15)
        assert "Traceback" not in server.log.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="caps another process's memory")
def test_running_out_of_memory_is_named_and_the_server_goes_on():
    random = np.random.default_rng(0)
    images = random.integers(0, 256, (50_000, 28, 28), np.uint8)
    files = {"file": idx(images), "labels": idx(random.integers(0, 2, len(images)))}
    with (
        compiled_server() as server,
        httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client,
    ):
        id = client.post("/api/v1/datasets", files=files).json()["id"]
        process = psutil.Process(server.process.pid)
        cap = process.memory_info().data + 4 * images.size  # Half of what floats would take.
        process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
        request = {"data": {"id": id, "standardize": True}}
        assert "out of memory" in refusal(client.post("/api/v1/train", json=request), 503)
        chinese = client.post("/api/v1/analyze", json=request, headers={"Accept-Language": "zh"})
        assert "内存不足" in refusal(chinese, 503)
        with open_stream(server.url) as socket:
            start(socket, request)
            assert "out of memory" in next_frame(socket, "error")["detail"][0]["msg"]
            assert_streams(socket)
        assert_trains(client)
        assert "Traceback" not in server.log.read_text()
