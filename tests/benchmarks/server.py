"""The server: throughput beside plain FastAPI, start-up, a lecture hall, and memory."""

import asyncio
import os
import sys
import tempfile
import threading
import time
from functools import partial
from unittest.mock import patch

import httpx
import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

from tests.benchmarks import peers
from tests.benchmarks.harness import Row, best_ms, mnist_files, percentiles
from tests.benchmarks.trainer import HIGH_DIGITS, noisy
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


def lecture_hall():
    images, labels, *_ = mnist_files()
    with compiled_server() as server, httpx.Client(base_url=server.url, timeout=300) as client:
        yield from percentiles(
            "300 sockets, first update, otherwise idle", uvloop.run(hall(server)), 50
        )
        files = {"file": images.read_bytes(), "labels": labels.read_bytes()}
        data = {"id": client.post("/api/v1/datasets", files=files).json()["id"], **HIGH_DIGITS}
        over, statuses = threading.Event(), []

        def train_mnist():
            while not over.is_set():
                answer = client.post("/api/v1/train", json={"data": data, "max_epochs": 300})
                statuses.append(answer.status_code)

        other = threading.Thread(target=train_mnist)
        other.start()
        try:
            waits = uvloop.run(hall(server))
        finally:
            over.set()
            other.join()
        assert set(statuses) == {200}
        yield from percentiles("300 sockets, first update, while MNIST trains", waits, 50)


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
