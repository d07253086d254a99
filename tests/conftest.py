import gc
import json
import os
import shlex
import subprocess
from typing import NamedTuple

import pytest
from hypothesis import HealthCheck, settings

from tests.helpers import ROOT, write
from validator.cli.main import run

LONG_RUN = int(os.environ.get("FUZZ_EXAMPLES", 0))
settings.register_profile(
    "cardlint",
    max_examples=LONG_RUN or 60,
    derandomize=not LONG_RUN,
    database=None,
    report_multiple_bugs=False,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("cardlint")


def pytest_collection_finish():
    """The collector would go through every test and module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def _own_folder(tmp_path, monkeypatch):
    """Every test starts in an empty folder, with no git settings or CI variables from outside."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.startswith(("GIT_", "GITHUB_"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)
    for role in ("AUTHOR", "COMMITTER"):
        monkeypatch.setenv(f"GIT_{role}_NAME", "Test")
        monkeypatch.setenv(f"GIT_{role}_EMAIL", "test@example.com")


@pytest.fixture
def cli(capsysbinary):
    """Run a command line in this process. An internal error fails the test."""

    def call(line, *more):
        capsysbinary.readouterr()
        status = run([*shlex.split(line), *map(str, more)])
        out, err = (data.decode() for data in capsysbinary.readouterr())
        assert "internal error" not in err
        return Result(status, out, err)

    return call


@pytest.fixture
def starter(cli):
    assert cli("init .").status == 0


@pytest.fixture
def git():
    def call(line):
        return subprocess.run(["git", *shlex.split(line)], check=True, capture_output=True, text=True).stdout

    call("init -q -b main")
    return call


@pytest.fixture
def commit(git):
    def call(files):
        write(files)
        git("add -A")
        git("commit -q --allow-empty -m change")

    return call


@pytest.fixture
def data():
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside data in ../shared/data is absent")
    return folder
