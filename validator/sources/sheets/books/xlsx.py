"""Excel's workbooks."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from defusedxml.ElementTree import fromstring
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.utils import coordinate_to_tuple, range_boundaries

from validator.sources.sheets.books import Page, number_text, unstruck
from validator.sources.sheets.sheet import Broken, Literal, Row, check_cells, filled

_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")


class Xlsx:
    def __init__(self, file: str, data: bytes) -> None:
        self.file = file
        self.data = data = _transitional(data)
        self.book: Any = openpyxl.load_workbook(
            io.BytesIO(data), read_only=True, data_only=True, rich_text=True
        )
        self.tabs = {page.title: page.sheet_state == "visible" for page in self.book.worksheets}

    def top(self, tab: str, rows: int) -> list[Row]:
        return filled(self._rows(self.book[tab], [], rows))

    def page(self, tab: str) -> Page:
        page = self.book[tab]
        source = zipfile.ZipFile(io.BytesIO(self.data)).read(page._worksheet_path)
        check_cells(source.count(b"<c "), self.file)  # reading them first would take a minute
        corrected: list[str] = []
        rows = list(self._rows(page, corrected))
        if b"strike" in source:
            _correct_inline(source, rows, corrected)
        if re.search(rb"<(\w+:)?f[ >/]", source):
            self._mark_missing_results(page, rows)
        hidden = {int(number) for number in re.findall(rb'row r="([0-9]+)"[^>]* hidden="(?:1|true)"', source)}
        starts = (cell for row in page.iter_rows(max_col=2) for cell in row if cell.value is not None)
        merged = [
            range_boundaries(reference.decode())
            for reference in re.findall(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"', source)
        ]
        return Page(
            filled(rows),
            hidden | {cell.row for cell in starts if cell.font.strike},
            [((left or 1) - 1, top or 0, bottom or 0) for left, top, _, bottom in merged],
            corrected,
        )

    def _rows(self, page: Any, corrected: list[str], last: int | None = None) -> Iterator[Row]:
        page.reset_dimensions()  # some programs declare a wrong size
        cells = 0
        for index, row in enumerate(page.iter_rows(max_row=last), start=1):
            texts = [_text(cell, corrected) for cell in row]
            while texts and not texts[-1]:  # a cell that is only colored may be thousands of columns out
                texts.pop()
            cells += len(texts) + 1
            check_cells(cells, self.file)
            yield Row(index, texts)

    def _mark_missing_results(self, page: Any, rows: list[Row]) -> None:
        """A workbook that a script wrote has formulas and no results, which would read as blanks or as 0."""
        settings = zipfile.ZipFile(io.BytesIO(self.data)).read("xl/workbook.xml")
        no_results = (None, 0) if re.search(rb'fullCalcOnLoad="(1|true)"', settings) else (None,)
        formulas: Any = openpyxl.load_workbook(io.BytesIO(self.data), read_only=True)[page.title]
        formulas.reset_dimensions()
        for row, results, cells in zip(rows, page.iter_rows(), formulas.iter_rows(), strict=True):
            for column, (result, cell) in enumerate(zip(results, cells, strict=True)):
                if cell.data_type == "f" and result.value in no_results and result.data_type != "str":
                    row.cells.extend([""] * (column + 1 - len(row.cells)))
                    row.cells[column] = Broken.formula(cell.coordinate)


def _transitional(data: bytes) -> bytes:
    """Strict OOXML differs from what openpyxl reads only in the names of its namespaces."""
    strict = zipfile.ZipFile(io.BytesIO(data))
    if b"purl.oclc.org/ooxml" not in strict.read("_rels/.rels"):
        return data
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as usual:
        for name in strict.namelist():
            usual.writestr(name, _STRICT.sub(rb"http://schemas.openxmlformats.org/\1/2006/", strict.read(name)))
    return saved.getvalue()


def _correct_inline(source: bytes, rows: list[Row], corrected: list[str]) -> None:
    """Some programs keep text in the sheet itself, where openpyxl's quick reader drops its styling."""
    for cell in fromstring(source).iterfind(".//{*}c[@t='inlineStr'][@r]"):
        runs = CellRichText.from_tree(cell[-1]) if len(cell) else ()
        text, is_corrected = unstruck(
            (str(run), isinstance(run, TextBlock) and bool(run.font.strike)) for run in runs
        )
        if is_corrected:
            row, column = coordinate_to_tuple(cell.get("r"))
            rows[row - 1].cells[column - 1] = text
            corrected.append(cell.get("r"))


def _text(cell: Any, corrected: list[str]) -> str:
    value = cell.value
    if cell.data_type == "e":
        return Broken.error(cell.coordinate, str(value))
    if isinstance(value, CellRichText):
        value, is_corrected = unstruck(
            (str(run), bool((run if isinstance(run, TextBlock) else cell).font.strike)) for run in value
        )
        if is_corrected:
            corrected.append(cell.coordinate)
    if isinstance(value, str):
        text = re.sub("_x(00[0-9A-Fa-f]{2}|FFF[EF])_", lambda found: chr(int(found[1], 16)), value).strip()
        return Literal(text) if cell.style_array.quotePrefix else text
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        digits = number_text(value)
        return digits.zfill(len(cell.number_format)) if re.fullmatch("0+", cell.number_format or "") else digits
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)
