"""Schemathesis against the OpenAPI schema: no 500, and no answer that the schema does not allow."""

import subprocess
import sys

import pytest
from hypothesis import settings

from tests.servers import running_server

CHECKS = [
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_schema_conformance",
]


@pytest.mark.hypothesis
@pytest.mark.slow
def test_answers_keep_to_the_schema(tmp_path):
    profile = settings()
    with running_server(work_budget=10**6, max_trials=20) as server:
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/openapi.json"),
            f"--checks={','.join(CHECKS)}",
            f"--max-examples={profile.max_examples // 4}",
            "--request-timeout=120",
            "--suppress-health-check=all",
            *(["--seed=1", "--generation-deterministic"] if profile.derandomize else []),
        ]
        report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
        assert report.returncode == 0, report.stdout + report.stderr
        assert "Traceback" not in server.log.read_text()
