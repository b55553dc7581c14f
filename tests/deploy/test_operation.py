"""What an operator sees: the settings, the log, the metrics and a clean stop."""

import json
import re
import time
from http.client import HTTPConnection

import httpx
from prometheus_client.parser import text_string_to_metric_families

from perceptron_web.settings import Settings
from tests.deploy.calls import (
    MANUAL,
    assert_stops_cleanly,
    assert_streams,
    assert_trains,
    eventually,
    open_stream,
    upload_book,
)
from tests.servers import running_server


def test_the_manual_lists_every_setting_with_its_default():
    rows = dict(re.findall(r"^\| `PERCEPTRON_(\w+)` \| (.*?) \|", MANUAL, re.M))
    assert set(rows) == {name.upper() for name in Settings.model_fields}
    del rows["DATA_DIR"]  # depends on the user
    documented = Settings(
        **{name.lower(): text.strip("`").replace("empty", "") for name, text in rows.items()}
    )
    for name in map(str.lower, rows):
        assert getattr(documented, name) == Settings.model_fields[name].default, name


def test_the_log_has_a_line_for_each_request_and_no_user_data():
    def logged():
        return re.findall(r"^\S+Z (.+) [\d.]+ms$", server.log.read_text(), re.M)

    with running_server() as server, httpx.Client(base_url=server.url, timeout=120) as client:
        eventually(lambda: "GET /healthz 200" in logged())
        earlier_text, earlier = server.log.read_text(), len(logged())
        upload = upload_book(client)["data"]["id"]
        client.get(f"/api/v1/datasets/{upload}?secret")
        client.get("/secret")
        client.post("/api/v1/train", json={"secret": 1})
        client.get("/healthz", headers={"Host": "secret.example"})
        with open_stream(server.url) as socket:
            assert_streams(socket)
        eventually(lambda: len(logged()) == earlier + 6)
        assert len(server.log.read_text().removeprefix(earlier_text).splitlines()) == 6
        assert logged()[earlier:] == [
            "POST /api/v1/datasets 201",
            "GET /api/v1/datasets/{id} 200",
            "GET - 404",
            "POST /api/v1/train 422",
            "GET - 400",
            "SOCKET /api/v1/stream 101",
        ]


def test_metrics_count_requests_once_switched_on(client, strict):
    def trained():
        wanted = {"method": "POST", "route": "/api/v1/train", "status": "200"}
        return sum(
            sample.value
            for family in text_string_to_metric_families(strict.get("/metrics").text)
            for sample in family.samples
            if (sample.name, sample.labels) == ("perceptron_requests_total", wanted)
        )

    before = trained()
    assert_trains(strict)
    assert trained() == before + 1
    assert client.get("/metrics").status_code == 404


def test_an_idle_connection_outlasts_the_time_that_httpx_reuses_it(server):
    connection = HTTPConnection(server.removeprefix("http://"), timeout=120)
    for idle in (0, httpx.Limits().keepalive_expiry + 0.2):
        time.sleep(idle)
        connection.request("GET", "/healthz")
        with connection.getresponse() as response:
            assert json.load(response)["status"] == "ok"
    connection.close()


def test_sigterm_closes_open_sockets_and_exits():
    with running_server() as server:
        assert_stops_cleanly(server.url, server.process.terminate)
        assert server.process.wait(30) in (0, -15)
        assert "Traceback" not in server.log.read_text()
