"""`make test-wheel`: the last commit, installed outside the checkout, serves the whole page."""

import os
import shutil
import subprocess
import sys
import venv
from zipfile import ZipFile

import pytest

from tests.deploy.calls import CHECKOUT, assert_docs_run_an_example, assert_page_trains
from tests.servers import running_server

GIT_URL = f"git+{CHECKOUT.as_uri()}"


def built_wheel(folder):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder]
    subprocess.run([*build, GIT_URL], check=True)
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        tops = {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name}
    assert tops == {"perceptron_lab", "perceptron_web"}
    return wheel


def path_without_node(folder):
    """A PATH with only what pip and npm need of the machine."""
    folder.mkdir()
    for tool in ("git", "sh"):
        (folder / tool).symlink_to(shutil.which(tool))
    return str(folder)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_serves_the_page(source, tmp_path, new_lab):
    package = built_wheel(tmp_path) if source == "wheel" else GIT_URL
    venv.create(tmp_path / "venv", with_pip=True, symlinks=True)
    scripts = tmp_path / "venv" / "bin"
    subprocess.run(
        [scripts / "pip", "install", "--quiet", "--no-compile", package],
        env={**os.environ, "PATH": path_without_node(tmp_path / "tools")},
        check=True,
    )
    with running_server([scripts / "perceptron-lab", "serve", "--no-browser"]) as server:
        lab = new_lab(server.url)
        assert_page_trains(lab)
        assert_docs_run_an_example(lab)
        lab.page.close()
