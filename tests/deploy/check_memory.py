"""`make test-memory`: a server with default limits survives hostile JSON, and a class whose runs
are paused, under a memory cap. With BENCH_MNIST set, the class trains on the real MNIST."""

import json
import os
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import numpy as np
import orjson
import psutil
import pytest

from tests.benchmarks.harness import mnist_files
from tests.data.samples import idx
from tests.deploy.calls import (
    JSON,
    assert_streams,
    assert_trains,
    next_frame,
    open_stream,
    start,
    upload_book,
)
from tests.servers import running_server

CAP_BYTES = 3 * 2**30
USUAL_OPEN_FILES = 1024
CALLERS = 8
STUDENTS, ON_MNIST = 300, 60


def repeated(item, megabytes, around=b'{"data":{"x":[%b]}}'):
    return around % b",".join([item] * (megabytes * 10**6 // (len(item) + 1)))


def million_rows():
    x = np.random.default_rng(0).normal(size=(10**6, 2))
    request = {"data": {"x": x, "y": (x[:, 0] > 0).astype(int)}, "max_epochs": 1}
    return orjson.dumps(request, option=orjson.OPT_SERIALIZE_NUMPY)


@contextmanager
def capped_server():
    with running_server() as server:
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_DATA, (CAP_BYTES, CAP_BYTES))
        process.rlimit(psutil.RLIMIT_NOFILE, (USUAL_OPEN_FILES, USUAL_OPEN_FILES))
        with httpx.Client(base_url=server.url, timeout=300, trust_env=False) as client:
            client.event_hooks["response"] = [refuse_out_of_memory]
            yield client
        assert "Traceback" not in server.log.read_text()
        print(*re.findall(r"VmHWM.*", Path(f"/proc/{process.pid}/status").read_text()))


def refuse_out_of_memory(response):
    assert response.status_code != 503 or b"out of memory" not in response.read()


@pytest.fixture(scope="module")
def capped():
    with capped_server() as client:
        yield client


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


def mnist():
    if "BENCH_MNIST" in os.environ:
        images, labels, *_ = mnist_files()
        return {"file": images.read_bytes(), "labels": labels.read_bytes()}
    random = np.random.default_rng(0)
    images = random.integers(0, 256, (60_000, 28, 28), np.uint8)
    return {"file": idx(images), "labels": idx(random.integers(0, 10, len(images)))}


def table(seed):
    """A few hundred rows with a column of text, which no line separates."""
    random = np.random.default_rng(seed)
    columns = (
        random.normal(size=340).round(2),
        random.choice(["north", "south", "east"], 340),
        random.choice(["yes", "no"], 340),
    )
    return {"file": "\n".join(["size,island,label", *map("{},{},{}".format, *columns)]).encode()}


@pytest.mark.parametrize("shared", [True, False], ids=["the same rows", "a split for each"])
def test_a_paused_class_leaves_room_for_a_newcomer(shared):
    def upload(files):
        return client.post("/api/v1/datasets", files=files).raise_for_status().json()["id"]

    def on_mnist(id, seed):
        request = {"data": {"id": id, "standardize": True}, "order": "shuffle", "seed": seed}
        return request | few_updates | ({} if shared else {"test": {"fraction": 0.2}})

    def train(request):
        return client.post("/api/v1/train", json=request).raise_for_status().json()

    few_updates = {"max_updates": 4, "trace_every": 1}
    with capped_server() as client, ExitStack() as stack:
        pictures = upload(mnist())
        requests = [on_mnist(pictures, seed) for seed in range(ON_MNIST)]
        requests += [
            {"data": {"id": upload(table(seed)), "one_hot": True}, **few_updates}
            for seed in range(STUDENTS - ON_MNIST)
        ]
        sockets = [stack.enter_context(open_stream(client.base_url)) for _ in requests]
        # Everyone presses Play at once.
        for socket, request in zip(sockets, requests, strict=True):
            start(socket, request, credit=1)
        with ThreadPoolExecutor(STUDENTS) as pool:
            list(pool.map(lambda socket: next_frame(socket, "updates"), sockets))

        assert_trains(client, upload_book(client))
        assert train(on_mnist(upload(mnist()), 0))["updates"] == 4

        for seat in (0, 1, ON_MNIST - 1, *range(ON_MNIST, STUDENTS)):
            sockets[seat].send(json.dumps({"type": "credit", "run": 1, "updates": 3}))
            assert next_frame(sockets[seat], "done")["result"] == train(requests[seat])
