"""`init`: the files of a new project."""

import json
import os
import re
import shlex
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from validator.commands.schema import SCHEMA_FOLDER, schema_files
from validator.loading.game import load_game
from validator.rules import RULES
from validator.system.output import Saved, refuse_existing, save
from validator.system.paths import repository_root
from validator.system.resources import bundled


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
    steps = [f"Next: cardlint check {shlex.quote(str(folder))}"]
    if ci and not _installed_from():
        steps.insert(
            0, "On GitHub, set the repository variable CARDLINT_SOURCE to git+URL, with cardlint's URL."
        )
    return Started(saved, steps)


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
    top = Path(os.path.relpath(repository_root(folder) or folder))
    # JSON strings are YAML strings. An escaped ${{ stays text to GitHub's expressions.
    project = json.dumps("./" + Path(os.path.relpath(folder, top)).as_posix()).replace("${{", "${{ '${{' }}")
    source = _installed_from()
    text = bundled("workflow.yml").read_text("utf-8").replace("PROJECT_FOLDER", project.replace('"./."', '"."'))
    text = text.replace("${{ vars.CARDLINT_SOURCE }}", json.dumps(source)) if source else text
    return {top / ".github" / "workflows" / "cardlint.yml": text.encode()}


def _installed_from() -> str | None:
    """The git URL and commit of this installation, if a CI runner could use them too."""
    try:
        origin = json.loads(distribution("cardlint").read_text("direct_url.json") or "{}")
    except PackageNotFoundError:
        return None
    commit = origin.get("vcs_info", {}).get("commit_id")
    public = re.fullmatch(r"https://[\w./~-]+", origin.get("url", ""))
    return f"git+{origin['url']}@{commit}" if commit and public else None
