"""`import`: a spreadsheet to a card file, and that file's findings back to the spreadsheet's rows."""

import os
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from validator.commands.schema import SCHEMA_FOLDER
from validator.importers.cards import CardFile, card_file
from validator.importers.columns import column_fields, header_score, parse_defaults, parse_map
from validator.importers.formats import read_sheet
from validator.importers.sheet import Sheet
from validator.loading.discovery import is_game_file
from validator.model.errors import CardlintError
from validator.pipeline.check import check_project
from validator.pipeline.projects import open_game, open_project
from validator.pipeline.scope import GameOptions, existing, settings_scope
from validator.report import Report
from validator.system.output import Saved, refuse_existing, save
from validator.system.paths import relative
from validator.system.reading import check_size
from validator.text.names import slug
from validator.text.wording import count


class _Converted(NamedTuple):
    sheet: Sheet
    cards: CardFile
    path: Path


class SheetOptions(NamedTuple):
    """How to read the sheet."""

    tab: str | None = None
    maps: Sequence[str] = ()
    defaults: Sequence[str] = ()
    magic: bool = False


class Imported(NamedTuple):
    saved: Saved
    report: Report
    notices: list[str]


def run(file: str, folder: Path, reading: SheetOptions, force: bool, settings: GameOptions) -> Imported:
    done = _convert(file, folder, reading, settings)
    if not force:
        refuse_existing([done.path], "add --force to replace it")
    saved = save(
        {done.path: done.cards.text.encode()},
        f"{done.path} with {count(len(done.sheet.rows), 'card')}",
        (file, settings.game, settings_scope(str(folder)).game_file),
    )
    return Imported(saved, _check(done, settings), done.sheet.notices)


def _convert(file: str, folder: Path, reading: SheetOptions, settings: GameOptions) -> _Converted:
    if folder.is_file() or folder.suffix.lower() in (".yaml", ".yml"):
        raise CardlintError(f"-o {folder} is not a folder", "give the folder to put the card file in")
    scope = settings_scope(str(folder))
    game = open_game(scope, settings)
    mapped, defaults = parse_map(reading.maps), parse_defaults(reading.defaults)
    wanted = 'it needs a column of names; call it Name, or say which it is with --map "HEADER=name"'
    sheet = read_sheet(existing(file), reading.tab, lambda cells: header_score(cells, mapped), wanted)
    cards = card_file(sheet, column_fields(sheet, mapped), defaults, reading.magic, game)
    name = slug(Path(file).stem).strip(".") or "cards"
    path = folder / (f"{name}-cards.yaml" if is_game_file(f"{name}.yaml") else f"{name}.yaml")
    schema = Path(scope.root, SCHEMA_FOLDER, "cards.schema.json")
    if schema.exists():
        line = f"# yaml-language-server: $schema={Path(relative(schema, folder)).as_posix()}\n"
        cards = CardFile(line + cards.text, [start + 1 for start in cards.starts])
    check_size(len(cards.text.encode()), str(path))
    if scope.game_file is None and settings.game is None:
        sheet.notices.append(f"{folder} has no game.yaml, so the default game applies")
    return _Converted(sheet, cards, path)


def _check(done: _Converted, settings: GameOptions) -> Report:
    report = check_project(open_project([str(done.path)], settings))
    findings = []
    for finding in report.findings:
        index = bisect_right(done.cards.starts, finding.line) - 1
        own = index >= 0 and os.path.abspath(finding.file) == os.path.abspath(done.path)
        findings.append(
            replace(finding, message=f"row {done.sheet.rows[index].number}: {finding.message}")
            if own
            else finding
        )
    return replace(report, findings=tuple(findings))
