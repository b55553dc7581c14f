"""The LaTeX table is compiled, and must stay on the paper with nothing left out."""

import re
import shutil
import subprocess

import pytest

from tests.browser.sharing import LI_HANG, XOR, export

pytestmark = pytest.mark.skipif(not shutil.which("pdflatex"), reason="needs pdflatex")

IRIS = {"data": {"id": "iris"}, "test": {"fraction": 0.2}}
WORDY = ["W" * 90, "[a] long & <odd> name_with 100% of $signs \\input{a} ~^#| " * 3, "*mm@@"]
REQUESTS = {
    "book": {**LI_HANG, "form": "dual"},
    "pocket": {**IRIS, "keep": "pocket", "max_updates": 60},
    "averaged": {**IRIS, "keep": "averaged", "learning_rate": 1e-7, "max_updates": 9},
    "alphas": {"data": {"id": "iris", "classes": ["setosa", "virginica"]}, "form": "dual"},
    "digits": {"data": {"id": "digits", "standardize": True}, "max_updates": 12},
    "batch": {"data": {"id": "digits", "positive": [8]}, "batch": True, "max_updates": 2},
    "labels": {"data": {"x": [[0, 0], [2, 0], [0, 2]], "y": WORDY}, "learning_rate": 1e30},
    "long": {**XOR, "max_updates": 1200},
}


def compile_log(table, size, folder):
    """Sets the table in an article, with the packages that its first line names."""
    packages = re.search(r"\\usepackage\{.*?\}", table)[0]
    source = rf"\documentclass[{size}pt]{{article}}{packages}\begin{{document}}"
    (folder / "table.tex").write_text(f"{source}\n{table}\\end{{document}}", encoding="utf-8")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "-draftmode", "table.tex"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout
    return done.stdout


@pytest.mark.parametrize("name", REQUESTS)
def test_the_table_compiles_and_fits_the_paper(lab, tmp_path, name):
    table = export(lab.open_request(REQUESTS[name]), "Iteration table: LaTeX").decode()
    # The second pass also has the widths that longtable measured in the first.
    for size in (11, 11, 10):
        assert re.findall("Overfull.*", compile_log(table, size, tmp_path)) == []


def test_wrapping_keeps_every_weight(lab, client):
    request = {"data": {"id": "digits", "classes": [3, 8]}, "max_updates": 2}
    w = client.post("/api/v1/train", json=request).json()["model"]["w"]
    table = export(lab.open_request(request), "Iteration table: LaTeX").decode()
    last = re.findall(r"\(.*?\)", table, re.DOTALL)[-1]
    assert "\\\\" in last
    assert list(map(int, re.findall(r"-?\d+", last))) == w


def test_the_books_table_is_one_table(lab):
    table = export(lab.open_request(REQUESTS["book"]), "Iteration table: LaTeX").decode()
    assert table.count("toprule") == 1


@pytest.mark.parametrize("kind", ["LaTeX", "Markdown"])
def test_a_report_prints_no_float_noise_and_rounds_no_whole_number(lab, kind):
    data = {"x": [[30000010, 3], [4, 3], [1, 1]], "y": [1, 1, -1]}
    lab.open_request(
        {"data": data, "learning_rate": 0.1, "arithmetic": "float64", "max_updates": 9}
    )
    table = export(lab, f"Iteration table: {kind}").decode()
    assert "(3000001, 0.3)" in table and "-0.3" in table
    assert not re.search(r"\.\d{8}", table)
