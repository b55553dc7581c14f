"""Where datasets live: in the package, or under the data directory that replicas share.

A dataset is written into a hidden folder and then renamed, so it exists whole or not at all.
"""

import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from filelock import FileLock

from perceptron_lab.data import saved
from perceptron_lab.data.builtin import BUILTIN_IDS, load_builtin, unknown_dataset
from perceptron_lab.data.dataset import Dataset
from perceptron_lab.errors import InputError, NotFoundError, TooLargeError
from perceptron_web.settings import Settings

FETCHED_IDS = ("mnist", "mnist-test")
PUBLIC_IDS = (*BUILTIN_IDS, *FETCHED_IDS)
TEST_SETS = {"mnist": "mnist-test"}
_UPLOAD_ID = re.compile(r"[0-9a-f]{32}")
_DISK_BLOCK = 4096


class DatasetStore:
    def __init__(self, settings: Settings) -> None:
        self._uploads = settings.data_dir / "uploads"
        self._fetched = settings.data_dir / "fetched"
        self._quota = settings.upload_quota_bytes
        self._load = lru_cache(maxsize=8)(_load)

    def get(self, id: str) -> Dataset:
        if id in BUILTIN_IDS:
            return load_builtin(id)
        folder = self._folder(id)
        try:
            # Asking the disk each time notices what another replica deleted or fetched anew.
            return self._load(folder, (folder / saved.FACTS).stat().st_mtime_ns)
        except (FileNotFoundError, NotADirectoryError):
            raise _not_fetched() if id in FETCHED_IDS else unknown_dataset(id) from None

    def public_ids(self) -> list[str]:
        return [*BUILTIN_IDS, *(id for id in FETCHED_IDS if self._folder(id).is_dir())]

    def add(self, dataset: Dataset) -> str:
        """Store an upload, and return its id."""
        id = secrets.token_hex(16)
        with _writing(self._uploads) as draft:
            room = self._quota - sum(map(_size, self._uploads.iterdir()))
            if dataset.block.nbytes + dataset.side.nbytes > room:
                raise _quota_full()
            saved.save(dataset, draft)
            if _size(draft) > room:
                raise _quota_full()
            draft.rename(self._folder(id))
        return id

    def add_fetched(self, id: str, dataset: Dataset) -> None:
        with _writing(self._fetched) as draft:
            saved.save(dataset, draft)
            with suppress(FileNotFoundError):
                _remove(self._folder(id))
            draft.rename(self._folder(id))

    def delete(self, id: str) -> None:
        if id in self.public_ids():
            raise InputError("id", "only uploads can be deleted", "只能删除上传的数据集")
        try:
            _remove(self._folder(id))
        except (FileNotFoundError, NotADirectoryError):
            raise unknown_dataset(id) from None
        # An open memory map would keep the disk space taken.
        self._load.cache_clear()

    def _folder(self, id: str) -> Path:
        if id in FETCHED_IDS:
            return self._fetched / id
        if _UPLOAD_ID.fullmatch(id):
            return self._uploads / id
        raise unknown_dataset(id)


def _load(folder: Path, written_at: int) -> Dataset:
    """`written_at` is here to be part of the cache's key."""
    return saved.load(folder)


@contextmanager
def _writing(parent: Path) -> Iterator[Path]:
    """An empty folder to write into, while no other thread or replica writes."""
    parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    # The system frees the lock of a killed process, so any draft found under it is abandoned.
    with FileLock(parent / "lock"):
        for leftover in parent.glob(".*"):
            shutil.rmtree(leftover, ignore_errors=True)
        draft = _hidden(parent)
        draft.mkdir()
        try:
            yield draft
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _hidden(parent: Path) -> Path:
    return parent / f".{secrets.token_hex(8)}"


def _remove(folder: Path) -> None:
    shutil.rmtree(folder.rename(_hidden(folder.parent)), ignore_errors=True)


def _size(folder: Path) -> int:
    """In whole disk blocks, so that many tiny uploads count for the room they take."""
    try:
        return sum(
            -(-file.stat().st_size // _DISK_BLOCK) * _DISK_BLOCK for file in folder.iterdir()
        )
    except (FileNotFoundError, NotADirectoryError):
        return 0


def _not_fetched() -> NotFoundError:
    return NotFoundError(
        "data.id",
        "MNIST has not been downloaded here; `perceptron-lab fetch mnist` does that",
        "尚未下载 MNIST；可运行 `perceptron-lab fetch mnist` 下载",
    )


def _quota_full() -> TooLargeError:
    return TooLargeError(
        "file",
        "the server's quota for uploads has no room for this file; delete an earlier upload first",
        "服务器的上传配额已不足以容纳此文件；请先删除之前上传的数据",
    )
