"""What is wrong with a test set is said of the test set."""

import pytest

TRAIN = "a,b,port,class\n3,3,C,1\n4,3,S,1\n1,1,S,0\n"


def upload(client, text):
    return client.post("/api/v1/datasets", files={"file": text.encode()}).json()["id"]


def train(client, data, test, **choices):
    request = {"data": {"id": data, **choices}, "test": {"id": test}}
    return client.post("/api/v1/train", json=request)


@pytest.mark.parametrize("choices", [{}, {"positive": [1]}])
@pytest.mark.parametrize(
    "rows", ["a,b\n2,0.1\n5,4.5\n", "a,b,port\n2,0.1,C\n5,4.5,S\n", "2,0.1,C\n5,4.5,S\n"]
)
def test_a_test_file_without_labels(client, rows, choices):
    answer = train(client, upload(client, TRAIN), upload(client, rows), **choices)
    assert answer.status_code == 422
    assert "the test data lacks the label column class" in answer.text


def test_a_label_column_under_another_name_serves(client):
    test = upload(client, "a,b,truth\n0,0,0\n5,4,1\n")
    assert train(client, upload(client, TRAIN), test).json()["test"]["accuracy"] == 1


def test_a_deleted_upload_is_blamed_on_its_own_part(client):
    kept, gone = upload(client, TRAIN), upload(client, TRAIN)
    client.delete(f"/api/v1/datasets/{gone}")
    for part, ids in (("data", (gone, kept)), ("test", (kept, gone))):
        answer = train(client, *ids)
        (detail,) = answer.json()["detail"]
        assert (answer.status_code, detail["loc"]) == (404, ["body", part, "id"])
        assert detail["msg"].startswith("test set") == (part == "test")
