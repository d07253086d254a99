"""An Excel workbook, with a frozen header, filters, and flagged cards marked."""

import io
import re
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from validator.model.errors import CardlintError
from validator.output.exporters.job import Job
from validator.output.exporters.rows import COLUMNS, flat, table
from validator.output.writers.formulas import needs_guard
from validator.system.progress import progress

_LONGEST_CELL = 32_767
_FLAGGED = PatternFill("solid", fgColor="FFFCE0D6")
_WIDE = {"name": 26, "id": 22, "cost": 13, "keywords": 18, "findings": 20, "rarity": 12}
_WRAPPED = ("rules_text", "effects", "text", "means", "flavor", "notes", "allow")
# What XML cannot hold, or would change, and text that only looks like the escape for it.
_ESCAPED = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4})")


def export(job: Job) -> bytes:
    after_scores = COLUMNS.index("delta") + 1
    columns, records = table(job, (*COLUMNS[:after_scores], "findings", *COLUMNS[after_scores:]))
    flagged = job.findings()
    rows = [[_value(column, record) for column in columns] for record in records]
    book = Workbook(write_only=True)
    sheet = book.create_sheet("Cards")
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(records) + 1}"
    for index, column in enumerate(columns, start=1):
        sheet.column_dimensions[get_column_letter(index)].width = (
            44 if column in _WRAPPED else _WIDE.get(column, 10)
        )
    sheet.append([_cell(sheet, _escaped(column), font=Font(bold=True)) for column in columns])
    wrapped = {"alignment": Alignment(wrap_text=True)}
    for done, (entry, row) in enumerate(zip(job.entries, rows, strict=True), start=1):
        mark = {"fill": _FLAGGED} if entry.scored.card.origin in flagged else {}
        sheet.append(
            [
                _cell(sheet, value, **mark, **(wrapped if column in _WRAPPED and value else {}))
                for column, value in zip(columns, row, strict=True)
            ]
        )
        if done % 500 == 0:
            progress.show("Writing the cards", done, len(rows))
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()


def _value(column: str, record: dict[str, Any]) -> str | int | float | None:
    value = flat(column, record.get(column))
    if not isinstance(value, str):
        return value
    value = _escaped(value)
    if len(value) > _LONGEST_CELL:
        message = f"the {column} of {record['id']} is over the {_LONGEST_CELL:,} characters that a cell holds"
        raise CardlintError(message, "shorten it, or leave it out with --columns")
    return value or None


def _escaped(text: str) -> str:
    return _ESCAPED.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def _cell(sheet: Any, value: str | int | float | None, **style: object) -> object:
    is_text = isinstance(value, str)
    if not (is_text or style):
        return value
    cell = WriteOnlyCell(sheet, value)
    if isinstance(value, str):
        cell.data_type = "s"  # never a formula or an error code
        if needs_guard(value):
            cell.quotePrefix = True
    for name, setting in style.items():
        setattr(cell, name, setting)
    return cell
