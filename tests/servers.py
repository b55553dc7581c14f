"""Real server processes for tests and benchmarks."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx

SERVE = (sys.executable, "-m", "perceptron_web", "serve", "--no-browser")
# The first start compiles the loops, which is slow on a busy machine.
START_SECONDS = 300


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    data_dir: Path
    log: Path

    @property
    def stream_url(self):
        return f"{self.url.replace('http', 'ws', 1)}/api/v1/stream"


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until_healthy(url, process, log, verify=False):
    deadline = time.monotonic() + START_SECONDS
    with httpx.Client(trust_env=False, verify=verify) as client:
        while process.poll() is None and time.monotonic() < deadline:
            try:
                if client.get(f"{url}/healthz").status_code == 200:
                    return
            except httpx.TransportError:
                pass
            time.sleep(0.05)
    raise RuntimeError(f"{url} did not become healthy:\n{log.read_text()}")


@contextmanager
def running(command, log, **popen_options):
    """A process that writes to `log` and is stopped on the way out."""
    with log.open("w") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output, **popen_options)
    try:
        yield process
    finally:
        process.terminate()
        try:
            process.wait(15)
        except subprocess.TimeoutExpired:
            process.kill()
            process.wait()


@contextmanager
def running_server(command=SERVE, **env_settings):
    """A server on a free loopback port. Keywords are fields of `Settings`: `max_jobs=2`."""
    with tempfile.TemporaryDirectory(prefix="perceptron-") as folder:
        settings = {"port": free_port(), "data_dir": Path(folder, "data"), **env_settings}
        env = {key: text for key, text in os.environ.items() if not key.startswith("PERCEPTRON_")}
        env |= {f"PERCEPTRON_{name.upper()}": str(value) for name, value in settings.items()}
        url, log = f"http://127.0.0.1:{settings['port']}", Path(folder, "server.log")
        with running(command, log, env=env, cwd=folder) as process:
            wait_until_healthy(url, process, log)
            yield Server(url, process, Path(settings["data_dir"]), log)


@contextmanager
def compiled_server(**env_settings):
    """A running server that has nothing left to compile in the background."""
    with running_server(**env_settings) as server:
        deadline = time.monotonic() + START_SECONDS
        while not httpx.get(f"{server.url}/healthz", trust_env=False).json()["compiled"]:
            assert time.monotonic() < deadline, server.log.read_text()
            time.sleep(0.1)
        yield server
