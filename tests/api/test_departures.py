"""Work stops when its client leaves or stops reading, and big jobs leave room for small ones."""

import json
import socket
import time

import httpx
import psutil
import pytest

from tests.api.conftest import open_stream
from tests.api.test_stream import ENDLESS, LI_HANG
from tests.servers import compiled_server


@pytest.fixture(scope="module")
def own():
    with compiled_server(max_jobs=1, work_budget=10**15) as started:
        yield started


def wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_working(server):
    return psutil.Process(server.process.pid).cpu_percent(0.3) > 5


def test_rest_stops_when_its_client_leaves(own):
    body = json.dumps(ENDLESS)
    head = "POST /api/v1/train HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    with socket.create_connection(("127.0.0.1", httpx.URL(own.url).port)) as caller:
        caller.sendall(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        wait_for(lambda: is_working(own))
    wait_for(lambda: not is_working(own))


def test_a_big_job_leaves_room_for_small_ones_and_stops_with_its_socket(own):
    with open_stream(own.url, close_timeout=0) as stream:
        stream.send("start", request=ENDLESS, **{"from": 10**15})
        stream.socket.recv(60)
        assert httpx.post(f"{own.url}/api/v1/train", json=LI_HANG).json()["updates"] == 7
        second = httpx.post(f"{own.url}/api/v1/train", json=ENDLESS, timeout=60)
        assert (second.status_code, second.headers["Retry-After"]) == (503, "2")
    wait_for(lambda: not is_working(own))


def test_a_client_that_never_reads_costs_no_time_and_little_memory(own):
    process = psutil.Process(own.process.pid)
    before = process.memory_info().rss
    with open_stream(own.url, max_queue=1, close_timeout=0) as stream:
        stream.send("start", request=ENDLESS, credit=10**15)
        stream.until("updates")
        wait_for(lambda: not is_working(own))
        assert process.memory_info().rss - before < 100 * 2**20
        # It has given its place back, so another big job can run.
        long = ENDLESS | {"max_epochs": 10_000_000}
        assert httpx.post(f"{own.url}/api/v1/train", json=long, timeout=120).status_code == 200
    assert "Traceback" not in own.log.read_text()
