"""`make image`: builds the Dockerfile, starts the image and uses it."""

import json
import os
import subprocess

import httpx
import psutil

from tests.deploy.calls import (
    CHECKOUT,
    assert_serves_page,
    assert_stops_cleanly,
    assert_streams,
    assert_trains,
    open_stream,
    upload_book,
)
from tests.servers import free_port, running, wait_until_healthy

IMAGE = "localhost/perceptron-lab"
BASE = os.environ.get("PYTHON_IMAGE")
BUILD = ["--tag", IMAGE, *([f"--build-arg=PYTHON_IMAGE={BASE}"] if BASE else []), CHECKOUT]


def output(*command):
    return subprocess.check_output(command, text=True).strip()


class Docker:
    def __init__(self, port):
        subprocess.run(["docker", "build", *BUILD], check=True)
        options = ["--read-only", "--cap-drop=ALL", f"--publish=127.0.0.1:{port}:8000"]
        self.name = output("docker", "create", *options, IMAGE)
        self.start = ["docker", "start", "--attach", self.name]
        self.inside = ["docker", "exec", self.name]
        self.remove = ["docker", "rm", "--force", "--volumes", self.name]

    def config(self):
        return json.loads(output("docker", "image", "inspect", IMAGE))[0]["Config"]

    def terminate(self, process):
        output("docker", "kill", "--signal=TERM", self.name)


class Buildah:
    """Shares the machine's network, so the server is told to stay on loopback."""

    def __init__(self, port):
        subprocess.run(["buildah", "build", "--format=docker", *BUILD], check=True)
        name = output("buildah", "from", "--pull-never", IMAGE)
        address = [f"--env=PERCEPTRON_PORT={port}", "--env=PERCEPTRON_HOST=127.0.0.1"]
        self.inside = ["buildah", "run", "--network=host", *address, name, "--"]
        self.start = [*self.inside, *self.config()["Entrypoint"], *self.config()["Cmd"]]
        self.remove = ["buildah", "rm", name]

    def config(self):
        return json.loads(output("buildah", "inspect", "--type=image", IMAGE))["Docker"]["config"]

    def terminate(self, process):
        psutil.Process(process.pid).children(recursive=True)[-1].terminate()


def test_the_image_serves_the_lab(tmp_path):
    def inside(script):
        return output(*container.inside, "sh", "-c", script)

    port = free_port()
    url, log = f"http://127.0.0.1:{port}", tmp_path / "log"
    has_docker = subprocess.run("docker info", shell=True, capture_output=True).returncode == 0
    container = (Docker if has_docker else Buildah)(port)
    try:
        with running(container.start, log) as process, httpx.Client(base_url=url) as client:
            wait_until_healthy(url, process, log)
            assert_serves_page(client)
            assert_trains(client, upload_book(client))
            with open_stream(url) as socket:
                assert_streams(socket)

            output(*container.inside, *container.config()["Healthcheck"]["Test"][1:])
            assert inside("id -u") == "10001"
            assert inside("for tool in node npm cc gcc; do command -v $tool; done; true") == ""
            assert inside("find /opt /usr /etc -type d -writable -prune || true") == ""
            # The server found every loop that it needed already compiled.
            assert inside("diff -rq /opt/compiled /tmp/compiled || true") == ""
            assert_stops_cleanly(url, lambda: container.terminate(process))
            process.wait(30)
            assert "Traceback" not in log.read_text()
    finally:
        output(*container.remove)
