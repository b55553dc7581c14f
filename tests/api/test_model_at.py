"""The model at any step, and errors that agree with predictions."""

import pytest

SQUARE = {"x": [[0, 0], [0, 1], [1, 0], [1, 1], [2, 0.5]], "y": [-1, 1, 1, -1, 1]}


@pytest.mark.parametrize("kernel", [None, {"name": "polynomial", "degree": 2, "gamma": 1}])
@pytest.mark.parametrize("keep", ["last", "pocket", "averaged", "voted"])
def test_the_model_at_each_update_makes_the_errors_that_the_trace_counts(client, keep, kernel):
    request = {"data": SQUARE, "test": SQUARE, "keep": keep, "kernel": kernel, "max_epochs": 4}
    result = client.post("/api/v1/train", json=request | {"trace": True}).json()
    trace, prefix = result["trace"], "" if keep == "last" else "kept_"

    def model_at(update):
        return client.post("/api/v1/model", json={"request": request, "update": update}).json()

    for k in range(result["updates"]):
        model = model_at(k + 1)
        labels = client.post("/api/v1/predict", json={"model": model, "x": SQUARE["x"]}).json()
        wrong = sum(a != b for a, b in zip(labels["labels"], SQUARE["y"], strict=True))
        assert trace[f"{prefix}train_errors"][k] == trace[f"{prefix}test_errors"][k] == wrong
        assert model["b"] == pytest.approx(trace.get("kept_b", trace["b"])[k])
    assert model_at(result["updates"] + 1) == result["model"]


def test_a_score_of_zero_counts_as_predict_has_it(client):
    request = {"data": {"x": [[1], [-1]], "y": [1, -1]}, "test": {"x": [[0]], "y": [1]}}
    result = client.post("/api/v1/train", json=request | {"bias": False}).json()
    assert result["test"] == {"rows": 1, "errors": 0, "accuracy": 1, "mistakes": 1}
