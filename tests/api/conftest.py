import json
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect


class Stream:
    """A client of the WebSocket."""

    def __init__(self, socket):
        self.socket = socket

    def send(self, kind, run=1, **fields):
        self.socket.send(json.dumps({"type": kind, "run": run, **fields}))

    def receive(self):
        while (frame := json.loads(self.socket.recv(120)))["type"] == "progress":
            pass
        return frame

    def until(self, *kinds):
        frames = [self.receive()]
        while frames[-1]["type"] not in kinds:
            frames.append(self.receive())
        return frames

    def drain(self):
        """What arrives before the answer to a frame sent now."""
        self.socket.send("?")
        return self.until("error")[:-1]


@contextmanager
def open_stream(url, **options):
    with connect(f"ws{url[4:]}/api/v1/stream", max_size=None, proxy=None, **options) as socket:
        yield Stream(socket)


@pytest.fixture
def stream(server):
    with open_stream(server) as opened:
        yield opened
