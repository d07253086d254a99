"""cardlint as others get it. These install packages, so they need the package index."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
import yaml

from tests.helpers import ROOT, card, source_repository, write


def sh(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


@pytest.fixture(autouse=True)
def _quick_pip(monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")
    monkeypatch.setenv("PIP_DISABLE_PIP_VERSION_CHECK", "true")


@pytest.fixture
def source(tmp_path):
    return source_repository(tmp_path / ".source")


def test_from_a_wheel_and_from_a_git_url(source):
    assert sh(sys.executable, "-m", "build", "--no-isolation", "-o", "dist", source).returncode == 0
    (wheel,) = Path("dist").glob("*.whl")
    names = zipfile.ZipFile(wheel).namelist()
    assert {"validator/data/schema/cards.schema.json", "validator/data/cards/decks/red.yaml"} <= set(names)
    assert all(name.startswith(("validator/", "cardlint-")) and not name.endswith(".pyc") for name in names)
    sh(sys.executable, "-m", "venv", "--without-pip", ".env", check=True)
    install = (sys.executable, "-m", "pip", "--python", ".env", "install")
    sh(*install, wheel, check=True)
    assert [sh(".env/bin/cardlint", verb, "one").returncode for verb in ("init", "check", "audit")] == [0, 0, 0]
    sh(*install, "--force-reinstall", "--no-deps", f"git+{source.as_uri()}", check=True)
    assert [sh(".env/bin/cardlint", verb, "two").returncode for verb in ("init", "list")] == [0, 0]
    write({"a.xlsx": b"PK\x03\x04"})
    for extra, line in {
        "pdf": "export one --format pdf -o a.pdf",
        "xlsx": "import a.xlsx -o one",
        "html": "audit one --html a.html",
        "calibrate": "calibrate one -o a.yaml",
        "watch": "check one --watch",
    }.items():
        result = sh(".env/bin/cardlint", *line.split())
        assert (result.returncode, f'pip install ".[{extra}]"' in result.stderr) == (2, True)


def run_steps(steps, env):
    for step in (step for step in steps if "run" in step):
        result = sh("bash", "-eo", "pipefail", "-c", step["run"], env=os.environ | env)
        if result.returncode and "Install" in step["name"]:
            pytest.fail(result.stderr)
        yield result


@pytest.fixture
def pull_request(git, commit, tmp_path):
    """A branch that overstats one card, beside an old fault. Gives what GitHub would put in the environment."""
    Path(".git/info/exclude").write_text(".source\n.temp\nsummary.md\n")
    commit({"my cards/game.yaml": "format: 3", "my cards/a.yaml": [card("Old", atk=9), card()]})
    git("update-ref refs/remotes/origin/main HEAD")
    commit({"my cards/a.yaml": [card("Old", atk=9), card(atk=8)]})
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    return {
        "GITHUB_BASE_REF": "main",
        "GITHUB_STEP_SUMMARY": "summary.md",
        "RUNNER_TEMP": str(tmp_path / ".temp"),
        "PATH": path,
    }


def test_the_actions_shell_steps(source, pull_request):
    steps = yaml.safe_load((ROOT / "action.yml").read_text())["runs"]["steps"]
    env = pull_request | {
        "GITHUB_ACTION_PATH": str(source),
        "PROJECT": "my cards",
        "BASE": "",
        "STRICT": "false",
    }
    _, checked = run_steps(steps, env)
    assert (checked.returncode, checked.stdout.count("::error file=my cards/a.yaml,line=")) == (1, 1)
    assert "| buffed | Imp | ATK 3 → 8 |" in Path("summary.md").read_text("utf-8")
    for inputs, status, errors in (
        ({"BASE": "HEAD"}, 0, 0),
        ({"BASE": "none"}, 1, 2),
        ({"GITHUB_BASE_REF": "", "QUEUE_BASE": "HEAD~1"}, 1, 1),
        ({"BASE": "$(x)"}, 2, 0),
        ({"STRICT": "yes"}, 2, 0),
    ):
        (checked,) = run_steps(steps[-1:], env | inputs)
        assert (checked.returncode, checked.stdout.count("::error")) == (status, errors)


def test_the_workflow_that_init_writes(cli, pull_request):
    assert cli("init 'new game' --empty --ci").status == 0
    job = yaml.safe_load(Path(".github/workflows/cardlint.yml").read_text())["jobs"]["cards"]
    assert sh(sys.executable, "-m", "venv", ".temp").returncode == 0
    path = f"{Path('.temp/bin').absolute()}{os.pathsep}{os.defpath}"
    results = run_steps(job["steps"], pull_request | job["env"] | {"BASE": "origin/main", "PATH": path})
    assert [result.returncode for result in results] == [0, 0, 0, 0]
    assert "| added | Red Dragon |" in Path("summary.md").read_text("utf-8")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on the PATH")
def test_the_workflows_pass_actionlint(cli, git):
    cli("init game --ci")
    shutil.copy(ROOT / "action.yml", ".")
    shutil.copy(ROOT / ".github/workflows/cards.yml", ".github/workflows")
    assert sh("actionlint", "-verbose").stderr.count("Found total 0 errors") == 2


def test_the_pre_commit_hook(source, git, tmp_path):
    write({"cards/a.yaml": card(atk=9)})
    git("add cards")
    result = sh(
        sys.executable,
        "-m",
        "pre_commit",
        "try-repo",
        source,
        "cardlint",
        env=os.environ | {"PRE_COMMIT_HOME": str(tmp_path / ".home")},
    )
    assert (result.returncode, "error[overstatted] Imp" in result.stdout) == (1, True), result.stdout
