"""Data frames in, arrays out."""

import copy
import io
import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import load_iris
from sklearn.metrics import accuracy_score, confusion_matrix, f1_score

from perceptron_lab import InputError, Model, read, train

IRIS = load_iris(as_frame=True)
X = IRIS.data[:100]
Y = pd.Series(IRIS.target_names[IRIS.target[:100]])
BACKWARDS = X[X.columns[::-1]]


@pytest.fixture(scope="module")
def model():
    return train(X, Y).model


def test_columns_are_matched_by_name(model):
    assert Model.model_validate_json(model.model_dump_json()).features == list(X.columns)
    assert model.predict(BACKWARDS.assign(species=Y)).labels == Y.tolist()
    assert model.predict(X.to_numpy()).labels == Y.tolist()
    assert train(X, Y, test={"x": BACKWARDS, "y": Y}).test.accuracy == 1


def test_frames_and_files_are_matched_to_each_other():
    file = read(io.BytesIO(BACKWARDS.assign(species=Y).to_csv(index=False).encode()))
    assert train(X, Y, test=file).test.accuracy == 1
    result = train(file, test={"x": X, "y": Y})
    assert result.test.accuracy == 1
    assert result.model.predict(X).labels == Y.tolist()


def test_without_names_on_one_side_columns_go_by_order(model):
    assert model.predict(pd.DataFrame(X.to_numpy())).labels == Y.tolist()
    assert train(X.to_numpy(), Y, test={"x": X, "y": Y}).test.accuracy == 1
    bare = read(io.BytesIO(X.assign(y=Y).to_csv(index=False, header=False).encode()))
    assert train(bare).model.predict(X).labels == Y.tolist()


def test_bad_frames_name_the_cause(model):
    with pytest.raises(InputError, match=r"feature sepal length \(cm\) is not among"):
        model.predict(X.iloc[:, 1:].assign(other=1))
    with pytest.raises(InputError, match="column species should hold numbers"):
        train(X.assign(species=Y), Y)
    with pytest.raises(InputError, match="same name"):
        train(pd.concat([X, X], axis=1), Y)
    with pytest.raises(InputError, match="<NA> is not a label"):
        train(X[:3], pd.Series([True, False, None], dtype="boolean"))


@pytest.mark.parametrize("y", [Y, IRIS.target[:100], Y == "setosa"])
def test_a_prediction_is_its_array_of_labels(y):
    predicted = train(X, y).model.predict(X)
    for truth in (y, y.to_numpy(), y.tolist()):
        assert np.mean(predicted == truth) == np.mean(truth == predicted) == 1
    assert (len(predicted), predicted[-1], list(predicted[:2])) == (100, y[99], [y[0], y[1]])
    assert list(predicted) == np.asarray(predicted).tolist() == predicted.labels == y.tolist()
    assert accuracy_score(y, predicted) == f1_score(y, predicted, average="macro") == 1
    assert confusion_matrix(y, predicted).tolist() == [[50, 0], [0, 50]]
    assert X.assign(guess=predicted).guess.tolist() == y.tolist()
    assert type(predicted != y.to_numpy()) is np.ndarray


def test_a_prediction_keeps_its_scores_when_copied(model):
    predicted = model.predict(X)
    assert predicted.scores == pytest.approx((X @ model.w + model.b).tolist())
    for twin in (copy.deepcopy(predicted), pickle.loads(pickle.dumps(predicted))):
        assert (twin.labels, twin.scores) == (predicted.labels, predicted.scores)
