"""Every format, a labels file and a named encoding work on the command line and in an upload."""

import json
import sys

import pytest

from perceptron_web.cli import main
from tests.data.samples import mat, npy, npz

X, Y = [[3, 3], [4, 3], [1, 1]], [1, 1, -1]
TABLE = [[*x, y] for x, y in zip(X, Y, strict=True)]
CASES = {
    "mat": ({"file": mat(X=X, y=Y)}, None, [-1, 1]),
    "npy": ({"file": npy(TABLE)}, None, [-1, 1]),
    "npz": ({"file": npz(x=X, y=Y)}, None, [-1, 1]),
    "json": ({"file": json.dumps({"x": X, "y": Y}).encode()}, None, [-1, 1]),
    "two files": (
        {"file": npy(X), "labels": "нет\nнет\nда\n".encode("cp1251")},
        "cp1251",
        ["да", "нет"],
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_an_upload(case, client):
    files, encoding, classes = CASES[case]
    about = client.post("/api/v1/datasets", files=files, data={"encoding": encoding or ""}).json()
    model = client.post("/api/v1/train", json={"data": {"id": about["id"]}}).json()["model"]
    assert (model["w"], model["b"], model["classes"]) == ([1, 1], -3, classes)


def test_an_unknown_encoding_is_the_fault_of_its_field(client):
    answer = client.post("/api/v1/datasets", files={"file": b"1,2"}, data={"encoding": "klingon"})
    assert (answer.status_code, answer.json()["detail"][0]["loc"]) == (422, ["body", "encoding"])


@pytest.mark.parametrize("case", CASES)
def test_the_command_line(case, tmp_path, monkeypatch, capsys):
    files, encoding, classes = CASES[case]
    monkeypatch.chdir(tmp_path)
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    flags = ["--labels", "labels", "--encoding", encoding] if encoding else []
    monkeypatch.setattr(sys, "argv", ["perceptron-lab", "train", "file", "--json", *flags])
    assert not main()
    model = json.loads(capsys.readouterr().out)["model"]
    assert (model["w"], model["b"], model["classes"]) == ([1, 1], -3, classes)
