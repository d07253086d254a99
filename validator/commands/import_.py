"""`import`: a spreadsheet to a card file, and that file's findings back to the spreadsheet's rows."""

import os
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from validator.commands.schema import SCHEMA_FOLDER
from validator.model.errors import CardlintError
from validator.model.game import SheetSpec
from validator.output.report import Report
from validator.project.check import check_project
from validator.project.discovery import is_game_file
from validator.project.projects import open_game, open_project
from validator.project.scope import GameOptions, Scope, existing, settings_scope
from validator.sources.sheets.card_file import CardFile, card_file
from validator.sources.sheets.cards import row_fault, sheet_cards
from validator.sources.sheets.replacing import take_over
from validator.sources.sheets.sheet import Row
from validator.system.output import Saved, refuse_existing, save
from validator.system.paths import is_yaml, relative
from validator.system.reading import check_size, read_bytes
from validator.text.names import slug
from validator.text.wording import count


class Imported(NamedTuple):
    saved: Saved
    report: Report
    notices: list[str]


def run(spec: SheetSpec, folder: Path, force: bool, settings: GameOptions) -> Imported:
    if folder.is_file() or is_yaml(folder.name):
        raise CardlintError(f"-o {folder} is not a folder", "give the folder to put the card file in")
    scope = settings_scope(str(folder))
    game = open_game(scope, settings)
    sheet, columns, rows, doubts = sheet_cards(
        spec.file, read_bytes(existing(spec.file), spec.file), spec, game
    )
    sheet.refuse_overflow()
    name = slug(Path(spec.file).stem).strip(".") or "cards"
    path = folder / (f"{name}-cards.yaml" if is_game_file(f"{name}.yaml") else f"{name}.yaml")
    notices = [*sheet.guesses, *sheet.notices, *(f"{doubt.message}; {doubt.hint}" for doubt in doubts)]
    notices += [
        f"row {row.number}: {found[0].message}" for row, _ in rows if (found := row_fault(row, sheet, columns))
    ]
    if scope.game_file is None and settings.game is None:
        notices.append(f"{folder} has no game.yaml, so the default game applies")
    cards = [card for _, card in rows]
    if not force:
        refuse_existing([path], "add --force to replace it")
    elif path.is_file():
        notices += take_over(path, cards)
    file = _with_schema_line(card_file(cards), folder, scope)
    check_size(len(file.text.encode()), str(path))
    inputs = (spec.file, settings.game, scope.game_file)
    saved = save({path: file.text.encode()}, f"{path} with {count(len(cards), 'card')}", inputs)
    return Imported(saved, _check(path, file, [row for row, _ in rows], settings), notices)


def _with_schema_line(file: CardFile, folder: Path, scope: Scope) -> CardFile:
    schema = Path(scope.root, SCHEMA_FOLDER, "cards.schema.json")
    if not schema.exists():
        return file
    line = f"# yaml-language-server: $schema={Path(relative(schema, folder)).as_posix()}\n"
    return CardFile(line + file.text, [start + 1 for start in file.starts])


def _check(path: Path, file: CardFile, rows: list[Row], settings: GameOptions) -> Report:
    report = check_project(open_project([str(path)], settings))
    findings = []
    for finding in report.findings:
        index = bisect_right(file.starts, finding.line) - 1
        is_own = index >= 0 and os.path.abspath(finding.file) == os.path.abspath(path)
        findings.append(
            finding._replace(message=f"row {rows[index].number}: {finding.message}") if is_own else finding
        )
    return replace(report, findings=tuple(findings))
