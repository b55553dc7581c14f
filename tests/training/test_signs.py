"""Which class is +1, and what the classes are called."""

import io
from pathlib import Path

import pytest

from perceptron_lab import InputError, Model, read, train
from perceptron_lab.data import saved
from perceptron_lab.models.labelled_file import label_file

X = [[3, 3], [4, 3], [1, 1]]
NAMED = [
    ("+", "-"),
    ("+", "−"),
    ("＋", "－"),
    ("+", "o"),
    ("正", "负"),
    ("正例", "反例"),
    ("正類", "負類"),
    ("正样本", "负样本"),
    ("阳性", "阴性"),
    ("+1", "–1"),
    ("1", "—1"),
    ("class +1", "class -1"),
    ("Rh+", "Rh-"),
    ("+ve", "-ve"),
    ("Positive", "negative"),
    ("Yes", "no"),
    ("TRUE", "false"),
]


def book(plus, minus, **options):
    return train(X, [plus, plus, minus], **options)


def table(positive, negative):
    text = f"a,b,label\n3,3,{positive}\n4,3,{positive}\n1,1,{negative}\n"
    return io.BytesIO(text.encode())


@pytest.mark.parametrize(("positive", "negative"), NAMED)
def test_a_label_that_names_its_sign_gets_it(positive, negative):
    inline = book(positive, negative).model
    assert (inline.w, inline.b, inline.classes) == ([1, 1], -3, [negative, positive])
    from_file = train(read(table(positive, negative))).model
    assert (from_file.w, from_file.b) == ([1, 1], -3)


@pytest.mark.parametrize(
    "labels", [["cat", "dog"], ["class-1", "class-2"], [1, 2], ["异常", "正常"]]
)
def test_other_labels_stay_in_sorted_order(labels):
    assert book(*labels).model.classes == labels


def test_two_classes_chosen_from_three_get_their_signs():
    x, y = [*X, [9, 0]], ["正", "正", "负", "中"]
    assert train(x, y, max_updates=1).model.classes == ["中", "正", "负"]
    assert train(x, y, classes=["正", "负"]).model.classes == ["负", "正"]


def test_swapped_classes_keep_their_names():
    model = book("cat", "dog", positive=["cat"]).model
    assert (model.w, model.b, model.classes) == ([1, 1], -3, ["dog", "cat"])
    assert model.predict(X).labels == ["cat", "cat", "dog"]
    lines = b"".join(label_file(model, table("?", "?"))).decode().split()
    assert [line.split(",")[-1] for line in lines[1:]] == ["cat", "cat", "dog"]


def test_grouped_classes_predict_signs_and_the_model_names_them(tmp_path):
    train([*X, [0, 1]], ["cat", "cat", "dog", "eel"], positive=["cat"]).model.save(tmp_path / "m")
    model = Model.load(tmp_path / "m")
    assert model.groups == (["dog", "eel"], ["cat"])
    assert model.predict(X).labels == [1, 1, -1]


@pytest.mark.parametrize("y", [["cat", "cat", "dog"], ["cat", "eel", "dog"]])
def test_a_misspelt_test_label_is_refused_with_its_row(y):
    with pytest.raises(InputError, match="row 2: no training row has the class cta"):
        train(X, y, positive=["cat"], test={"x": X, "y": ["cat", "cta", "dog"]})


def test_a_test_label_that_the_choice_of_classes_drops_unseen_is_noted():
    result = book("cat", "dog", classes=["cat", "dog"], test={"x": X, "y": ["cat", "cta", "dog"]})
    assert result.test.rows == 2
    assert "Row 2: no training row has the class cta" in result.notes[0]


def test_a_test_set_may_type_its_signs_another_way():
    assert book("+1", "–1", test={"x": X, "y": [1, 1, -1]}).test.accuracy == 1


def test_an_upload_of_format_1_keeps_its_run(tmp_path):
    old = Path(__file__).parents[1] / "data" / "stored" / "signs-format-1"
    model = train(saved.load(old)).model
    assert (model.w, model.b, model.classes) == ([-1, -1], 3, ["+", "-"])
    saved.save(read(table("+", "-")), tmp_path)
    assert train(saved.load(tmp_path)).model.classes == ["-", "+"]
