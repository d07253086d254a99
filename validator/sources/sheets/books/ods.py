"""OpenDocument workbooks, which LibreOffice saves.

The XML is read directly, since the libraries that give values do not say which words are struck through.
"""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl.utils import get_column_letter

from validator.sources.sheets.books import Page, number_text, unstruck
from validator.sources.sheets.sheet import Broken, Row, check_cells

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)
_CALC_TYPE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type"
_STRIKES = (f"{_STYLE}text-line-through-style", f"{_STYLE}text-line-through-type")  # either may stand alone
_FILLED = {f"{_TABLE}formula", f"{_OFFICE}value-type"}
_SPACES = {f"{_TEXT}s": " ", f"{_TEXT}tab": "\t", f"{_TEXT}line-break": "\n"}


class Ods:
    def __init__(self, file: str, xml: bytes) -> None:
        self.file = file
        content = fromstring(xml)
        self.tables = {table.get(f"{_TABLE}name", ""): table for table in content.iter(f"{_TABLE}table")}
        styles = {style.get(f"{_STYLE}name"): style for style in content.iter(f"{_STYLE}style")}
        settings = {
            name: {key: value for part in style for key, value in part.items()}
            for name, style in styles.items()
        }
        strikes = {name: {own[key] for key in _STRIKES if key in own} for name, own in settings.items()}
        self.struck = {name: "none" not in said for name, said in strikes.items() if said}
        self.tabs = {
            name: settings.get(table.get(f"{_TABLE}style-name"), {}).get(f"{_TABLE}display") != "false"
            for name, table in self.tables.items()
        }

    def top(self, tab: str, rows: int) -> list[Row]:
        return self.page(tab).rows[:rows]

    def page(self, tab: str) -> Page:
        page, first, size = Page([], set(), [], []), 1, 0
        for row in self.tables[tab].iter(f"{_TABLE}table-row"):
            repeats = int(row.get(f"{_TABLE}number-rows-repeated", 1))
            if cells := self._cells(row, first, page):
                size += repeats * len(cells)
                check_cells(size, self.file)
                page.rows.extend(Row(line, list(cells)) for line in range(first, first + repeats))
                if row.get(f"{_TABLE}visibility", "visible") != "visible":
                    page.set_aside.add(first)
            first += repeats
        return page

    def _cells(self, row: Element, line: int, page: Page) -> list[str]:
        """Without the blanks at its end, which may be thousands."""
        cells: list[str] = []
        column = 0
        for cell in row:
            repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
            if cell.tag == f"{_TABLE}table-cell" and (len(cell) or not _FILLED.isdisjoint(cell.keys())):
                check_cells(column + repeats, self.file)
                is_struck = self.struck.get(cell.get(f"{_TABLE}style-name"), False)
                if text := self._text(cell, f"{get_column_letter(column + 1)}{line}", is_struck, page):
                    cells += [""] * (column - len(cells)) + [text] * repeats
                    if is_struck and column < 2:
                        page.set_aside.add(line)
                if (span := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
                    page.merged.append((column, line, line + span - 1))
            column += repeats
        return cells

    def _text(self, cell: Element, place: str, is_struck: bool, page: Page) -> str:
        kind, lines = cell.get(f"{_OFFICE}value-type"), cell.findall(f"{_TEXT}p")
        text, is_corrected = unstruck(
            run for line in lines for run in (*self._runs(line, is_struck), ("\n", False))
        )
        if is_corrected:
            page.corrected.append(place)
        if cell.get(_CALC_TYPE) == "error":
            return Broken.error(place, text)
        if cell.get(f"{_TABLE}formula") and kind is None and not lines:
            return Broken.formula(place)
        if kind in ("float", "percentage", "currency"):
            digits = number_text(float(cell.get(f"{_OFFICE}value", 0)))
            if digits == "0" and not text and cell.get(f"{_TABLE}formula"):
                return ""  # a lookup of a blank cell
            return text if text == digits.zfill(len(text)) else digits  # what is shown may be rounded, or 007
        if kind in ("date", "boolean"):
            return cell.get(f"{_OFFICE}{kind}-value", text).removesuffix("T00:00:00")
        return text or cell.get(f"{_OFFICE}string-value", "")

    def _runs(self, part: Element, is_struck: bool) -> Iterator[tuple[str, bool]]:
        is_struck = self.struck.get(part.get(f"{_TEXT}style-name"), is_struck)
        yield _SPACES.get(part.tag, part.text or ""), is_struck
        for inner in part:
            yield from self._runs(inner, is_struck)
            yield inner.tail or "", is_struck
