"""`perceptron-lab uploads`, beside a running server."""

import os
import subprocess
import sys
import time

import httpx
import pytest

from tests.servers import running_server

DAY = 24 * 60 * 60


def uploads(data_dir, *words):
    """The command's exit status, the ids it lists, and its last line."""
    command = [sys.executable, "-m", "perceptron_web", "uploads", "--data-dir", data_dir, *words]
    done = subprocess.run(command, capture_output=True, text=True)
    lines = (done.stdout + done.stderr).splitlines()
    return done.returncode, [line.split()[0] for line in lines[1:-1]], lines[-1]


def test_listing_and_pruning_frees_the_quota(tmp_path):
    with (
        running_server(data_dir=tmp_path, upload_quota_bytes=250_000) as server,
        httpx.Client(base_url=f"{server.url}/api/v1", timeout=120, trust_env=False) as client,
    ):

        def upload(pairs):
            return client.post("datasets", files={"file": b"0.5,1.5,1\n2.5,3,0\n" * pairs})

        small, large, middle = ids = [upload(pairs).json()["id"] for pairs in (1, 2000, 1000)]
        for id, days in zip(ids, (300, 100, 200), strict=True):
            os.utime(tmp_path / "uploads" / id, (time.time() - days * DAY,) * 2)
        assert upload(1000).status_code == 413
        assert uploads(tmp_path)[:2] == (0, [large, middle, small])
        assert uploads(tmp_path, "--sort", "last-use")[1] == [small, middle, large]

        # However old, an upload still serves, and that counts as a use.
        assert client.post("train", json={"data": {"id": small}}).status_code == 200
        assert uploads(tmp_path, "--unused-days", "150")[1] == [middle]
        _, pruned, summary = uploads(tmp_path, "--unused-days", "150", "--prune")
        assert (pruned, summary.split(",")[0]) == ([middle], "Deleted 1 of 3 uploads")
        assert uploads(tmp_path, large, "--prune")[1] == [large]
        assert [client.get(f"datasets/{id}").status_code for id in ids] == [200, 404, 404]
        assert upload(1000).status_code == 201


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--prune"], "say which uploads"),
        (["--prune", "--unused-days", "-1"], "invalid days"),
        (["--prune", "mnist"], "no upload mnist"),
    ],
)
def test_an_unclear_request_is_refused(tmp_path, words, cause):
    status, _, said = uploads(tmp_path, *words)
    assert status != 0
    assert cause in said
