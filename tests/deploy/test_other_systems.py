"""What differs on Windows, as far as it can be staged anywhere."""

import re
import subprocess
import sys

import httpx

from perceptron_web.routes.page import BUILT, MEDIA_TYPES
from tests.servers import SERVE, running_server

WITH_A_BAD_REGISTRY = """
import mimetypes, runpy
for suffix in (".js", ".css", ".svg"):
    mimetypes.add_type("text/plain", suffix)
runpy.run_module("perceptron_web")
"""


def test_media_types_do_not_depend_on_the_system():
    with (
        running_server((sys.executable, "-c", WITH_A_BAD_REGISTRY, "--no-browser")) as server,
        httpx.Client(base_url=server.url, trust_env=False) as client,
    ):
        pages = client.get("/").text + client.get("/docs").text
        served = {
            (name.rpartition(".")[2], client.head(name).headers["Content-Type"].split(";")[0])
            for name in re.findall(r'"(/?static[^"]+\.(?:js|css))"', pages)
        }
    assert served == {("js", "text/javascript"), ("css", "text/css")}
    assert {file.suffix for file in BUILT.iterdir()} <= MEDIA_TYPES.keys()


def test_a_port_in_use_is_named(server):
    port = str(httpx.URL(server).port)
    second = subprocess.run([*SERVE, "--port", port], capture_output=True, text=True, timeout=120)
    assert (second.returncode, second.stdout) == (1, "")
    assert f"port {port} is in use" in second.stderr
