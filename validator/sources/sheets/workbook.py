"""A sheet of a workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from validator.model.errors import CardlintError
from validator.model.limits import MAX_WORKBOOK_BYTES
from validator.sources.sheets.books import Book, Page
from validator.sources.sheets.books.ods import Ods
from validator.sources.sheets.books.xlsx import Xlsx
from validator.sources.sheets.sheet import HeaderScore, Sheet, best_header, make_sheet
from validator.text.names import fold
from validator.text.wording import clip, listing, quote, suggest


def read_workbook(file: str, data: bytes, tab: str | None, score: HeaderScore, wanted: str) -> Sheet:
    notices: list[str] = []
    with _opened(file, data) as book:
        tab = _choose(book, tab, score, notices)
        page = book.page(tab)
    if cut := page.set_aside & {row.number for row in page.rows}:
        notices.append(
            f"hidden and struck-through rows are read like the rest: {listing(map(str, sorted(cut)))}"
        )
    if page.corrected:
        notices.append(f"words that are struck through are left out of {listing(page.corrected)}")
    _fill_merged(page, best_header(page.rows, score)[1])
    sheet = make_sheet(file, page.rows, score, wanted, notices)._replace(tab=tab)
    width = max((len(row.cells) for row in sheet.rows), default=0)
    for row in (sheet.header, *sheet.rows):
        row.cells.extend([""] * (width - len(row.cells)))
    return sheet


def visible_tabs(data: bytes) -> list[str]:
    with suppress(CardlintError), _opened("", data) as book:  # reading it reports a fault
        return [tab for tab, is_visible in book.tabs.items() if is_visible]
    return []


@contextmanager
def _opened(file: str, data: bytes) -> Iterator[Book]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield _unpacked(file, data) if data.startswith(b"PK") else Ods(file, data)
    except CardlintError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        message = f"{file} is damaged, or is not an .xlsx or .ods workbook ({clip(str(error))})"
        raise CardlintError(message, "open it, and save it again as .xlsx or CSV") from error


def _unpacked(file: str, data: bytes) -> Book:
    archive = zipfile.ZipFile(io.BytesIO(data))
    # zipfile never unpacks more of a member than its declared size.
    if sum(member.file_size for member in archive.infolist()) > MAX_WORKBOOK_BYTES:
        message = f"{file} unpacks to more than the limit of {MAX_WORKBOOK_BYTES // 1_000_000} MB"
        raise CardlintError(message, "save just the sheet of cards as a new workbook, or as CSV")
    return Ods(file, archive.read("content.xml")) if "content.xml" in archive.namelist() else Xlsx(file, data)


def _choose(book: Book, tab: str | None, score: HeaderScore, notices: list[str]) -> str:
    titles = {fold(title): title for title in book.tabs}
    if tab is not None:
        if fold(tab) not in titles:
            raise CardlintError(f"the workbook has no sheet {quote(tab)}", suggest(tab, titles))
        return titles[fold(tab)]
    shown = [title for title, is_visible in book.tabs.items() if is_visible]
    scores = [best_header(book.top(title, 200), score)[0] for title in shown]
    best = [title for title, fit in zip(shown, scores, strict=True) if fit == max(scores)]
    if len(best) > 1 and max(scores):
        raise CardlintError(f"several sheets could be the one: {listing(best)}", "choose with --sheet")
    if others := [title for title in book.tabs if title != best[0]]:
        notices.append(f"read the sheet {best[0]}, and not {listing(others, 'or')}; --sheet chooses another")
    return best[0]


def _fill_merged(page: Page, header: int) -> None:
    """A cell merged down a column stands for each of its rows."""
    body = {row.number: row.cells for row in page.rows[header + 1 :]}
    for column, top, bottom in page.merged:
        if len(body.get(top, ())) > column:
            for cells in filter(None, map(body.get, range(top + 1, min(bottom, page.rows[-1].number) + 1))):
                cells.extend([""] * (column + 1 - len(cells)))
                cells[column] = body[top][column]
