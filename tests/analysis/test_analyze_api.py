import pytest

LI_HANG = {"x": [[3, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}


def analyze(client, **request):
    return client.post("/api/v1/analyze", json=request)


def test_the_documented_example_runs(client):
    operation = client.get("/openapi.json").json()["paths"]["/api/v1/analyze"]["post"]
    [example] = operation["requestBody"]["content"]["application/json"]["schema"]["examples"]
    answer = analyze(client, **example).json()
    assert (answer["separable"], answer["bound"], answer["witness"]) == (True, 117, None)
    assert answer["max_margin"] == {"w": [0.5, 0.5], "b": -2}


def test_a_dataset_is_read_with_its_choices(client):
    data = {"id": "iris", "features": [0, 1], "classes": ["setosa", "versicolor"]}
    assert analyze(client, data=data).json()["bound"] == pytest.approx(22_133.8, abs=0.05)
    assert analyze(client, data=data, bias=False).json()["witness"]["point"] == [0, 0]


def test_held_out_rows_are_left_out_as_in_the_run(client):
    data = {"x": [[0], [1], [2], [3], [4], [5], [6], [7]], "y": [0, 0, 0, 0, 1, 0, 1, 1]}
    verdicts = set()
    for seed in range(16):
        request = {"data": data, "test": {"fraction": 0.25}, "seed": seed}
        separable = analyze(client, **request).json()["separable"]
        status = client.post("/api/v1/train", json=request).json()["status"]
        assert status == ("converged" if separable else "not_separable")
        verdicts.add(separable)
    assert verdicts == {True, False}


def test_what_no_float_can_hold_is_null(client):
    answer = analyze(client, data={"x": [[0], [5e-324]], "y": [-1, 1]}).json()
    assert (answer["separable"], answer["bound"], answer["max_margin"]) == (True, None, None)


@pytest.mark.parametrize(
    ("request_", "status", "cause"),
    [
        ({"data": {"id": "iris"}}, 422, "data.positive"),
        ({"data": {"id": "nothing"}}, 404, "nothing"),
        ({"data": LI_HANG, "learning_rate": 1}, 422, "learning_rate"),
        ({"data": {"x": [[1], [2, 3]], "y": [1, -1]}}, 422, "row 1"),
    ],
)
def test_refusals_name_the_cause(client, request_, status, cause):
    response = analyze(client, **request_)
    assert response.status_code == status
    assert cause in response.text
