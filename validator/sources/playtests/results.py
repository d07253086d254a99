"""Playtest results: a card, and a rating or a win rate."""

from typing import NamedTuple

from validator.model.deck import Mention
from validator.model.errors import CardlintError
from validator.sources.playtests.game_log import log_score
from validator.sources.sheets.formats import read_results_sheet
from validator.sources.sheets.numbers import number_in
from validator.sources.sheets.sheet import Row, Sheet, header_word
from validator.text.wording import listing, quote

_COLUMNS = {
    **dict.fromkeys(("card", "name", "card name", "id"), "card"),
    **dict.fromkeys(("win rate", "winrate", "win %"), "win_rate"),
    "rating": "rating",
    "games": "games",
}
_WANTED = "it needs the columns deck_a, deck_b and winner; or card and rating; or card and win_rate"


class Result(NamedTuple):
    card: Mention
    strength: float
    games: float


def open_results(file: str, tab: str | None) -> Sheet:
    """A result for each card, or a log of games."""
    return read_results_sheet(file, tab, lambda cells: log_score(cells) or _score(cells), _WANTED)


def read_results(sheet: Sheet) -> tuple[list[Result], list[str]]:
    """The results, and notices about how the file was read."""
    sheet.refuse_overflow()
    words = [header_word(cell) for cell in sheet.header.cells]
    columns = {_COLUMNS[word]: words.index(word) for word in reversed(_COLUMNS) if word in words}
    if "rating" in columns and "win_rate" in columns:
        raise CardlintError("there is both a rating and a win_rate column", "keep one", sheet.at(sheet.header))
    rated = "rating" in columns
    measure = columns["rating" if rated else "win_rate"]
    rows = [row for row in sheet.rows if row.cells[measure]]
    strengths = [_number(sheet, row, measure, rated) for row in rows]
    if not rated:
        strengths = _as_fractions(sheet, rows, measure, strengths)
    games = [_games(sheet, row, columns["games"]) if "games" in columns else 1.0 for row in rows]
    cards = [Mention(row.cells[columns["card"]], sheet.at(row, columns["card"])) for row in rows]
    played = {row.number for row, many in zip(rows, games, strict=True) if many}
    if idle := [str(row.number) for row in sheet.rows if row.number not in played]:
        sheet.notices.append(f"left out the rows with no result or no games: {listing(idle)}")
    results = [Result(*result) for result in zip(cards, strengths, games, strict=True) if result[2]]
    return results, [*sheet.guesses, *sheet.notices]


def _score(cells: list[str]) -> int:
    found = {_COLUMNS.get(header_word(cell)) for cell in cells} - {None}
    return len(found) if "card" in found and found & {"rating", "win_rate"} else 0


def _number(sheet: Sheet, row: Row, column: int, rated: bool) -> float:
    text = row.cells[column].removesuffix("%").strip()
    value, grouped = number_in(text)
    if rated and value is not None and grouped and "," in text:
        hint = f"write {text.replace(',', '')} or {text.replace(',', '.')}"
        raise CardlintError(f"the comma in {quote(text)} is ambiguous", hint, sheet.at(row, column))
    if value is None:
        raise CardlintError(
            f"{quote(row.cells[column])} is not a number",
            "write one such as 0.54 or 54%",
            sheet.at(row, column),
        )
    return float(value)


def _as_fractions(sheet: Sheet, rows: list[Row], column: int, values: list[float]) -> list[float]:
    """Bare numbers are all fractions or all percentages."""
    bare = [
        (row, value) for row, value in zip(rows, values, strict=True) if not row.cells[column].endswith("%")
    ]
    percentages = any(value > 1 for _, value in bare)
    for row, value in bare:
        if percentages and 0 < value < 1:
            message = f"{quote(row.cells[column])} is ambiguous beside win rates above 1"
            raise CardlintError(message, "write every rate one way, or with a % sign", sheet.at(row, column))
    rates = []
    for row, value in zip(rows, values, strict=True):
        rates.append(value / 100 if percentages or row.cells[column].endswith("%") else value)
        if not 0 <= rates[-1] <= 1:
            message = f"{quote(row.cells[column])} is not a win rate"
            raise CardlintError(message, "use 0 to 100%, or call the column rating", sheet.at(row, column))
    return rates


def _games(sheet: Sheet, row: Row, column: int) -> float:
    number = number_in(row.cells[column])
    if (games := number.grouped or number.whole) is None or games < 0:
        raise CardlintError(
            f"{quote(row.cells[column])} is not a number of games",
            "write a whole number",
            sheet.at(row, column),
        )
    return float(games)
