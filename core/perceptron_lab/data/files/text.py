"""A file's text, a bounded piece at a time."""

import codecs
import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import charset_normalizer

from perceptron_lab.data.columns import shortened
from perceptron_lab.spec.errors import InputError, TooLargeError

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "gb2312", "cp950", "cp1252"]
_ESCAPES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "utf-7")
"""Codecs that no table is saved in. They are slow, or can spell what is not text."""
_LONGEST_WHOLE = 32 * 2**20
_LONGEST_LINE = 4 * 2**20
# Parsing one batch holds the interpreter's lock, and so the server's other work, for about 1 ms.
_BATCH = 2**17


class Lines:
    """Iterates over lines, and counts them."""

    def __init__(self, stream: IO[str], promised: int) -> None:
        self._stream = stream
        self.promised = promised
        """How many lines there are, if known, so that too many can be refused unread."""
        self.count = 0

    def __iter__(self) -> "Lines":
        return self

    def __next__(self) -> str:
        line = self._rest_of_line()
        if not line:
            raise StopIteration
        self.count += 1
        return self._checked(line)

    def batches(self) -> Iterator[tuple[int, list[str]]]:
        """The number of the first line, and some lines without their ends."""
        while text := self._stream.read(_BATCH):
            text = self._checked(text + self._rest_of_line())
            lines = text.removesuffix("\n").split("\n")
            self.count += len(lines)
            if not text.isspace():
                yield self.count - len(lines) + 1, lines

    def whole(self) -> str:
        """For JSON, which is parsed in one piece and takes many times its size in memory."""
        text = self._stream.read(_LONGEST_WHOLE + 1)
        if len(text) > _LONGEST_WHOLE:
            raise TooLargeError(
                "file",
                f"JSON is limited to {_LONGEST_WHOLE:,} characters; save the data as CSV or .npz",
                f"JSON 不能超过 {_LONGEST_WHOLE:,} 个字符；请另存为 CSV 或 .npz",
            )
        return self._checked(text)

    def start(self, length: int = 2**16) -> str:
        return self._checked(self._stream.read(length))

    def sample(self) -> list[str]:
        """Enough of the first lines to get past a title or comments, and judge the rest."""
        sample: list[str] = []
        rows = size = 0
        for line in self:
            sample.append(line)
            rows += line.strip()[:1] not in "%#"
            size += len(line)
            if rows >= 200 or (rows >= 12 and size > 2**15) or size > 2**22 or self.count > 10_000:
                break
        return sample

    def _rest_of_line(self) -> str:
        line = self._stream.readline(_LONGEST_LINE)
        if len(line) == _LONGEST_LINE:
            raise TooLargeError(
                "file",
                f"a row is longer than the limit of {_LONGEST_LINE:,} characters",
                f"有一行超过了 {_LONGEST_LINE:,} 个字符的上限",
            )
        return line

    @staticmethod
    def _checked(text: str) -> str:
        if "\0" in text:
            raise _not_text()
        # Joining files leaves byte-order marks in the middle, too.
        return text.replace("\ufeff", "")


def check_encoding(name: str) -> None:
    try:
        known = "a".encode(name) and codecs.lookup(name).name not in _ESCAPES
    except (LookupError, ValueError):
        known = False
    if not known:
        name = shortened(repr(name))
        raise InputError(
            "encoding",
            f"{name} is not a known encoding; some are utf-8, gbk, big5, shift_jis and cp1252",
            f"无法识别编码 {name}；可用的编码如 utf-8、gbk、big5、shift_jis、cp1252",
        )


def find_encoding(file: IO[bytes]) -> str:
    """Judged on the first piece that is not ASCII, so that a large file is never held whole."""
    file.seek(0)
    while (piece := file.read(_BATCH) + file.readline(_LONGEST_LINE)) and piece.isascii():
        pass
    piece += b"\n" * (len(piece) % 2)  # UTF-16 comes in pairs of bytes.
    readings = charset_normalizer.from_bytes(piece, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not readings:
        raise _not_text()
    # Ranked by looks alone, UTF-8 full of accents passes for GBK, and a few words of everyday
    # simplified Chinese (GB2312, which GB18030 includes) pass for Big5.
    possible = [name for reading in readings for name in reading.could_be_from_charset]
    if "utf_8" in possible:
        return "utf_8"
    best = readings[0].encoding
    return "gb18030" if "gb2312" in possible and best in ("gb2312", "cp950") else best


@contextmanager
def open_lines(file: IO[bytes], encoding: str, promised: int = 1) -> Iterator[Lines]:
    file.seek(0)
    stream = io.TextIOWrapper(file, encoding)
    try:
        yield Lines(stream, promised)
    except UnicodeError:
        raise InputError(
            "encoding",
            f"the text is not all in {encoding}; name the file's encoding, or save it as UTF-8",
            f"文本不全是 {encoding} 编码；请指定文件的编码，或另存为 UTF-8",
        ) from None
    finally:
        stream.detach()


def _not_text() -> InputError:
    return InputError(
        "file",
        "this is not a data file in a known format, or its text is damaged; name its "
        "encoding, or save it as CSV in UTF-8 or as xlsx",
        "无法识别该文件的格式，或其文本已损坏；请指定其编码，或另存为 UTF-8 的 CSV 或 xlsx",
    )
