"""Small real uses of a server, shared by the checks of each way to deploy it."""

import json
import re
import time
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

CHECKOUT = Path(__file__).parents[2]
MANUAL = (CHECKOUT / "docs" / "deployment.md").read_text("utf-8")
BOOK = {"data": {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}}
BOOK_CSV = {"file": ("book.csv", "a,b,label\n3,3,yes\n4,3,yes\n1,1,no\n")}
JSON = {"Content-Type": "application/json"}


def open_stream(url, **options):
    address = f"{str(url).rstrip('/').replace('http', 'ws', 1)}/api/v1/stream"
    return connect(address, proxy=None, compression=None, max_size=None, **options)


def open_sockets(server):
    metrics = httpx.get(f"{server.url}/metrics", trust_env=False).text
    return sum(map(float, re.findall(r'in_progress{type="websocket"} (\S+)', metrics)))


def next_frame(socket, *types):
    while (frame := json.loads(socket.recv(120)))["type"] not in types:
        assert frame["type"] != "error", frame
    return frame


def start(socket, request=BOOK, credit=100):
    socket.send(json.dumps({"type": "start", "run": 1, "request": request, "credit": credit}))


def assert_is_book_result(result):
    assert (result["updates"], result["model"]["w"], result["model"]["b"]) == (7, [1, 1], -3)


def assert_streams(socket):
    start(socket)
    assert_is_book_result(next_frame(socket, "done")["result"])


def assert_trains(client, request=BOOK, **options):
    assert_is_book_result(client.post("/api/v1/train", json=request, **options).json())


def assert_serves_page(client):
    files = re.findall(r'"(static/[^"]+)"', client.get("/").text)
    assert any(name.endswith(".js") for name in files)
    for name in files:
        assert client.get(name).status_code == 200, name


def assert_stops_cleanly(url, terminate):
    with open_stream(url) as socket:
        start(socket, credit=1)
        next_frame(socket, "updates")
        terminate()
        with pytest.raises(ConnectionClosed) as caught:
            next_frame(socket, "done")
    assert caught.value.rcvd.code == 1012  # service restart


def upload_book(client, **options):
    """Uploads the book's example and returns a request that trains on it."""
    response = client.post("/api/v1/datasets", files=BOOK_CSV, **options)
    assert response.status_code == 201, response.text
    return {"data": {"id": response.json()["id"]}}


def refusal(response, status):
    """The message of an error answer, which must have this status and the documented shape."""
    assert response.status_code == status, response.text[:500]
    (error,) = response.json()["detail"]
    assert set(error) == {"loc", "msg", "type"}
    return error["msg"]


def eventually(condition):
    """Waits for something that the server does after it has answered."""
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.02)


def assert_docs_run_an_example(lab):
    lab.page.goto(f"{lab.url}/docs")
    operation = lab.page.locator(".opblock", has=lab.page.locator('[data-path="/api/v1/train"]'))
    operation.locator(".opblock-summary-control").click()
    operation.get_by_role("button", name="Try it out").click()
    operation.get_by_role("button", name="Execute").click()
    expect(operation.locator(".live-responses-table")).to_contain_text('"converged"')


def assert_page_trains(lab):
    lab.open().press("To end")
    lab.says("Converged after 7 updates")
