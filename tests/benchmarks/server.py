"""The server: throughput beside plain FastAPI, start-up, a lecture hall, and memory."""

import asyncio
import os
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from unittest.mock import patch

import httpx
import numpy as np
import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

from tests.benchmarks import peers
from tests.benchmarks.harness import Row, best_ms, mnist_files, percentiles
from tests.benchmarks.trainer import HIGH_DIGITS, noisy
from tests.deploy.calls import JSON
from tests.servers import compiled_server, running_server

LI_HANG = {"data": {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}}


def placed(rows, seed=0):
    """Points as the page places them: two decimals."""
    x, y = noisy(rows, 2, seed)
    return {"data": {"x": x.round(2).tolist(), "y": y.tolist()}}


def peer_server():
    return running_server((sys.executable, peers.__file__))


def start_frame(request, credit):
    return orjson.dumps({"type": "start", "run": 1, "request": request, "credit": credit}).decode()


async def read_until(socket, *kinds):
    while (kind := orjson.loads(await socket.recv())["type"]) not in kinds:
        assert kind != "error"
    return kind


def stream_rate():
    async def deliver(server, updates):
        async with connect(server.stream_url, max_size=None, proxy=None) as socket:
            await socket.send(start_frame(placed(100) | {"max_updates": updates}, updates))
            await read_until(socket, "done")

    counts = (1_000_000, 20_000)
    with compiled_server() as ours, peer_server() as theirs:
        calls = [
            lambda s=s, n=n: uvloop.run(deliver(s, n))
            for s, n in zip((ours, theirs), counts, strict=True)
        ]
        rates = [1000 * count / ms for count, ms in zip(counts, best_ms(*calls), strict=True)]
    yield Row("updates streamed, 100 points", rates[0], "/s", "send_json for each", rates[1], 50)


def request_rate():
    callers, each = 8, 500

    # Raw sockets, because an HTTP library would be slower than either server.
    async def call(server, body):
        reader, writer = await asyncio.open_connection("127.0.0.1", httpx.URL(server.url).port)
        head = "POST /api/v1/train HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json"
        for _ in range(each):
            writer.write(f"{head}\r\nContent-Length: {len(body)}\r\n\r\n".encode() + body)
            headers = await reader.readuntil(b"\r\n\r\n")
            assert headers.startswith(b"HTTP/1.1 200")
            await reader.readexactly(int(headers.split(b"content-length: ")[1].split()[0]))
        writer.close()

    async def load(server, body):
        await asyncio.gather(*(call(server, body) for _ in range(callers)))

    with compiled_server() as ours, peer_server() as theirs:
        for name, request in (
            ("3 points", LI_HANG),
            ("100 points, 10 epochs", placed(100) | {"max_epochs": 10}),
        ):
            body = orjson.dumps(request)
            times = best_ms(*(lambda s=s, b=body: uvloop.run(load(s, b)) for s in (ours, theirs)))
            rate, peer = (1000 * callers * each / ms for ms in times)
            yield Row(f"/train requests, {name}", rate, "/s", "FastAPI echo", peer, 0.5)


def start_up():
    def start():
        began = time.perf_counter()
        with running_server() as server:
            httpx.post(f"{server.url}/api/v1/train", json=LI_HANG).raise_for_status()
            return time.perf_counter() - began

    with compiled_server():
        pass
    yield Row("normal start to first answer", min(start() for _ in range(3)), "s", target=3)
    with tempfile.TemporaryDirectory() as empty, patch.dict(os.environ, NUMBA_CACHE_DIR=empty):
        yield Row("first start ever to first answer", start(), "s", target=15)


async def hall(server, students=300, seconds=10):
    """Each student starts a run a second; returns the waits for the first update, in ms."""
    waits, opening = [], time.perf_counter() + 2

    async def student(seat):
        frame = start_frame(placed(30, seat), 500)
        async with connect(server.stream_url, proxy=None) as socket:
            for second in range(seconds):
                due = opening + second + seat / students
                await asyncio.sleep(due - time.perf_counter())
                await socket.send(frame.replace('"run":1', f'"run":{second}'))
                await read_until(socket, "started")
                await read_until(socket, "updates")
                waits.append(1000 * (time.perf_counter() - due))

    await asyncio.gather(*map(student, range(students)))
    return waits


@contextmanager
def kept_busy(server, path, body, callers):
    """While the block lasts, so many callers each post `body` again and again."""
    content = orjson.dumps(body, option=orjson.OPT_SERIALIZE_NUMPY)
    over = threading.Event()

    def call():
        with httpx.Client(base_url=server.url, headers=JSON, timeout=300) as client:
            while not over.is_set():
                client.post(f"/api/v1/{path}", content=content).raise_for_status()

    with ThreadPoolExecutor(callers) as pool:
        calls = [pool.submit(call) for _ in range(callers)]
        try:
            yield
        finally:
            over.set()
    for ended in calls:
        ended.result()


def lecture_hall():
    images, labels, *_ = mnist_files()
    with compiled_server() as server, httpx.Client(base_url=server.url, timeout=300) as client:
        yield from percentiles(
            "300 sockets, first update, otherwise idle", uvloop.run(hall(server)), 50
        )
        files = {"file": images.read_bytes(), "labels": labels.read_bytes()}
        data = {"id": client.post("/api/v1/datasets", files=files).json()["id"], **HIGH_DIGITS}
        with kept_busy(server, "train", {"data": data, "max_epochs": 300}, 1):
            waits = uvloop.run(hall(server))
        yield from percentiles("300 sockets, first update, while MNIST trains", waits, 50)


def studies():
    """Work that keeps a server busy: its name, its path and its body."""

    def hard_to_prove(rows, width):
        """Columns of very different sizes defeat floats, so whole numbers work for a second."""
        x, _ = noisy(rows, width)
        return {"data": {"x": x * np.logspace(-8, 8, width), "y": np.sign(x.sum(axis=1))}}

    yield "analyses of 2,000×31", "analyze", hard_to_prove(2000, 31)
    yield "analyses of 100×24", "analyze", hard_to_prove(100, 24)
    yield "runs of 2,000×31 without limits", "train", hard_to_prove(2000, 31)
    shuffled = placed(500) | {"order": "random", "keep": "pocket", "max_updates": 500}
    yield "sets of 1,000 trials", "trials", {"request": shuffled, "trials": 1000}
    yield "rounding studies", "rounding", placed(2000) | {"max_epochs": 20_000}


def small_run_waits(server, seconds=5):
    """From request to result, in ms. Some of these runs end in a proof that no line exists."""
    three = {"data": {"x": [[0], [1], [2]], "y": [1, -1, 1]}}
    digits = {"data": {"id": "digits", "positive": [0]}}
    requests = cycle([LI_HANG, three, placed(60), digits])
    waits, end = [], time.perf_counter() + seconds
    with httpx.Client(base_url=server.url, timeout=300) as client:
        while (began := time.perf_counter()) < end:
            client.post("/api/v1/train", json=next(requests)).raise_for_status()
            waits.append(1000 * (time.perf_counter() - began))
            time.sleep(0.02)
    return waits


def beside_studies():
    with compiled_server() as server:
        for name, path, body in studies():
            with kept_busy(server, path, body, 8):
                waits = small_run_waits(server)
            yield from percentiles(f"small runs beside eight {name}", waits, 50)


def memory():
    async def reconnect(server, times):
        for run in range(times):
            async with connect(server.stream_url, proxy=None) as socket:
                await socket.send(start_frame(placed(30, run) | {"max_epochs": 50}, 100))
                await read_until(socket, "updates")

    with compiled_server() as server:
        process, visit = psutil.Process(server.process.pid), partial(reconnect, server)
        uvloop.run(visit(1000))
        before = process.memory_info().rss
        uvloop.run(visit(10_000))
        yield Row(
            "growth over 10,000 runs and reconnects",
            (process.memory_info().rss - before) / 1e6,
            "MB",
            target=5,
        )
