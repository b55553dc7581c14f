"""Open a file, unpack it, and hand it to the reader for its format. Names play no part."""

import gzip
import io
import lzma
import os
import subprocess
import sys
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import IO, cast

import numpy as np

from perceptron_lab.data.columns import listed, shortened
from perceptron_lab.data.dataset import Dataset
from perceptron_lab.data.files.arff import is_arff, read_arff
from perceptron_lab.data.files.delimited import find_delimiter, read_delimited
from perceptron_lab.data.files.guess import as_dataset
from perceptron_lab.data.files.idx import is_idx, read_idx
from perceptron_lab.data.files.libsvm import is_libsvm, read_libsvm
from perceptron_lab.data.files.table import Table
from perceptron_lab.data.files.text import Lines, find_encoding, open_lines
from perceptron_lab.data.limits import MAX_BYTES, check_unpacked
from perceptron_lab.errors import InputError, Message

File = str | os.PathLike[str] | IO[bytes]

_DAMAGE = (EOFError, zlib.error, lzma.LZMAError, gzip.BadGzipFile, zipfile.BadZipFile)
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read(file: File, labels: File | None = None) -> Dataset:
    """Read a data file, by path or opened in binary. IDX images need their `labels` file."""
    table = read_table(file, labels)
    if table.unlabelled:
        raise InputError(
            "labels",
            "IDX images need their labels file as well",
            "IDX 图像文件还需要对应的标签文件",
        )
    if table.values.shape[1] < 2:
        raise InputError(
            "file",
            "found only one column, but a feature and a label are needed; separate values by "
            "commas, semicolons, tabs or spaces",
            "只找到一列，但至少需要一个特征和一个标签；请用逗号、分号、制表符或空格分隔各个值",
        )
    return as_dataset(table)


def read_table(file: File, labels: File | None = None, verbatim: bool = False) -> Table:
    with ExitStack() as stack:
        data, lines = _unpacked(file, "file", stack)
        head = data.read(4)
        if is_idx(head):
            return read_idx(data, None if labels is None else _unpacked(labels, "labels", stack)[0])
        if labels is not None:
            raise InputError(
                "labels",
                "a separate labels file goes only with IDX images",
                "只有 IDX 图像文件才使用单独的标签文件",
            )
        if head in (b"PK\3\4", _OLD_EXCEL):
            return _read_workbook(data, verbatim)
        return _read_text(data, lines, verbatim)


def _unpacked(file: File, field: str, stack: ExitStack) -> tuple[IO[bytes], int]:
    """The file's content, and how many lines it has."""
    if isinstance(file, str | os.PathLike):
        path = Path(file)
        file = stack.enter_context(path.open("rb"))
    # A pipe, such as /dev/stdin, cannot be read twice.
    data = file if file.seekable() else io.BytesIO(file.read(MAX_BYTES + 1))
    data.seek(0)
    head = data.read(4)
    data.seek(0)
    with _unpacking(field):
        if head[:2] == b"\x1f\x8b":
            data = cast(IO[bytes], stack.enter_context(gzip.GzipFile(fileobj=data, mode="rb")))
        elif head == b"PK\3\4":
            data = _only_member(stack.enter_context(zipfile.ZipFile(data)), field, stack) or data
        # Unpacking once and keeping nothing finds a bomb or damage before any memory is spent.
        data.seek(0)
        size = lines = 0
        while piece := data.read(2**20):
            size += len(piece)
            lines += int(np.count_nonzero(np.frombuffer(piece, np.uint8) == ord("\n")))
            check_unpacked(size, lines)
    data.seek(0)
    return data, lines


def _only_member(archive: zipfile.ZipFile, field: str, stack: ExitStack) -> IO[bytes] | None:
    """The one file in a zip archive, or None if the archive is a workbook."""
    check_unpacked(sum(member.file_size for member in archive.infolist()))
    names = [name for name in archive.namelist() if not name.startswith("__MACOSX/")]
    names = [name for name in names if not name.endswith("/")]
    if "[Content_Types].xml" in names or "mimetype" in names:
        return None
    if len(names) != 1:
        raise InputError(
            field,
            f"the archive holds {len(names)} files ({listed(names)}); unpack it and choose one",
            f"压缩包中有 {len(names)} 个文件（{listed(names)}）；请解压后选择其中一个",
        )
    return stack.enter_context(archive.open(names[0]))


@contextmanager
def _unpacking(field: str) -> Iterator[None]:
    try:
        yield
    except InputError:
        raise
    # zipfile reports passwords, unknown methods and wild offsets with the general errors.
    except (*_DAMAGE, RuntimeError, ValueError, OSError):
        raise InputError(
            field,
            "the compressed file is damaged, cut short or protected by a password",
            "压缩文件已损坏、不完整或设有密码",
        ) from None


def _read_text(file: IO[bytes], count: int, verbatim: bool) -> Table:
    encoding = find_encoding(file)
    with open_lines(file, encoding, count) as lines:
        sample = _sample(lines)
        arff, libsvm = is_arff(sample), is_libsvm(sample)
        if not (arff or libsvm):
            return read_delimited(lines, sample, find_delimiter(sample), verbatim)
    with open_lines(file, encoding, count) as lines:
        return read_arff(lines, verbatim) if arff else read_libsvm(lines)


def _sample(lines: Lines) -> list[str]:
    """Enough of the first lines to get past a title or comments, and judge the rest."""
    sample: list[str] = []
    rows = size = 0
    for line in lines:
        sample.append(line)
        rows += line.strip()[:1] not in "%#"
        size += len(line)
        if rows >= 200 or (rows >= 12 and size > 2**15) or size > 2**22 or lines.count > 10_000:
            break
    return sample


def _read_workbook(file: IO[bytes], verbatim: bool) -> Table:
    file.seek(0)
    book = file.read()
    script = Path(__file__).with_name("sheet_to_csv.py")
    memory = min(2**29 + 200 * len(book), 2**33)
    with tempfile.TemporaryFile() as text:
        command = [sys.executable, "-P", str(script), str(memory), str(MAX_BYTES)]
        done = subprocess.run(command, input=book, stdout=text, stderr=subprocess.PIPE)
        if done.returncode:
            raise InputError(
                "file",
                "the workbook is damaged, protected by a password or too large; save it as CSV",
                "工作簿已损坏、设有密码或过大；请另存为 CSV",
            )
        with open_lines(text, "utf-8") as lines:
            table = read_delimited(lines, _sample(lines), ",", verbatim)
    if sheet := shortened(done.stderr.decode()):
        table.notes.append(
            Message(
                f"Of several sheets, the fullest was read: {sheet}.",
                f"工作簿中有多个工作表，已读取内容最多的一个：{sheet}。",
            )
        )
    return table
