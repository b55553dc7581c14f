import csv
import io

import numpy as np
import pytest

from perceptron_lab.models.labelled_file import label_file
from perceptron_lab.models.model import Model
from perceptron_lab.spec.errors import InputError
from tests.data.samples import idx, xlsx

NAMED = Model(w=[1, -1], classes=["否", "是"], features=["a", "b"])
NUMBERED = Model(w=[1, -1], classes=["否", "是"], features=["x1", "x2"])
BARE = Model(w=[1, -1], classes=["否", "是"])


def labelled(model, content):
    content = content.encode() if isinstance(content, str) else content
    output = b"".join(label_file(model, io.BytesIO(content)))
    assert output.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(output.decode("utf-8-sig"), newline="")))


def predictions(model, content):
    return [row[-1] for row in labelled(model, content)[1:]]


@pytest.mark.parametrize("model", [NAMED, NUMBERED, BARE])
@pytest.mark.parametrize(
    "content",
    [
        "3,1\n1,2\n",
        "3.5,1.5,1\n1.5,2.5,-1\n",
        "1,3.5,1.5\n-1,1.5,2.5\n",
        "3,1,是\n1,2,否\n",
        "a,b\n3,1\n1,2\n",
        "id,a,b,label\n7,3,1,\n9,1,2,\n",
        "1 1:3\n-1 1:1 2:2\n",
        idx([[3, 1], [1, 2]]),
        xlsx(data=[["a", "b"], [3, 1], [1, 2]]),
    ],
)
def test_with_or_without_a_header_or_a_label(model, content):
    assert predictions(model, content) == ["是", "否"]


def test_names_win_over_order():
    assert predictions(NAMED, "b,other,a\n1,9,3\n2,9,1\n") == ["是", "否"]


def test_one_feature():
    assert predictions(Model(w=[1], b=-2), "3\n1\n") == ["1", "-1"]


def test_a_model_of_some_columns_of_a_file_without_a_header():
    model = Model(w=[1, -1], features=["x3", "x1"])
    assert predictions(model, "1.5,9,3.5\n2.5,9,1.5\n") == ["1", "-1"]
    assert predictions(model, "1.5,9,3.5,yes\n2.5,9,1.5,no\n") == ["1", "-1"]
    assert predictions(model, "1,1.5,9,3.5\n-1,2.5,9,1.5\n") == ["1", "-1"]


def test_one_hot_features():
    model = Model(w=[1, -1], b=-0.5, features=["colour=red", "colour=blue"])
    assert predictions(model, "id,colour\n1,red\n2,blue\n3,?\n4,red\n") == ["1", "-1", "", "1"]


def test_rows_come_back_as_written_and_gaps_get_no_prediction():
    content = "id,a,b\n007,3.0,1\n12345678901234567890,NA,2\n"
    assert labelled(NAMED, content) == [
        ["id", "a", "b", "prediction"],
        ["007", "3.0", "1", "是"],
        ["12345678901234567890", "NA", "2", ""],
    ]


def test_formulas_stay_text_and_numbers_stay_numbers():
    model = Model(w=[1, -1], classes=["-cmd", "=1+1"], features=["a", "b"])
    assert labelled(model, 'a,b,@note\n-1,-2.5,"=HYPERLINK(""x"")"\n1,2,<b>+A1\n') == [
        ["a", "b", "'@note", "prediction"],
        ["-1", "-2.5", '\'=HYPERLINK("x")', "'=1+1"],
        ["1", "2", "<b>+A1", "'-cmd"],
    ]


def test_a_long_file_agrees_with_predict():
    x = np.random.default_rng(0).integers(0, 50, (70_000, 2))
    content = "".join(f"{a},{b}\n" for a, b in x.tolist())
    assert predictions(BARE, content) == BARE.predict(x).labels


@pytest.mark.parametrize(
    ("model", "content", "message"),
    [
        (NAMED, "a,c\n1,2\n", "b is not among"),
        (NAMED, "a,b\n1,x\n2,y\n", "b should hold numbers"),
        (BARE, "1.5,2,3,4,5\n2.5,3,4,5,1\n", "takes 2 features"),
    ],
)
def test_a_file_that_does_not_fit(model, content, message):
    with pytest.raises(InputError, match=message):
        labelled(model, content)
