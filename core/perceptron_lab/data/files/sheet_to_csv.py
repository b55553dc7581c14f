"""A script: the workbook on standard input, its fullest sheet as CSV on standard output.

It runs as a process of its own because a workbook of a few kilobytes can ask for terabytes, by
a cell in the far corner or a string repeated a million times, and that aborts the reader.
Arguments: the bytes of memory it may take, and the bytes it may write.
"""

import csv
import io
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum


def main(memory: int, output: int) -> None:
    if sys.platform != "win32":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS refuses a limit on memory, and a lower limit may be in force already.
        for kind, most in ((resource.RLIMIT_AS, memory), (resource.RLIMIT_FSIZE, output)):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))

    book = CalamineWorkbook.from_filelike(io.BytesIO(sys.stdin.buffer.read()))
    sheets = [
        book.get_sheet_by_name(sheet.name)
        for sheet in book.sheets_metadata
        if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
    ]
    sheets = [sheet for sheet in sheets if sheet.height]
    if not sheets:
        return
    fullest = max(sheets, key=lambda sheet: sheet.height * sheet.width)
    with open(sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=False) as out:
        csv.writer(out).writerows(map(_text, row) for row in fullest.iter_rows())
    if len(sheets) > 1:
        sys.stderr.buffer.write(fullest.name.encode())


def _text(cell: object) -> str:
    return str(cell).removesuffix(".0") if isinstance(cell, float) else str(cell)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
