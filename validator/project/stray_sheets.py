"""In a project that has sheets: other files, and other sheets of its workbooks, with cards that it lacks."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from validator.model.errors import CardlintError
from validator.model.finding import Finding
from validator.model.game import Game, SheetSpec
from validator.model.position import Position
from validator.model.project import Contents
from validator.output.writers.records import COMPUTED
from validator.project.discovery import exclusion
from validator.project.trees import Tree
from validator.sources.sheets.cards import card_rows, open_sheet
from validator.sources.sheets.formats import tabs_of
from validator.text.names import fold
from validator.text.wording import listing


def stray_sheets(
    names: Mapping[str, str], files: Mapping[str, Contents], tree: Tree, game: Game
) -> Iterator[Finding]:
    """`names` are those of the project's spreadsheets, listed or not, by path."""
    known = {fold(card.name) for contents in files.values() for card in contents.cards}
    known |= {fold(unread.name or "") for contents in files.values() for unread in contents.unread}
    excluded = exclusion(game.exclude)
    for path, name in names.items():
        if name in files and (files[name].text or not files[name].cards):
            continue  # a CSV that is read, or a workbook whose fault is reported
        with suppress(CardlintError):
            data = tree.read(path, name)
            for tab in _unlisted_tabs(path, data, name in files, game):
                place = f"{path}/{tab}" if tab else path
                cards = [] if excluded(place) else _card_names(name, data, tab, game)
                if missing := [card for card in cards if fold(card) not in known]:
                    yield _finding(name, tab, place, missing)


def _unlisted_tabs(path: str, data: bytes, is_read: bool, game: Game) -> Sequence[str | None]:
    """None stands for the whole of a CSV."""
    tabs = tabs_of(data)
    if is_read and len(tabs) < 2:
        return []
    listed = {fold(spec.tab or "") for spec in game.sheets if spec.file == path}
    return [tab for tab in tabs if fold(tab) not in listed] if tabs else [None]


def _finding(name: str, tab: str | None, place: str, cards: list[str]) -> Finding:
    what = f"the sheet {tab}" if tab else "this sheet"
    message = f"{what} is not checked, and has cards of its own: {listing(cards, most=4)}"
    hint = f"in game.yaml, list it under sheets, or put {place} under exclude"
    return Finding(Position(name), message, hint, rule="unchecked", field=tab or "", evidence=" ".join(cards))


def _card_names(name: str, data: bytes, tab: str | None, game: Game) -> list[str]:
    """It may have the same columns as a sheet that is listed. An export is no source of cards."""
    for maps in dict.fromkeys([*(tuple(spec.maps) for spec in game.sheets), ()]):
        with suppress(CardlintError):
            sheet, columns = open_sheet(name, data, SheetSpec(name, tab, maps))
            rows = [] if COMPUTED.intersection(sheet.header.cells) else card_rows(sheet, columns, False, game)
            return [
                cells["name"] for _, cells in rows if "name" in cells and ("cost" in cells or "atk" in cells)
            ]
    return []
