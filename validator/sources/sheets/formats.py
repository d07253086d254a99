"""Opening a spreadsheet by what it is, not by what it is called."""

from validator.model.errors import CardlintError
from validator.model.limits import MAX_LOG_BYTES
from validator.sources.sheets.delimited import read_delimited
from validator.sources.sheets.sheet import HeaderScore, Sheet
from validator.system.reading import lfs_digest, read_bytes
from validator.system.resources import require

_ZIP = b"PK\x03\x04"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_results_sheet(file: str, tab: str | None, score: HeaderScore, wanted: str) -> Sheet:
    """`wanted` is the hint for a sheet in which `score` finds no header."""
    return parse_sheet(file, read_bytes(file, file, MAX_LOG_BYTES), tab, score, wanted)


def is_workbook(data: bytes) -> bool:
    """If it is, the extra that reads it must be there."""
    is_one = data.startswith(_ZIP) or b"<office:document " in data[:500]
    if is_one:
        require("xlsx", "reading a workbook", "openpyxl", "defusedxml")
    return is_one


def tabs_of(data: bytes) -> list[str]:
    """A workbook's visible sheets. A CSV has none."""
    if not is_workbook(data):
        return []
    from validator.sources.sheets.workbook import visible_tabs  # needs the extra

    return visible_tabs(data)


def parse_sheet(file: str, data: bytes, tab: str | None, score: HeaderScore, wanted: str) -> Sheet:
    if lfs_digest(data):
        hint = "run git lfs pull; in GitHub Actions, give actions/checkout lfs: true"
        raise CardlintError(f"{file} is only a pointer to a file in Git LFS", hint)
    if data.startswith(_OLD_EXCEL):
        raise CardlintError(
            f"{file} is an old or password-protected workbook", "save it as .xlsx or CSV, with no password"
        )
    if is_workbook(data):
        from validator.sources.sheets.workbook import read_workbook  # needs the extra

        return read_workbook(file, data, tab, score, wanted)
    if tab is not None:
        raise CardlintError(f"{file} is not a workbook, so it has no sheets", "leave out --sheet")
    return read_delimited(file, data, score, wanted)
