"""Tables as people save them give the same rows, or an error that names the place."""

import csv
import gzip
import io

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from perceptron_lab.spec.errors import InputError
from tests.data.samples import BODY, CSV, X, Y, labels_of, notes_of, read_bytes, xlsx, zipped

GERMAN = CSV.replace(",", ";").replace(".", ",")
CELLS = [["length", "width", "kind"], *([*x, y] for x, y in zip(X, Y, strict=True))]
SAME = {
    "plain": CSV,
    "no header": BODY,
    "no last line end": CSV.strip(),
    "crlf": CSV.replace("\n", "\r\n"),
    "cr": CSV.replace("\n", "\r"),
    "bom": CSV.encode("utf-8-sig"),
    "bom without header": BODY.encode("utf-8-sig"),
    "utf-16": CSV.replace(",", "\t").encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CSV).encode("utf-16-be"),
    "semicolons": CSV.replace(",", ";"),
    "pipes": CSV.replace(",", "|"),
    "chinese commas": CSV.replace(",", "，"),
    "decimal commas": GERMAN,
    "decimal commas without header": GERMAN.partition("\n")[2],
    "decimal commas and tabs": GERMAN.replace(";", "\t"),
    "decimal commas and spaces": GERMAN.replace(";", " "),
    "quoted decimal commas": '"' + GERMAN.strip().replace(";", '","').replace("\n", '"\n"') + '"',
    "spaces": CSV.replace(",", "   "),
    "spaces then a tab": BODY.replace(",n", "\tn").replace(",y", "\ty").replace(",", " "),
    "space after commas": CSV.replace(",", ", "),
    "trailing commas": CSV.replace("\n", ",\n"),
    "trailing commas below the header": "length,width,kind\n" + BODY.replace("\n", ",\n"),
    "blank rows": "\n" + CSV.replace("\n", "\n\n") + ",,\n  \n",
    "title": "My flowers, 2024\n\n" + CSV,
    "padded title": "My flowers,,\n,,\n" + CSV,
    "title without header": "My flowers\n" + BODY,
    "title over spaces": "Flowers of the spring of 2024\n" + BODY.replace(",", " "),
    "title one word short of a header": "My flowers\n" + BODY.replace(",", " "),
    "markdown": "|a|b|c|\n|---|---|---|\n"
    + "".join(f"|{r}|\n" for r in BODY.split()).replace(",", "|"),
    "sep line": "sep=;\n" + GERMAN,
    "units": "length,width,kind\ncm,cm,\n" + BODY,
    "numpy header": "# length width kind\n" + BODY.replace(",", " "),
    "comments": "# one\n" + CSV.replace("7,", "# two\n7,"),
    "footer": CSV + "\nSource: my garden\n",
    "total": "kind,a,b\nno,5.1,3.5\nno,4.9,-3\nyes,7,3.25\nyes,6.4,0.5\nTotal,23.4,4.25\n",
    "repeated header": CSV.replace("7,", "length,width,kind\n7,"),
    "label first": "no,5.1,3.5\nno,4.9,-3\nyes,7,3.25\nyes,6.4,0.5\n",
    "R row names": '"a" "b" "c"\n"1" 5.1 3.5 "no"\n"2" 4.9 -3 no\n"3" 7 3.25 yes\n"4" 6.4 .5 yes',
    "pandas index": ",a,b,c\n" + "".join(f"{i},{r}\n" for i, r in enumerate(BODY.split())),
    "typographic numbers": CSV.replace("-3", "−3").replace("7,", "７,"),
    "padded labels": CSV.replace("3.25,yes", "3.25, yes "),
    "gzip": gzip.compress(CSV.encode()),
    "zip": zipped({"folder/": "", "folder/a.csv": CSV}),
    "xlsx": xlsx(data=CELLS),
    "xlsx off the corner": xlsx(data=[["Title"], [], *([None, *row] for row in CELLS)]),
    "xlsx with a cover sheet": xlsx(cover=[["About"]], data=CELLS),
    "gzipped xlsx": gzip.compress(xlsx(data=CELLS)),
}


@pytest.mark.parametrize("form", SAME)
def test_every_form_gives_the_same_rows(form):
    rows = read_bytes(SAME[form]).select()
    assert (rows.x.tolist(), labels_of(rows)) == (X, Y)


@pytest.mark.parametrize(
    ("encoding", "name", "labels"),
    [
        ("gbk", "密度", ["是", "否"]),
        ("utf-8", "密度", ["是", "否"]),
        ("utf-16", "密度", ["是", "否"]),
        ("utf-8", "größe", ["Boë Söbé-Teçnôfé", "✓"]),
        ("cp1252", "größe", ["été", "hiver"]),
    ],
)
def test_encodings(encoding, name, labels):
    text = f"{name},c\n" + f"0.5,{labels[0]}\n1.5,{labels[1]}\n" * 25
    rows = read_bytes(text.encode(encoding)).select()
    assert (rows.names, labels_of(rows)[:2]) == ([name], labels)


def test_chinese_that_first_appears_late_in_a_file():
    rows = read_bytes(("1.5,a\n" * 50_000 + "2.5,好瓜\n").encode("gbk")).select()
    assert rows.classes == ["a", "好瓜"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CSV.replace("4.9", "4.9x"), "row 3, column length: .* got '4.9x'"),
        (BODY.replace("5.1", "5.1x"), "row 1, column 1: .* got '5.1x'"),
        (CSV.replace("4.9", "inf"), "row 3, column length: .* got 'inf'"),
        (CSV.replace("4.9", "1e200"), "row 3, column length: .* got '1e200'"),
        (CSV.replace("4.9", "4_9"), "row 3, column length: .* got '4_9'"),
        (CSV.replace("4.9,", ""), "row 3: expected 3 values .* got 2"),
        (BODY.replace("5.1,", "5.1,2,"), "row 1: expected 3 values .* got 4"),
        (CSV.replace("-3,no", '-3,"no'), "row 3: a quote"),
        ("a;b\n1,234;x\n2,500;y\n", "row 2, column a: the comma in 1,234"),
        ("1,50 cat\n2,25 dog\n3,75 cat\n", "decimal mark or a separator"),
        ("a;b\n1,5;x\n2.5;y\n", "row 3 has a decimal point in 2.5, but row 2"),
        ("a,b,c\n" + "5,1,3,5,no\n4,9,3,0,yes\n" * 3, "row 1: .* header of 3 names"),
        ("1,2,1\n" * 60_000 + "1,x,1\n", "row 60001, column 2: .* got 'x'"),
        ("1,2,1\n" * 60_000 + "1,1e999,1\n", "row 60001, column 2"),
        ("1,2,1\n" * 60_000 + "1,2\n", "row 60001: expected 3"),
        ("", "no rows"),
        ("a,b,c\n", "no rows"),
        ("1\n2\n3\n", "only one column"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not a data file"),
        (gzip.compress(CSV.encode())[:-9], "damaged"),
        (zipped({"a.csv": CSV, "b.csv": CSV}), "holds 2 files"),
        (xlsx(data=[*CELLS, [1, "oops", "no"]]), "row 6, column width: .* got 'oops'"),
        (xlsx(data=[[], [], *CELLS, [1, "oops", "no"]]), "row 8, column width"),
    ],
)
def test_refusals_name_the_place_and_the_cause(content, message):
    with pytest.raises(InputError, match=message):
        read_bytes(content)


def test_thousands_follow_the_mark_that_another_number_proves():
    assert read_bytes("a;c\n1.234;x\n0,5;y\n1 000,5;y\n").block.tolist() == [
        [1234],
        [0.5],
        [1000.5],
    ]
    assert read_bytes('a,c\n"1,234",x\n0.5,y\n').block.tolist() == [[1234], [0.5]]


@pytest.mark.parametrize("gap", ["", "NA", "?", "n/a", "NaN", "#DIV/0!", "-"])
@pytest.mark.parametrize("content", [CSV, BODY])
def test_rows_with_missing_values_are_left_out_and_counted(content, gap):
    dataset = read_bytes(content.replace("5.1", gap))
    rows = dataset.select()
    assert (len(dataset), rows.x.tolist()) == (4, X[1:])
    assert "1 of 4 rows" in notes_of(rows)


def test_plus_and_minus_are_labels():
    assert read_bytes("1.5,+\n2.5,-\n3.5,-\n").select().classes == ["+", "-"]


def test_labels_that_differ_in_case_are_merged_with_a_note():
    rows = read_bytes(CSV + "1,1,YES\n").select()
    assert rows.classes == ["no", "yes"]
    assert "YES → yes" in notes_of(rows)


def test_skipped_rows_are_named():
    assert "rows 1, 7" in notes_of(read_bytes(f"Title\n{CSV}The end\n").select())


def test_bytes_widen_when_a_later_value_needs_it():
    text = "1,200,0\n3,4,1\n" * 30_000
    assert read_bytes(text).block.dtype == np.uint8
    for late in (256, -1, 0.5):
        block = read_bytes(f"{text}{late},7,1\n").block
        assert (block[0].tolist(), block[-1].tolist(), len(block)) == ([1, 200], [late, 7], 60_001)


def test_quoted_line_breaks_survive_in_a_long_file():
    rows = read_bytes("a,c\n" + '1.5,"one\ntwo"\n2.5,three\n' * 20_000).select()
    assert (len(rows.x), rows.classes) == (40_000, ["one\ntwo", "three"])


@given(
    x=st.integers(1, 4).flatmap(
        lambda width: st.lists(
            st.lists(
                st.integers(-9999, 9999).map(lambda n: n / 100), min_size=width, max_size=width
            ),
            min_size=4,
            max_size=30,
        )
    ),
    classes=st.sampled_from(
        [(-1, 1), (0, 1), ("cat", "dog"), ("class 1", "class 2"), ("a,b", "c")]
    ),
    delimiter=st.sampled_from(",;\t "),
    mark=st.sampled_from(".,"),
    header=st.booleans(),
    title=st.booleans(),
)
def test_what_a_csv_writer_wrote_is_read_back(x, classes, delimiter, mark, header, title):
    # "1,50 cat" is also a sound CSV row, of the number 1 and the label "50 cat".
    assume((delimiter, mark, len(x[0])) != (" ", ",", 1))
    y = [classes[i % 2] for i in range(len(x))]
    text = io.StringIO()
    writer = csv.writer(text, delimiter=delimiter)
    text.write("Measurements\n\n" * title)
    if header:
        writer.writerow([*"abcd"[: len(x[0])], "label"])
    for row, label in zip(x, y, strict=True):
        writer.writerow([*(f"{value:.2f}".replace(".", mark) for value in row), label])
    rows = read_bytes(text.getvalue()).select(list(range(len(x[0]))), len(x[0]))
    assert (rows.x.tolist(), labels_of(rows)) == (x, y)


@pytest.mark.parametrize("text", ["size kind\n1,50 cat\n2,25 dog\n", "1,50\tcat\n2,25\tdog\n"])
def test_one_feature_with_a_decimal_comma(text):
    rows = read_bytes(text).select()
    assert (rows.x.tolist(), rows.classes) == ([[1.5], [2.25]], ["cat", "dog"])
