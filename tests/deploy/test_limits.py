import json
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus

from perceptron_web.guards.json_limits import nests_deeper
from tests.deploy.calls import (
    BOOK,
    BOOK_CSV,
    JSON,
    assert_streams,
    assert_trains,
    eventually,
    next_frame,
    open_sockets,
    open_stream,
    refusal,
    start,
    upload_book,
)

TRAIN, UPLOAD = "/api/v1/train", "/api/v1/datasets"
MULTIPART = {"Content-Type": "multipart/form-data; boundary=cut"}
FILE_START = b'--cut\r\nContent-Disposition: form-data; name="file"; filename="a.csv"\r\n\r\n'


def padded_book(size):
    return json.dumps(BOOK).ljust(size).encode()


def unfinished_post(client, path, headers, declared, sent=b""):
    connection = HTTPConnection(client.base_url.host, client.base_url.port, timeout=30)
    connection.request("POST", path, sent, {**headers, "Content-Length": str(declared)})
    return closing(connection)


@pytest.mark.parametrize(
    ("path", "headers", "limit"), [(TRAIN, JSON, 1_000_000), (UPLOAD, MULTIPART, 2_000_000)]
)
class TestBodies:
    def test_declared_size_is_refused_before_the_body(self, strict, path, headers, limit):
        with unfinished_post(strict, path, headers, limit + 1) as connection:
            response = connection.getresponse()
            assert response.status == 413
            assert f"{limit:,}" in json.load(response)["detail"][0]["msg"]

    def test_undeclared_size_is_counted(self, strict, path, headers, limit):
        chunks = iter([FILE_START, *[b"1,2\n" * 10_000] * 60])
        assert f"{limit:,}" in refusal(strict.post(path, content=chunks, headers=headers), 413)
        assert_trains(strict, upload_book(strict))

    def test_a_stalled_body_is_dropped(self, strict, path, headers, limit):
        with unfinished_post(strict, path, headers, limit, FILE_START.ljust(200_000)) as connection:
            assert connection.getresponse().status == 408


def test_json_labelled_as_a_file_gets_no_larger_limit(strict):
    refusal(strict.post(TRAIN, content=padded_book(1_500_000), headers=MULTIPART), 413)


def test_json_that_would_swell_in_memory_is_refused(strict):
    body = {"data": {"x": [[]] * 30_000, "y": []}}
    assert "memory" in refusal(strict.post(TRAIN, json=body), 413)
    files = {**BOOK_CSV, "model": ("model.json", json.dumps({"w": [[]] * 30_000}))}
    assert "memory" in refusal(strict.post("/api/v1/label", files=files), 413)


def test_large_bodies_share_memory_and_small_ones_always_pass(strict):
    def large():
        return strict.post(TRAIN, content=padded_book(200_000), headers=JSON)

    def refused_beside_another():
        with unfinished_post(strict, TRAIN, JSON, 1_000_000, padded_book(999_999)):
            assert_trains(strict)
            return "Retry-After" in large().headers

    # Whichever of the two the server reads last is the one refused.
    eventually(refused_beside_another)
    eventually(lambda: large().status_code == 200)


def test_a_socket_keeps_its_memory_until_it_closes(strict, strict_server):
    def large():
        return strict.post(TRAIN, content=padded_book(300_000), headers=JSON).status_code

    with open_stream(strict_server.url) as socket:
        socket.send(json.dumps({"type": "start", "run": 1, "request": BOOK}).ljust(300_000))
        next_frame(socket, "started")
        assert large() == 503
    eventually(lambda: large() == 200)


@pytest.mark.parametrize("body", ["[" * 17 + "]" * 17, "[" * 100_000, '{"a":' * 5000])
def test_deep_nesting_is_refused(client, server, body):
    assert "nested" in refusal(client.post(TRAIN, content=body, headers=JSON), 422)
    with open_stream(server) as socket:
        socket.send(body)
        assert "nested" in next_frame(socket, "error")["detail"][0]["msg"]
        assert_streams(socket)


def depth(value):
    if isinstance(value, dict):
        value = list(value.values())
    return 1 + max(map(depth, value), default=0) if isinstance(value, list) else 0


TRICKY_TEXT = st.text('[]{}"\\a')


@given(st.recursive(TRICKY_TEXT, lambda part: st.lists(part) | st.dictionaries(TRICKY_TEXT, part)))
def test_nesting_is_measured_exactly_and_ignores_text(value):
    text = json.dumps([value]).encode()
    assert nests_deeper(text, depth(value))
    assert not nests_deeper(text, depth(value) + 1)


def test_a_large_frame_is_refused_and_the_socket_goes_on(strict_server):
    with open_stream(strict_server.url) as socket:
        socket.send("字" * 200_000)
        error = next_frame(socket, "error")
        assert error["run"] is None
        assert "500,000" in error["detail"][0]["msg"]
        assert_streams(socket)


def test_a_far_larger_frame_closes_the_socket_unread(strict_server):
    with open_stream(strict_server.url) as socket, pytest.raises(ConnectionClosed):
        socket.send(" " * 1_000_001)
        socket.recv(30)


def test_sockets_are_limited_and_their_places_come_back(strict_server):
    def all_closed():
        return open_sockets(strict_server) == 0

    eventually(all_closed)
    with ExitStack() as stack:
        sockets = [stack.enter_context(open_stream(strict_server.url)) for _ in range(3)]
        with pytest.raises(InvalidStatus) as caught:
            stack.enter_context(open_stream(strict_server.url))
        assert caught.value.response.status_code == 503
        assert caught.value.response.headers["Retry-After"]
        assert_streams(sockets[-1])
    eventually(all_closed)
    with open_stream(strict_server.url) as socket:
        assert_streams(socket)


def test_trials_are_limited(strict):
    def trials(count):
        return strict.post("/api/v1/trials", json={"request": BOOK, "trials": count})

    assert trials(5).status_code == 200
    assert "at most 5" in refusal(trials(6), 422)


def test_big_jobs_are_limited_and_small_ones_still_run(strict, strict_server):
    def upload():
        return strict.post(UPLOAD, files=BOOK_CSV)

    endless = {"data": {"x": [[0], [0]], "y": [1, -1]}, "order": "random", "max_updates": 10**15}
    with open_stream(strict_server.url) as socket:
        start(socket, {**endless, "trace_every": 10**15})
        # An upload sent any sooner could take the only place from the run.
        while next_frame(socket, "progress")["updates"] == 0:
            pass
        eventually(lambda: "Retry-After" in upload().headers)
        assert_trains(strict)
    eventually(lambda: upload().status_code == 201)
