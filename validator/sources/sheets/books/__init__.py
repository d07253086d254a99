"""The kinds of workbook. Each gives its sheets as rows of text."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple, Protocol

from validator.sources.sheets.sheet import Row
from validator.text.wording import number


class Page(NamedTuple):
    rows: list[Row]  # that are not blank
    set_aside: set[int]  # the rows that are hidden or struck through
    merged: list[tuple[int, int, int]]  # the column, and the first and last row, of each cell merged downward
    corrected: list[str]  # the cells that have some words struck through


class Book(Protocol):
    tabs: dict[str, bool]  # whether each is visible

    def top(self, tab: str, rows: int) -> list[Row]: ...

    def page(self, tab: str) -> Page: ...


def unstruck(runs: Iterable[tuple[str, bool]]) -> tuple[str, bool]:
    """A cell's text, and whether struck words were taken out. A cell that is all struck keeps them."""
    runs = [run for run in runs if run[0]]
    kept = "".join(text for text, is_struck in runs if not is_struck)
    is_corrected = bool(kept.strip()) and any(is_struck and text.strip() for text, is_struck in runs)
    return (kept if is_corrected else "".join(text for text, _ in runs)).strip(), is_corrected


def number_text(value: float) -> str:
    """To the 15 digits that a spreadsheet keeps."""
    return number(Decimal(f"{value:.15g}"))
