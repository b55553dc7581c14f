"""`make test-wheel`: the project, installed outside the checkout, serves the whole page."""

import os
import shutil
import subprocess
import sys
import venv
from zipfile import ZipFile

import pytest

from tests.deploy.calls import CHECKOUT, assert_docs_run_an_example, assert_page_trains
from tests.servers import running_server


def git_url(folder):
    """A new repository that holds the checkout as it is now, committed or not."""
    git = ["git", f"--git-dir={folder}", f"--work-tree={CHECKOUT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@localhost"]
    subprocess.run(["git", "init", "--quiet", "--bare", folder], check=True)
    subprocess.run([*git, "add", "--all"], check=True)
    subprocess.run([*git, *author, "commit", "--quiet", "--no-gpg-sign", "-m", "Test"], check=True)
    return f"git+{folder.as_uri()}"


def built_wheel(url, folder):
    build = [sys.executable, "-m", "pip", "wheel", "--quiet", "--no-deps", "--wheel-dir", folder]
    subprocess.run([*build, url], check=True)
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
    url = git_url(tmp_path / "repository.git")
    package = built_wheel(url, tmp_path) if source == "wheel" else url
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
