"""`init`: the files of a new project."""

import json
import re
import shlex
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from validator.commands.schema import SCHEMA_FOLDER, schema_files
from validator.loading.game import load_game
from validator.rules import RULES
from validator.system.output import Saved, refuse_existing, save
from validator.system.paths import relative, repository_root
from validator.system.resources import bundled
from validator.system.wheel import WHEEL_NAME, own_wheel


class Started(NamedTuple):
    saved: Saved
    next_steps: list[str]


def run(folder: Path, empty: bool, ci: bool) -> Started:
    workflow = _workflow_file(folder) if ci else {}
    files = _starter_files(folder, empty) | workflow
    refuse_existing(
        [folder / "game.yaml", folder / "game.yml", *files], "init never overwrites; choose a new folder"
    )
    saved = save(files, f"a project in {folder}" + "".join(f", and {path}" for path in workflow))
    return Started(saved, [f"Next: cardlint check {shlex.quote(str(folder))}"])


def _starter_files(folder: Path, empty: bool) -> dict[Path, bytes]:
    source = bundled("empty" if empty else "cards")
    files = {}
    for path in sorted(source.rglob("*.yaml")):
        relative = path.relative_to(source)
        schemas = "../" * (len(relative.parts) - 1) + SCHEMA_FOLDER
        text = re.sub(r"(?<=\$schema=)\S+(?=/\w+\.schema\.json)", schemas, path.read_text("utf-8"))
        files[folder / relative] = text.encode()
    game = load_game(files[folder / "game.yaml"].decode(), "game.yaml", (), RULES)
    return files | schema_files(folder, game)


def _workflow_file(folder: Path) -> dict[Path, bytes]:
    """At the top of the repository, the only place where GitHub looks."""
    top = Path(relative(repository_root(folder) or folder))
    # JSON strings are YAML strings. An escaped ${{ stays text to GitHub's expressions.
    project = json.dumps("./" + Path(relative(folder, top)).as_posix()).replace("${{", "${{ '${{' }}")
    url, wheel = _installed_from(), f".github/{WHEEL_NAME}"
    source = f"cardlint[xlsx] @ {url}" if url else f"./{wheel}[xlsx]"
    text = bundled("workflow.yml").read_text("utf-8").replace("PROJECT_FOLDER", project.replace('"./."', '"."'))
    workflow = {
        top / ".github" / "workflows" / "cardlint.yml": text.replace(
            "CARDLINT_SOURCE", json.dumps(source), 1
        ).encode()
    }
    return workflow if url else workflow | {top / wheel: own_wheel()}


def _installed_from() -> str | None:
    """The git URL and commit of this installation, if a CI runner could use them too."""
    try:
        origin = json.loads(distribution("cardlint").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    commit = origin.get("vcs_info", {}).get("commit_id")
    public = re.fullmatch(r"https://[\w./~-]+", origin.get("url", ""))
    return f"git+{origin['url']}@{commit}" if commit and public else None
