"""`init`: the files of a new project."""

import json
import os
import re
from collections import Counter
from importlib.metadata import PackageNotFoundError, distribution
from pathlib import Path
from typing import NamedTuple

from validator.commands.schema import SCHEMA_FOLDER, schema_files
from validator.english.cards import CardTexts
from validator.english.unread.drafting import mechanic_entry
from validator.model.errors import CardlintError
from validator.output.reporters import Style
from validator.output.reporters.summary import summary
from validator.output.writers.yaml import dump_yaml
from validator.project.check import check_project
from validator.project.discovery import is_sheet
from validator.project.projects import open_project
from validator.project.scope import GameOptions, existing
from validator.rules import RULES
from validator.sources.sheets.formats import is_workbook
from validator.sources.sheets.guessing import guess_sheets
from validator.sources.sheets.new_game import new_game
from validator.sources.yaml.game import load_game
from validator.system.output import Saved, refuse_existing, save
from validator.system.paths import relative, repository_root, shell_word
from validator.system.reading import read_bytes
from validator.system.resources import bundled
from validator.system.seals import sealed
from validator.system.wheel import WHEEL_NAME, own_wheel
from validator.text.wording import listing, quote


class Started(NamedTuple):
    saved: Saved
    next_steps: list[str]


def run(folder: Path, empty: bool, ci: bool, sheet: str | None = None, tab: str | None = None) -> Started:
    if sheet is None and tab is not None:
        raise CardlintError("--sheet chooses a sheet of the workbook that --from gives", "add --from FILE")
    if sheet is not None and empty:
        raise CardlintError("--from and --empty each choose the cards", "give one of them")
    workflow = _workflow_file(folder) if ci else {}
    files, guesses = (_starter_files(folder, empty), []) if sheet is None else _sheet_files(folder, sheet, tab)
    game = load_game(files[folder / "game.yaml"].decode(), "game.yaml", (), RULES)
    files |= {path: sealed(data) for path, data in schema_files(folder, game).items()} | workflow
    refuse_existing(
        [folder / "game.yaml", folder / "game.yml", *files], "init never overwrites; choose a new folder"
    )
    saved = save(files, f"a project in {folder}" + "".join(f", and {path}" for path in workflow))
    where = shell_word(str(folder))
    lines = [] if sheet is None else [*_guessed(guesses), *_left_to_do(folder, where)]
    return Started(saved, [*lines, f"Next: cardlint check {where}"])


def _sheet_files(folder: Path, sheet: str, tab: str | None) -> tuple[dict[Path, bytes], list[str]]:
    data = read_bytes(existing(sheet), sheet)
    default = load_game("", "game.yaml", (), RULES)
    name = (
        Path(sheet).name if is_sheet(sheet) else Path(sheet).name + (".xlsx" if is_workbook(data) else ".csv")
    )
    try:
        guesses = guess_sheets(sheet, data, tab, default)
    except CardlintError as error:  # there is no game file yet, in which to map a column
        hint = re.sub(r", or [^,;]* with --map .*", "", error.hint)
        raise CardlintError(error.message, hint, error.position, error.lines) from error
    guesses = [guess._replace(spec=guess.spec._replace(file=name)) for guess in guesses]
    if not (guesses := [guess for guess in guesses if guess.rows]):
        raise CardlintError(f"{sheet} has a header and no cards", "check the file, or choose with --sheet")
    settings, said = new_game(guesses, default)
    head = "".join(bundled("empty/game.yaml").read_text("utf-8").splitlines(keepends=True)[:2])
    files = {folder / "game.yaml": (head + dump_yaml(settings)).encode()}
    is_there = (folder / name).exists() and os.path.samefile(folder / name, sheet)
    return files if is_there else files | {folder / name: data}, said


def _guessed(said: list[str]) -> list[str]:
    return ["Guessed, and written to game.yaml:", *(f"  {line}" for line in said)] if said else []


def _left_to_do(folder: Path, where: str) -> list[str]:
    loaded = open_project([str(folder)], GameOptions())
    report = check_project(loaded)
    lines = [*(f"Note: {notice}" for notice in report.notices), summary(report, Style())]
    lines += [f"Not read: {finding.message}." for finding in loaded.project.strays]
    unreadable = {unread.position.file for unread in loaded.project.unread if unread.whole_file}
    lines += [
        f"Not read: {one.message}; {one.hint}." for one in loaded.project.faults if one.file in unreadable
    ]
    names = Counter(
        name for card, _ in report.cards for name in card.keywords if name not in loaded.game.keywords
    )
    gaps = [
        gap for card, _ in report.cards for gap in card.gaps if not (gap.role == "reminder" and gap.reminder)
    ]
    names.update(gap.phrase for gap in gaps)
    shared = {
        gap.phrase: gap for gap in sorted(gaps, key=lambda gap: bool(gap.reminder)) if names[gap.phrase] > 1
    }
    reader = CardTexts(loaded.game)
    if entries := [entry for gap in shared.values() if (entry := mechanic_entry(gap, reader, True))]:
        lines.append("These look like mechanics. If this is what they mean, add it to game.yaml:")
        lines += ["  mechanics:", *(f"    {entry}" for entry in entries)]
    if names:
        lines.append(f"Left to price: {listing((quote(name) for name, _ in names.most_common()), most=6)}.")
        lines.append(f"To see what to do about each, run: cardlint phrases {where}")
    if report.waiting():
        lines.append(f"To mend or sign the cards that wait, run: cardlint review {where}")
    return lines


def _starter_files(folder: Path, empty: bool) -> dict[Path, bytes]:
    source = bundled("empty" if empty else "cards")
    files = {}
    for path in sorted(source.rglob("*.yaml")):
        relative = path.relative_to(source)
        schemas = "../" * (len(relative.parts) - 1) + SCHEMA_FOLDER
        text = re.sub(r"(?<=\$schema=)\S+(?=/\w+\.schema\.json)", schemas, path.read_text("utf-8"))
        files[folder / relative] = text.encode()
    return files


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
