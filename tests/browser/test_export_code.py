"""The page's script and command are those of the run on show."""

import json
import os
import subprocess

import pytest

from tests.browser.sharing import LI_HANG, export
from tests.studies.test_scripts import HOSTILE, IRIS, script_of

QUOTED = {"data": {**LI_HANG["data"], "y": [HOSTILE[0], HOSTILE[0], HOSTILE[1]]}}


@pytest.mark.parametrize("request_", [QUOTED, {"data": IRIS, "learning_rate": 0.1}])
def test_script_and_command_repeat_the_run(lab, client, request_):
    command = export(lab.open_request(request_), "Run as code: curl")
    shell = subprocess.run(
        ["sh"], input=command, capture_output=True, check=True, env={"PATH": os.environ["PATH"]}
    )
    result = client.post("/api/v1/train", json={**request_, "trace": True}).json()
    assert json.loads(shell.stdout) == result
    assert export(lab, "Run as code: NumPy").decode() == script_of(client, request_)
