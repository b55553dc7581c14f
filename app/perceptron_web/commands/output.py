"""Writing a command's output file: never over one of its inputs, and whole or not at all."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from perceptron_lab.spec.errors import InputError


def check_output(flag: str, output: Path, *inputs: str | Path | None) -> None:
    """Called before the work, so that none is lost to a path that cannot be used."""
    target = Path(os.path.realpath(output))
    for given in filter(None, inputs):
        if target.is_file() and Path(given).is_file() and target.samefile(given):
            raise InputError(
                flag,
                f"{output} would overwrite the input {given}; choose another name",
                f"{output} 会覆盖输入文件 {given}；请换一个文件名",
            )
    if target.is_dir():
        raise InputError(flag, f"{output} is a folder", f"{output} 是文件夹")
    if _is_stream(output):
        return
    if not target.parent.is_dir():
        raise InputError(flag, f"there is no folder {target.parent}", f"没有文件夹 {target.parent}")
    if not all(os.access(path, os.W_OK) for path in (target.parent, target) if path.exists()):
        raise InputError(flag, f"{output} may not be written", f"没有写入 {output} 的权限")


@contextmanager
def replacing(output: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `output` once the block has ended well."""
    if _is_stream(output):
        yield output
        return
    target = output.resolve()  # A link stays a link.
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.touch()
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_stream(path: Path) -> bool:
    """Such as /dev/null or a pipe, which must be written to and not replaced."""
    return path.exists() and not path.is_file()
