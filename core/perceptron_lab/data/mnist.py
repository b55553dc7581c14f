"""Download MNIST, by Yann LeCun, Corinna Cortes and Christopher Burges, and verify it."""

import shutil
import tempfile
import zlib
from collections.abc import Callable
from pathlib import Path

import pooch
import requests

from perceptron_lab.data.dataset import Dataset
from perceptron_lab.data.files.reading import read
from perceptron_lab.spec.errors import InputError

MIRROR = "https://ossci-datasets.s3.amazonaws.com/mnist/"
SHA256 = {
    "train-images-idx3-ubyte": "ba891046e6505d7aadcbbe25680a0738ad16aec93bde7f9b65e87a2fc25776db",
    "train-labels-idx1-ubyte": "65a50cbbf4e906d70832878ad85ccda5333a97f0f4c3dd2ef09a8a9eef7101c5",
    "t10k-images-idx3-ubyte": "0fa7898d509279e482958e8ce81c8e77db3f2f8254e26661ceb7762c4d494ce7",
    "t10k-labels-idx1-ubyte": "ff7bcfd416de33731a308c3f266cc351222c34898ecbeaf847f06e48f7ec33f2",
}
"""Of the unpacked files, so that a copy verifies however it was compressed."""


def fetch_mnist(
    source: str = MIRROR,
    announce: Callable[[str], object] = lambda name: None,
) -> tuple[Dataset, Dataset]:
    """The training and test sets, from a URL or a folder with the four files, gzipped or not."""
    pooch.get_logger().setLevel("WARNING")
    with tempfile.TemporaryDirectory() as scratch:
        paths = []
        for name, digest in SHA256.items():
            announce(name)
            paths.append(_verified(source, name, digest, Path(scratch)))
        return read(paths[0], paths[1]), read(paths[2], paths[3])


def _verified(source: str, name: str, digest: str, scratch: Path) -> Path:
    try:
        try:
            path = _retrieve(source, f"{name}.gz", scratch)
        except (FileNotFoundError, requests.HTTPError):
            path = _retrieve(source, name, scratch)
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise InputError(
            "from",
            f"could not get {name} from {source}: {error}",
            f"无法从 {source} 获取 {name}：{error}",
        ) from None
    if pooch.file_hash(str(path)) != digest:
        raise InputError(
            "from",
            f"{name} from {source} is not MNIST's: its SHA-256 differs. Nothing was stored",
            f"来自 {source} 的 {name} 不是 MNIST 的文件：SHA-256 不符，未保存任何内容",
        )
    return path


def _retrieve(source: str, name: str, scratch: Path) -> Path:
    local = "://" not in source
    return Path(
        pooch.retrieve(
            str(Path(source, name)) if local else f"{source.rstrip('/')}/{name}",
            known_hash=None,
            fname=name,
            path=scratch,
            downloader=_copy if local else pooch.HTTPDownloader(timeout=60),
            processor=pooch.Decompress() if name.endswith(".gz") else None,
        )
    )


def _copy(source: str, target: str, _: object) -> None:
    shutil.copyfile(source, target)
