"""`make test-proxy`: two replicas behind nginx, configured exactly as the manual says."""

import re
import ssl
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import httpx
import pytest

from tests.deploy.calls import (
    MANUAL,
    assert_docs_run_an_example,
    assert_page_trains,
    assert_streams,
    assert_trains,
    eventually,
    open_sockets,
    open_stream,
    upload_book,
)
from tests.servers import free_port, running, running_server, wait_until_healthy

NAME = "lab.example.edu"
MAIN_CONFIGURATION = """
daemon off; pid nginx.pid; error_log stderr; events {}
http {
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
    scgi_temp_path .;
    include perceptron.conf;
}
"""


def start_nginx(stack, folder, port, replicas):
    """Only addresses and the certificate's folder differ from the manual."""
    site = re.search(r"```nginx\n(.*?)```", MANUAL, re.DOTALL)[1]
    for documented, here in {
        "127.0.0.1:8001": replicas[0].url.removeprefix("http://"),
        "127.0.0.1:8002": replicas[1].url.removeprefix("http://"),
        "listen 443": f"listen 127.0.0.1:{port}",
        "/etc/ssl/lab": str(folder),
    }.items():
        assert documented in site
        site = site.replace(documented, here)
    (folder / "perceptron.conf").write_text(site)
    (folder / "nginx.conf").write_text(MAIN_CONFIGURATION)
    certify = (
        "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem "
        f"-subj /CN={NAME} -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(certify.split(), cwd=folder, check=True, capture_output=True)
    command = ["nginx", "-p", folder, "-c", "nginx.conf"]
    return stack.enter_context(running(command, folder / "nginx.log"))


@pytest.fixture
def site():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        folder.chmod(0o755)  # started by root, nginx's workers become another user
        exported = re.findall(r"^export PERCEPTRON_(\w+)=(\S+)", MANUAL, re.MULTILINE)
        settings = {name.lower(): value for name, value in exported}
        settings |= {"data_dir": folder / "data", "metrics": True}
        replicas = [stack.enter_context(running_server(**settings)) for _ in range(2)]
        port = free_port()
        nginx = start_nginx(stack, folder, port, replicas)
        url = f"https://127.0.0.1:{port}/perceptron"
        tls = ssl.create_default_context(cafile=folder / "fullchain.pem")
        wait_until_healthy(url, nginx, folder / "nginx.log", verify=tls)
        client = httpx.Client(base_url=url, verify=tls, timeout=120, trust_env=False)
        yield SimpleNamespace(
            url=url, tls=tls, replicas=replicas, client=stack.enter_context(client)
        )


def test_everything_works_under_the_prefix(site, new_lab):
    request = upload_book(site.client, headers={"Host": NAME, "Origin": f"https://{NAME}"})
    for replica in site.replicas:
        with httpx.Client(base_url=replica.url, trust_env=False) as direct:
            assert_trains(direct, request)
    beyond_nginx_default = {"file": ("big.csv", "1.5,2.5,yes\n0.5,0.5,no\n" * 100_000)}
    assert site.client.post("/api/v1/datasets", files=beyond_nginx_default).status_code == 201
    with open_stream(site.url, ssl=site.tls) as socket:
        assert_streams(socket)
    assert site.client.get("/metrics").status_code == 404
    assert site.client.get(site.url, follow_redirects=True).url == f"{site.url}/"

    lab = new_lab(site.url, ignore_https_errors=True)
    assert_page_trains(lab)
    assert_docs_run_an_example(lab)
    lab.page.close()


def test_the_page_resumes_at_the_same_step_when_its_replica_is_killed(site, new_lab):
    xor = {"data": {"x": [[0, 0], [0, 1], [1, 0], [1, 1]], "y": [-1, 1, 1, -1]}}
    lab = new_lab(site.url, ignore_https_errors=True)
    lab.open_request({**xor, "order": "shuffle", "max_updates": 10_000_000})
    lab.press("Step", times=3)
    lab.says("Update 3")
    working = lab.working.inner_text()

    (victim,) = filter(open_sockets, site.replicas)
    (survivor,) = (replica for replica in site.replicas if replica is not victim)
    with lab.page.expect_websocket():
        victim.process.kill()
    eventually(lambda: open_sockets(survivor))
    lab.says("Update 3")
    assert lab.working.inner_text() == working
    lab.press("Step")
    lab.says("Update 4")
    lab.press("To end")  # far past what the first replica sent
    lab.says("10,000,000 updates")
    lab.page.close()
