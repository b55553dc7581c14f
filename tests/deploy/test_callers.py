import pytest
from websockets.exceptions import InvalidStatus

from tests.deploy.calls import (
    BOOK_CSV,
    assert_streams,
    assert_trains,
    open_stream,
    refusal,
    upload_book,
)

COURSE = "https://course.example.edu"
STRANGER = "https://stranger.example"


@pytest.mark.parametrize("host", ["localhost", "LOCALHOST:9", "127.0.0.2:80", "[::1]:8000"])
def test_loopback_names_are_answered(client, host):
    assert_trains(client, headers={"Host": host})


@pytest.mark.parametrize("host", ["stranger.example", "localhost.stranger.example", "127.0.0.1.a"])
def test_other_names_are_refused_on_loopback(client, host):
    response = client.get("/healthz", headers={"Host": host, "X-Forwarded-Host": "localhost"})
    assert "PERCEPTRON_ALLOWED_HOSTS" in refusal(response, 400)


def test_listed_names_are_answered(strict):
    assert_trains(strict, headers={"Host": "lab.example.edu:8443"})
    assert_trains(strict, headers={"Host": "ml.cs.example.edu"})
    refusal(strict.get("/healthz", headers={"Host": "example.edu"}), 400)


@pytest.mark.parametrize("origin", [STRANGER, "null", "http://127.0.0.1:1", "http://127.0.0.1"])
def test_another_origin_cannot_open_the_socket(server, origin):
    with pytest.raises(InvalidStatus) as caught:
        open_stream(server, origin=origin)
    assert caught.value.response.status_code == 403
    assert b"PERCEPTRON_ALLOWED_ORIGINS" in caught.value.response.body


def test_another_origin_can_neither_upload_nor_delete(client, server):
    request = upload_book(client, headers={"Origin": server})
    stranger = {"Origin": STRANGER, "Accept-Language": "zh-CN"}
    assert "来源" in refusal(client.post("/api/v1/datasets", files=BOOK_CSV, headers=stranger), 403)
    refusal(client.delete(f"/api/v1/datasets/{request['data']['id']}", headers=stranger), 403)
    assert_trains(client, request)


def test_own_and_listed_origins_open_the_socket(server, strict_server):
    for url, origin in [(server, server), (server, None), (strict_server.url, COURSE)]:
        with open_stream(url, origin=origin) as socket:
            assert_streams(socket)


@pytest.mark.parametrize(
    "from_proxy",
    [
        {"Host": "lab.example.edu:8443"},
        {"Host": "lab.example.edu"},
        {"X-Forwarded-Host": "lab.example.edu:8443"},
        {"Sec-Fetch-Site": "same-origin"},
    ],
)
def test_own_origin_passes_behind_a_proxy(strict, from_proxy):
    assert_trains(strict, headers={"Origin": "https://lab.example.edu:8443", **from_proxy})


def test_the_socket_opens_behind_a_proxy_that_hides_the_host(strict_server):
    """As from Chromium, with no Sec-Fetch-Site. A wildcard covers other people's sites too."""
    with open_stream(strict_server.url, origin="https://lab.example.edu") as socket:
        assert_streams(socket)
    for origin in ("https://ml.cs.example.edu", "http://localhost:1", STRANGER):
        with pytest.raises(InvalidStatus, match="403"):
            open_stream(strict_server.url, origin=origin)


def test_cors_is_only_for_listed_origins(client, strict):
    def allowed(client, origin):
        asking = {
            "Origin": origin,
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "content-type",
        }
        response = client.options("/api/v1/train", headers=asking)
        return response.is_success and response.headers["Access-Control-Allow-Origin"]

    assert allowed(strict, COURSE) == COURSE
    assert not allowed(strict, STRANGER)
    assert not allowed(client, COURSE)
