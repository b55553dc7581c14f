"""Guessing the label and the ids, and selecting columns."""

import numpy as np
import pytest
from sklearn.datasets import load_digits, load_iris

from perceptron_lab.data.builtin import load_builtin
from perceptron_lab.spec.errors import InputError, NotFoundError
from tests.data.samples import as_csv, idx, labels_of, notes_of, pictures, read_bytes

COUNT = np.arange(1, 41)
SIZES = (COUNT * 37 % 41) / 4
SIGNS = np.where(COUNT % 3, 1, -1)
WORDS = np.where(COUNT % 3, "a", "b")
BIRDS = """species,island,bill,mass,year
Adelie,Dream,39.1,3750,2007
Adelie,Biscoe,NA,3800,2008
Gentoo,Biscoe,46.1,4500,2007
Gentoo,NA,50,5700,2008
"""


@pytest.mark.parametrize(
    ("header", "columns", "label", "features"),
    [
        ("", (SIZES, SIZES, SIGNS), 2, [0, 1]),
        ("", (SIGNS, SIZES, SIZES), 0, [1, 2]),
        ("", (SIGNS, SIZES, COUNT % 5), 0, [1, 2]),
        ("", (COUNT % 3, SIZES, COUNT * 37 % 41 * 20), 0, [1, 2]),
        ("", (WORDS, SIZES, COUNT % 3 + 2007), 0, [1, 2]),
        ("", (WORDS, SIZES, COUNT % 2), 2, [1]),
        ("", (SIZES, WORDS, SIZES), 1, [0, 2]),
        ("", (SIZES, SIGNS, ["checked"] * 40), 1, [0]),
        ("", (COUNT, SIZES, WORDS), 2, [1]),
        ("", (COUNT, WORDS), 1, [0]),
        ("", (COUNT**2 + 842302, WORDS, SIZES), 1, [2]),
        ("Id,a,b", (COUNT * 7, SIZES, WORDS), 2, [1]),
        ("编号,密度,好瓜", (COUNT, SIZES, WORDS), 2, [1]),
        ("a,b,PassengerId", (SIZES, SIGNS, COUNT * 7), 1, [0]),
        ("sample,a,b", (COUNT, SIZES, WORDS), 2, [1]),
        ("x1,x2,b", (COUNT, SIZES, WORDS), 2, [0, 1]),
        ("acid,index,b", (SIZES, SIZES, WORDS), 2, [0, 1]),
        ("a,target,b", (SIGNS, COUNT % 4, SIGNS), 1, [0, 2]),
        ("x,y,colour", (SIZES, SIZES, WORDS), 2, [0, 1]),
        ("x,y,kind", (COUNT % 4, COUNT % 5, WORDS), 2, [0, 1]),
        ("x,y,z", (COUNT % 4, COUNT % 5, SIGNS), 2, [0, 1]),
        ("y,a,b", (COUNT % 4, SIZES, SIGNS), 0, [1, 2]),
        ("0,1,2", (SIZES, SIZES, SIGNS), 2, [0, 1]),
        ("2023,2024,trend", (SIZES, SIZES, WORDS), 2, [0, 1]),
    ],
)
def test_default_columns(header, columns, label, features):
    dataset = read_bytes(f"{header}\n" + as_csv(*(np.array(c).astype(str) for c in columns)))
    assert (dataset.label, dataset.features, len(dataset)) == (label, features, 40)


def test_a_doubtful_label_is_pointed_out():
    assert "Both the first and the last" in notes_of(read_bytes(as_csv(SIGNS, SIZES, SIGNS)))
    assert not read_bytes(as_csv(SIZES, SIGNS)).notes
    assert not read_bytes("3,3,1\n4,3,1\n1,1,-1\n").notes


def test_text_is_left_out_and_only_chosen_columns_drop_rows():
    birds = read_bytes(BIRDS)
    rows = birds.select()
    assert (rows.names, len(rows.x)) == (["bill", "mass", "year"], 3)
    assert "as text: island" in notes_of(rows)
    rows = birds.select(["year", 3])
    assert (rows.x[:, 1].tolist(), rows.notes) == ([3750, 3800, 4500, 5700], [])
    assert rows.x.flags.c_contiguous


def test_one_hot():
    rows = read_bytes(BIRDS).select(["island", "mass"], one_hot=True)
    assert rows.names == ["island=Biscoe", "island=Dream", "mass"]
    assert rows.x.tolist() == [[0, 1, 3750], [1, 0, 3800], [1, 0, 4500]]


def test_another_label_frees_the_default_one():
    rows = read_bytes("a,b,c\n1,5,0\n2,6,1\n").select(label="a")
    assert (rows.names, rows.x.tolist(), rows.classes) == (["b", "c"], [[5, 0], [6, 1]], [1, 2])


def test_a_class_whose_rows_are_all_left_out_is_no_class():
    assert read_bytes("a,c\n1,x\n?,y\n3,z\n").select().classes == ["x", "z"]


@pytest.mark.parametrize(
    ("choice", "message"),
    [
        ({"features": ["beak"]}, "no column 'beak'"),
        ({"label": 5}, "no column 5"),
        ({"features": ["island"]}, "one_hot"),
        ({"features": ["bill", 2]}, "already a feature"),
        ({"features": ["bill"], "label": "bill"}, "already the label"),
        ({"features": []}, "no feature column"),
    ],
)
def test_bad_choices(choice, message):
    with pytest.raises(InputError, match=message):
        read_bytes(BIRDS).select(**choice)


def held_out(train, test, **choice):
    source = read_bytes(train)
    return read_bytes(test).select_like(source.select(**choice).names, choice.get("label"), source)


def test_a_test_file_is_matched_by_name():
    test = "mass,species,island\n1,Adelie,dream\n2,Gentoo,Elsewhere\n"
    rows = held_out(BIRDS, test, features=[1, 3], one_hot=True)
    assert (rows.x.tolist(), labels_of(rows)) == ([[0, 1, 1], [0, 0, 2]], ["Adelie", "Gentoo"])
    with pytest.raises(InputError, match="bill is not among"):
        held_out(BIRDS, test)


def test_a_test_file_without_a_header_is_matched_by_position():
    rows = held_out(
        BIRDS, "Adelie,Dream,1.5,2,0\nAdelie,Dream,3.5,4,1\n", features=["mass", "bill"]
    )
    assert (rows.x.tolist(), rows.classes) == ([[2, 1.5], [4, 3.5]], ["Adelie"])
    with pytest.raises(InputError, match="3 columns, but the training data has 5"):
        held_out(BIRDS, "1,2,0\n3,4,1\n")


def test_libsvm_test_files_of_another_width():
    train = "1 1:1 3:1\n-1 2:1\n"
    assert held_out(train, "1 1:5\n").x.tolist() == [[5, 0, 0]]
    assert held_out(train, "1 2:5 9:1\n").x.tolist() == [[0, 5, 0]]


def test_pictures_are_selected_without_a_copy():
    images, labels = pictures(20)
    train = read_bytes(idx(images), idx(labels))
    header = ",".join(["label", *(f"pixel{i}" for i in range(784))])
    test = read_bytes(f"{header}\n" + as_csv(labels, images.reshape(20, -1)))
    rows = train.select()
    assert rows.x is train.block
    assert rows.y is train.select().y
    assert test.select_like(rows.names, None, train).x is test.block


def test_built_in_datasets_equal_scikit_learns():
    for id, theirs, image in (("iris", load_iris(), None), ("digits", load_digits(), (8, 8))):
        rows = load_builtin(id).select()
        assert np.array_equal(rows.x, theirs.data)
        assert np.array_equal(rows.y, theirs.target)
        assert (rows.classes, rows.image) == (theirs.target_names.tolist(), image)
    with pytest.raises(NotFoundError):
        load_builtin("../iris")
