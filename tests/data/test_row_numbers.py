"""Rows are called by their line in the file, whatever was left out before them."""

import io

import pytest

from perceptron_lab import read

LINES = [
    "My data",
    "",
    "a,b,label",
    "3,3,yes",
    "",
    "4,,yes",
    "4,3,yes",
    "9,9,maybe",
    "1,1,no",
    "0,1,no",
]


@pytest.fixture
def request_(client):
    id = client.post("/api/v1/datasets", files={"file": "\n".join(LINES).encode()}).json()["id"]
    return {"data": {"id": id, "classes": ["yes", "no"]}, "test": {"fraction": 0.5}}


def assert_leads_back(sample):
    for number, (a, b) in zip(sample["number"], sample["x"], strict=True):
        assert LINES[number - 1].startswith(f"{a:g},{b:g},")


def test_samples_and_mistakes_lead_back_to_the_file(client, request_):
    rows = client.post("/api/v1/rows", json={"request": request_}).json()
    assert sorted(rows["train"]["number"] + rows["test"]["number"]) == [4, 7, 9, 10]
    backwards = {"w": [-1, -1], "b": 3, "classes": ["no", "yes"]}
    found = client.post("/api/v1/evaluate", json={"request": request_, "model": backwards}).json()
    assert found["mistakes"]["number"] == rows["test"]["number"]
    for sample in (rows["train"], rows["test"], found["mistakes"]):
        assert_leads_back(sample)


def test_a_row_is_found_by_its_number_even_if_held_out(client, request_):
    for number in (4, 7, 9, 10):
        rows = client.post("/api/v1/rows", json={"request": request_, "number": number}).json()
        assert rows["train"]["number"] + rows["test"]["number"] == [number]
    refusal = client.post("/api/v1/rows", json={"request": request_, "number": 6})
    assert (refusal.status_code, "row 6 of the file" in refusal.text) == (422, True)


@pytest.mark.parametrize("classes", [["yes", "no"], ["no", "yes"], [-1, 1]])
def test_a_model_is_evaluated_by_its_classes_names(client, request_, classes):
    sign = -1 if classes[1] == "no" else 1
    model = {"w": [sign, sign], "b": -3 * sign, "classes": classes}
    found = client.post("/api/v1/evaluate", json={"request": request_, "model": model}).json()
    assert found["errors"] == 0


@pytest.mark.parametrize("form", ["{0},0.5,{1}", "{0} 0.5 {1}", "{1} 1:{0} 2:0.5"])
def test_blank_lines_count_throughout_a_long_file(form):
    lines = [form.format(n, n % 2) if n % 1000 else "" for n in range(1, 40_000)]
    dataset = read(io.BytesIO("\n".join(lines).encode()))
    rows = dataset.select([1 if dataset.sparse else 0])
    assert len(rows.x) == 39_960
    assert rows.numbers.tolist() == rows.x[:, 0].tolist()
