"""A file's text, a bounded piece at a time."""

import io
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

import charset_normalizer

from perceptron_lab.errors import InputError, TooLargeError

_ENCODINGS = ["utf_8", "utf_16", "gb18030", "cp1252"]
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


def find_encoding(file: IO[bytes]) -> str:
    """Judged on the first piece that is not ASCII, so that a large file is never held whole."""
    file.seek(0)
    while (piece := file.read(_BATCH) + file.readline(_LONGEST_LINE)) and piece.isascii():
        pass
    piece += b"\n" * (len(piece) % 2)  # UTF-16 comes in pairs of bytes.
    readings = charset_normalizer.from_bytes(piece, cp_isolation=_ENCODINGS, threshold=math.inf)
    if not readings:
        raise _not_text()
    # Ranked by looks alone, UTF-8 full of accents passes for GBK.
    return min(readings, key=lambda reading: "utf_8" not in reading.could_be_from_charset).encoding


@contextmanager
def open_lines(file: IO[bytes], encoding: str, promised: int = 1) -> Iterator[Lines]:
    file.seek(0)
    stream = io.TextIOWrapper(file, encoding)
    try:
        yield Lines(stream, promised)
    except UnicodeError:
        raise _not_text() from None
    finally:
        stream.detach()


def _not_text() -> InputError:
    return InputError(
        "file",
        "this is not a data file in a known format, or its text is damaged; save it as CSV "
        "in UTF-8, or as xlsx",
        "无法识别该文件的格式，或其文本已损坏；请另存为 UTF-8 编码的 CSV 或 xlsx 文件",
    )
