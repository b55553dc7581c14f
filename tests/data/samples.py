"""Small files in each format."""

import io
import struct
import zipfile

import numpy as np
import openpyxl
from scipy.io import savemat

from perceptron_lab.data.files.reading import read

X = [[5.1, 3.5], [4.9, -3], [7, 3.25], [6.4, 0.5]]
Y = ["no", "no", "yes", "yes"]
BODY = "5.1,3.5,no\n4.9,-3,no\n7,3.25,yes\n6.4,0.5,yes\n"
CSV = "length,width,kind\n" + BODY
LIBSVM = "+1 1:0.5 3:2 \n-1 2:-1 # remark\n\n+1\n"
ARFF = """% A comment, with commas
@RELATION flowers
@attribute 'sepal length' numeric
@ATTRIBUTE width\tREAL
@attribute kind {no, 'yes'}
@data
5.1,3.5,no
4.9, -3, "no" % remark
% another
7,3.25,'yes'
{0 6.4, 1 0.5, 2 yes}
"""


def read_bytes(content, labels=None, encoding=None):
    content = content.encode() if isinstance(content, str) else content
    labels = labels.encode() if isinstance(labels, str) else labels
    return read(io.BytesIO(content), labels and io.BytesIO(labels), encoding)


def idx(array, code=0x08, dtype="u1"):
    array = np.asarray(array).astype(dtype)
    return struct.pack(f">2xBB{array.ndim}I", code, array.ndim, *array.shape) + array.tobytes()


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def npy(array):
    np.save(file := io.BytesIO(), array)
    return file.getvalue()


def npz(*unnamed, **arrays):
    np.savez_compressed(file := io.BytesIO(), *unnamed, **arrays)
    return file.getvalue()


def mat(**variables):
    savemat(file := io.BytesIO(), variables, do_compression=True)
    return file.getvalue()


def zipped(members):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return file.getvalue()


def pictures(count, seed=0):
    """28×28 pictures with dark corners, and labels from 0 to 9."""
    random = np.random.default_rng(seed)
    images = random.integers(0, 256, (count, 28, 28), np.uint8)
    images[:, 0, 0] = images[:, -1, -1] = 0
    return images, np.arange(count) * 7 % 10


def as_csv(*columns):
    return "".join(",".join(map(str, row)) + "\n" for row in np.column_stack(columns).tolist())


def labels_of(rows):
    return [rows.classes[code] for code in rows.y]


def notes_of(rows):
    return " ".join(note.en for note in rows.notes)
