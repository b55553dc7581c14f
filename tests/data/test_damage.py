"""A damaged file gives usable rows or an InputError, and nothing else."""

import gzip

import numpy as np
import orjson
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from perceptron_lab.data.description import describe
from perceptron_lab.spec.errors import InputError
from tests.data.samples import (
    ARFF,
    BODY,
    CSV,
    LIBSVM,
    X,
    Y,
    idx,
    mat,
    npy,
    npz,
    read_bytes,
    xlsx,
    zipped,
)

FILES = {
    "csv": f'Title\n{CSV}1,?,"a ""b"""\n'.encode(),
    "semicolons": CSV.replace(",", ";").replace(".", ",").encode(),
    "spaces": BODY.replace(",", " ").encode(),
    "whole numbers": b"0,1,2\n3,4,1\n5,6,0\n",
    "utf-16": CSV.encode("utf-16"),
    "libsvm": LIBSVM.encode(),
    "arff": ARFF.encode(),
    "idx": idx([[[1.5, 2]], [[3, 4]]], 0x0D, ">f4"),
    "gzip": gzip.compress(CSV.encode(), mtime=0),
    "zip": zipped({"a.csv": CSV}),
    "tsv": CSV.replace(",", "\t").replace("no", '"no" # so').encode(),
    "npy": npy(X),
    "npz": npz(x=X, y=Y),
    "records": b'[{"a": 1.5, "b": [2, null], "c": "\\ud800"}, {"a": 3, "b": [4, 5], "c": true}]',
    "json arrays": b'{"x": [[1, 2], [3, 4]], "y": {"0": "a", "1": "b"}, "columns": ["p", "q"]}',
    "brackets": b"d = [([1, 2], 'a'), ([3, 4], 'b'),]",
}
PIECES = [
    *(b",", b";", b"\t", b" ", b"\n", b"\r", b'"', b"'", b"#", b"%", b":", b"{", b"}", b"\\", b""),
    *(b"[", b"]", b"(", b")", b"$", b"true"),
    *(b"nan", b"inf", b"-", b"1e999", b"9" * 5000, b"@data\n", "²".encode(), b"\x1c"),
]
EDITS = st.lists(
    st.tuples(
        st.integers(0, 9999), st.integers(0, 12), st.sampled_from(PIECES) | st.binary(max_size=3)
    ),
    min_size=1,
    max_size=5,
)


def damaged(content, edits):
    for at, length, piece in edits:
        at %= len(content) + 1
        content = content[:at] + piece + content[at + (length or len(piece)) - 1 :]
    return content


def check(content, labels=None):
    try:
        dataset = read_bytes(content, labels)
        assert orjson.loads(orjson.dumps(describe(dataset, "id", "zh", None).model_dump()))["rows"]
        rows = dataset.select(one_hot=True)
    except InputError as error:
        assert error.message.en != error.message.zh
        return
    assert np.isfinite(rows.x).all()
    assert rows.x.shape == (len(rows.y), len(rows.names))
    assert set(rows.y.tolist()) == set(range(len(rows.classes)))
    assert len(set(dataset.names)) == len(dataset.names)


@pytest.mark.parametrize("form", FILES)
@given(edits=EDITS)
def test_damaged_files(form, edits):
    check(damaged(FILES[form], edits), idx([0, 1]) if form == "idx" else None)


@given(edits=EDITS, labels=st.sampled_from([b"c\na\nb\n", b"id,c\n1,a\n2,b\n", b"[0, 1]"]))
def test_damaged_labels(edits, labels):
    check("id,a\n1,3.5\n2,4.5\n", damaged(labels, edits))


@given(st.lists(st.sampled_from([*PIECES, b"1", b"2.5", b"a", b"id", b"\n", b","]), max_size=30))
def test_arbitrary_text(pieces):
    check(b"".join(pieces))


@settings(max_examples=settings().max_examples // 6)
@given(edits=EDITS)
def test_damaged_workbooks(edits):
    check(damaged(xlsx(data=[["a", "b"], [1.5, "x"], [2, "y"]]), edits))


@settings(max_examples=settings().max_examples // 6)
@given(edits=EDITS)
def test_damaged_matlab_files(edits):
    check(damaged(mat(X=X, y=Y), edits))
