"""Stored uploads: whole or absent, shared between replicas, and readable by later releases."""

import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from perceptron_lab.errors import NotFoundError, TooLargeError
from perceptron_web.settings import Settings
from perceptron_web.store import DatasetStore
from tests.data.samples import CSV, X, labels_of, notes_of, read_bytes

KILLED_WHILE_WRITING = """
import os, signal, sys
from perceptron_lab.data.builtin import load_builtin
from perceptron_web.settings import Settings
from perceptron_web.store import DatasetStore

os.fsync = lambda file: os.kill(os.getpid(), signal.SIGKILL)
DatasetStore(Settings(data_dir=sys.argv[1])).add(load_builtin("digits"))
"""


def store_in(folder, **settings):
    return DatasetStore(Settings(data_dir=folder, **settings))


def folders(data_dir):
    return {path.name for path in (data_dir / "uploads").iterdir() if path.is_dir()}


def test_format_1_still_opens(tmp_path):
    shutil.copytree(
        Path(__file__).with_name("stored") / "format-1", tmp_path / "uploads" / ("a" * 32)
    )
    rows = store_in(tmp_path).get("a" * 32).select(one_hot=True)
    assert rows.names == ["密度", "色泽=乌黑", "色泽=青绿"]
    assert (rows.x.tolist(), labels_of(rows)) == ([[0.697, 0, 1], [0.666, 1, 0]], ["是", "否"])
    assert "row 1" in notes_of(rows)


def test_a_replica_sees_what_another_adds_and_deletes(tmp_path):
    one, other = store_in(tmp_path), store_in(tmp_path)
    id = one.add(read_bytes(CSV))
    assert other.get(id).select().x.tolist() == X
    assert other.get(id) is other.get(id)
    one.delete(id)
    with pytest.raises(NotFoundError):
        other.get(id)
    assert not folders(tmp_path)


@pytest.mark.parametrize(
    "id", ["", "..", "../uploads", "lock", "0" * 32, "mnist", "\0", "x" * 9999]
)
def test_ids_that_name_nothing(tmp_path, id):
    store = store_in(tmp_path)
    store.add(read_bytes(CSV))
    for call in (store.get, store.delete):
        with pytest.raises(NotFoundError):
            call(id)


def test_a_full_quota_refuses_and_evicts_nothing_even_in_a_race(tmp_path):
    def add(_):
        try:
            return store_in(tmp_path, upload_quota_bytes=40_000).add(read_bytes(CSV))
        except TooLargeError:
            return None

    with ThreadPoolExecutor(8) as pool:
        ids = set(filter(None, pool.map(add, range(16))))
    assert len(ids) == 3
    assert folders(tmp_path) == ids
    store_in(tmp_path).delete(ids.pop())
    assert add(None)


def test_a_kill_while_writing_leaves_no_dataset_and_no_lock(tmp_path):
    store = store_in(tmp_path)
    earlier = store.add(read_bytes(CSV))
    killed = subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, tmp_path])
    assert killed.returncode == -signal.SIGKILL
    (remains,) = folders(tmp_path) - {earlier}
    with pytest.raises(NotFoundError):
        store.get(remains)
    later = store.add(read_bytes(CSV))
    assert folders(tmp_path) == {earlier, later}
    assert store_in(tmp_path).get(earlier).select().x.tolist() == X
