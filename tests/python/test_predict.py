"""A model takes its rows in every form that training does, and checks them."""

import io

import numpy as np
import pandas as pd
import polars as pl
import pytest
from scipy.sparse import csr_array

import perceptron_lab as lab

PETS = {
    "kind": ["dog", "dog", "cat", "cat"],
    "height": [3, 4, 1, 3],
    "home": ["yard", "yard", "flat", "flat"],
    "deck": [1, 2, 3, 3],
    "says": ["woof woof", "a woof", "a purr", "purr"],
}


def dataset(text):
    return lab.read(io.BytesIO(text.encode()))


@pytest.mark.parametrize("name", ["iris", "digits", "reviews"])
def test_a_dataset_is_predicted_as_its_rows_are(name):
    data = lab.load(name)
    model = lab.train(data, max_epochs=3).model
    assert model.predict(data).scores == model.predict(data.x).scores


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
@pytest.mark.parametrize(
    "options",
    [
        {"one_hot": True},
        {"categorical": ["deck"]},
        {"categorical": ["home"], "words": ["says"]},
        {"features": ["home"], "one_hot": True},
    ],
)
def test_a_frame_is_encoded_as_in_training(frame, options):
    model = lab.train(frame(PETS), "kind", **options).model
    unlabelled = frame({name: PETS[name] for name in ("says", "deck", "home", "height")})
    assert model.predict(unlabelled).labels == PETS["kind"]


def test_a_category_that_training_never_saw_has_no_say():
    model = lab.Model(w=[2, 5], b=-1, features=["home=flat", "home=yard"])
    assert model.predict(pd.DataFrame({"home": ["boat", "yard"]})).scores == [-1, 4]


@pytest.mark.parametrize(
    ("features", "text"),
    [
        (["a", "b"], "b,y,a\n2,no,1\n4,yes,3\n"),
        (["a", "b"], "b,a\n2,1\n4,3\n"),
        (["a", "b"], "1,2\n3,4\n"),
        (["x1", "x2"], "x2,x1\n2,1\n4,3\n"),
        (None, "a,b,y\n1,2,no\n3,4,yes\n"),
        (None, "1 1:1 2:2\n-1 1:3 2:4 3:9\n"),
    ],
)
def test_a_files_columns_are_matched_by_name_or_else_by_order(features, text):
    assert lab.Model(w=[10, 1], features=features).predict(dataset(text)).scores == [12, 34]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("a,b,y\n1,2,no\n3,,yes\n", "row 3 has a missing"), ("a,c,y\n1,2,no\n3,4,yes\n", "feature b")],
)
def test_a_gap_or_an_absent_column_is_named(text, cause):
    with pytest.raises(lab.InputError, match=cause):
        lab.Model(w=[10, 1], features=["a", "b"]).predict(dataset(text))


@pytest.mark.parametrize(
    ("call", "given", "cause"),
    [
        (lab.read, None, "path of a file"),
        (lab.read, io.StringIO("1,2"), "binary"),
        (lab.Model.load, None, "path of a file"),
        (lab.Model(w=[1]).save, None, "path of a file"),
        (lab.homework, None, "students"),
        (lab.train, "pets.csv", r"read\('pets.csv'\)"),
    ],
)
def test_the_wrong_kind_of_argument_is_an_input_error(call, given, cause):
    with pytest.raises(lab.InputError, match=cause):
        call(given)


def test_labels_that_differ_only_by_a_stray_mark_are_pointed_out():
    (note,) = lab.train(dataset("x,y\n1,Good\n2,Good.\n3,Bad\n"), max_epochs=1).notes
    assert "“Good” / “Good.”" in note
    assert lab.train([[1], [2], [3]], ["A+", "A", "A-"], max_epochs=1).notes == []


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf])
@pytest.mark.parametrize("width", [3, 60])
@pytest.mark.parametrize("form", [np.asarray, csr_array])
@pytest.mark.parametrize("keep", ["last", "voted"])
def test_a_value_that_is_not_finite_is_named_even_where_its_weight_is_0(value, width, form, keep):
    x = np.random.default_rng(0).normal(size=(20, width))
    x[:, 2] = 0
    model = lab.train(x, x[:, 0] > 0, keep=keep, max_epochs=2).model
    x[7, 2] = value
    with pytest.raises(lab.InputError, match=rf"x\[7\]\[2\] is {value}"):
        model.predict(form(x))
