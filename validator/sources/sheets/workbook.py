"""Excel workbooks."""

import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

import openpyxl
from openpyxl.utils import range_boundaries

from validator.model.errors import CardlintError
from validator.model.limits import MAX_WORKBOOK_BYTES
from validator.model.position import Position
from validator.sources.sheets.sheet import (
    HeaderScore,
    Literal,
    Row,
    Sheet,
    best_header,
    check_cells,
    filled,
    make_sheet,
)
from validator.text.names import fold
from validator.text.wording import clip, listing, number, quote, suggest


def read_workbook(file: str, data: bytes, tab: str | None, score: HeaderScore, wanted: str) -> Sheet:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if _unpacked_size(archive) > MAX_WORKBOOK_BYTES:
            message = f"{file} unpacks to more than the limit of {MAX_WORKBOOK_BYTES // 1_000_000} MB"
            raise CardlintError(message, "save just the sheet of cards as a new workbook, or as CSV")
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=cached)
                for cached in (True, False)
            )
            notices: list[str] = []
            page = _choose(values, tab, score, notices)
            source = archive.read(page._worksheet_path)
            check_cells(source.count(b"<c "), file)  # reading them first would take a minute
            rows = filled(_rows(page, file))
            if re.search(rb"<(\w+:)?f[ >/]", source):
                _require_results(page, formulas[page.title], file)
            if cut := _set_aside(page, source) & {row.number for row in rows}:
                numbers = listing(map(str, sorted(cut)))
                notices.append(f"hidden and struck-through rows are read like the rest: {numbers}")
            _fill_merged(rows, source, best_header(rows, score)[1])
    except CardlintError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        message = f"{file} is damaged, or is not an .xlsx workbook ({clip(str(error))})"
        raise CardlintError(message, "open it, and save it again as .xlsx or CSV") from error
    sheet = make_sheet(file, rows, score, wanted, notices)._replace(tab=page.title)
    width = max((len(row.cells) for row in sheet.rows), default=0)
    for row in (sheet.header, *sheet.rows):
        row.cells.extend([""] * (width - len(row.cells)))
    return sheet


def _unpacked_size(archive: zipfile.ZipFile) -> int:
    """zipfile never unpacks more of a member than its declared size."""
    return sum(member.file_size for member in archive.infolist())


def visible_tabs(data: bytes) -> list[str]:
    try:
        if _unpacked_size(zipfile.ZipFile(io.BytesIO(data))) > MAX_WORKBOOK_BYTES:
            return []
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
    except Exception:  # reading it reports that
        return []
    return [page.title for page in book.worksheets if page.sheet_state == "visible"]


def _choose(book: Any, tab: str | None, score: HeaderScore, notices: list[str]) -> Any:
    pages = {fold(page.title): page for page in book.worksheets}
    if tab is not None:
        if fold(tab) not in pages:
            raise CardlintError(f"the workbook has no sheet {quote(tab)}", suggest(tab, pages))
        return pages[fold(tab)]
    shown = [page for page in pages.values() if page.sheet_state == "visible"]
    scores = [best_header(filled(_rows(page, "", last=200)), score)[0] for page in shown]
    best = [page for page, fit in zip(shown, scores, strict=True) if fit == max(scores)]
    if len(best) > 1 and max(scores):
        titles = listing(page.title for page in best)
        raise CardlintError(f"several sheets could be the one: {titles}", "choose with --sheet")
    if others := [page.title for page in pages.values() if page is not best[0]]:
        notices.append(
            f"read the sheet {best[0].title}, and not {listing(others, 'or')}; --sheet chooses another"
        )
    return best[0]


def _rows(page: Any, file: str, last: int | None = None) -> Iterator[Row]:
    page.reset_dimensions()  # some programs declare a wrong size
    cells = 0
    for index, row in enumerate(page.iter_rows(max_row=last), start=1):
        cells += len(row) + 1
        check_cells(cells, file)
        for cell in row if file else ():
            if cell.data_type == "e":
                message = f"the cell {cell.coordinate} holds the error {cell.value}"
                raise CardlintError(message, "mend its formula", Position(file, index, cell.column))
        yield Row(index, [_text(cell) for cell in row])


def _text(cell: Any) -> str:
    value = cell.value
    if isinstance(value, str):
        text = re.sub("_x(00[0-9A-Fa-f]{2}|FFF[EF])_", lambda found: chr(int(found[1], 16)), value).strip()
        return Literal(text) if cell.style_array.quotePrefix else text
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        digits = number(Decimal(f"{value:.15g}"))
        return digits.zfill(len(cell.number_format)) if re.fullmatch("0+", cell.number_format or "") else digits
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else str(value)


def _require_results(page: Any, formulas: Any, file: str) -> None:
    """A workbook that a script wrote has formulas and no results, which would read as blanks."""
    formulas.reset_dimensions()
    for results, cells in zip(page.iter_rows(), formulas.iter_rows(), strict=True):
        for result, cell in zip(results, cells, strict=True):
            if cell.data_type == "f" and result.value is None and result.data_type != "str":
                raise CardlintError(
                    f"the cell {cell.coordinate} has a formula with no saved result",
                    "open the workbook in a spreadsheet program, and save it",
                    Position(file, cell.row, cell.column),
                )


def _set_aside(page: Any, source: bytes) -> set[int]:
    hidden = {int(number) for number in re.findall(rb'row r="([0-9]+)"[^>]* hidden="(?:1|true)"', source)}
    starts = (cell for row in page.iter_rows(max_col=2) for cell in row if cell.value is not None)
    return hidden | {cell.row for cell in starts if cell.font.strike}


def _fill_merged(rows: list[Row], source: bytes, header: int) -> None:
    """A cell merged down a column stands for each of its rows."""
    body = {row.number: row.cells for row in rows[header + 1 :]}
    for reference in re.findall(rb'mergeCell ref="([A-Z]+[0-9]+:[A-Z]+[0-9]+)"', source):
        left, top, _, bottom = (bound or 0 for bound in range_boundaries(reference.decode()))
        if len(body.get(top, ())) >= left:
            for cells in filter(None, map(body.get, range(top + 1, min(bottom, rows[-1].number) + 1))):
                cells.extend([""] * (left - len(cells)))
                cells[left - 1] = body[top][left - 1]
