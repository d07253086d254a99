"""A card as the project's files would have it: an entry of a YAML list, or a row of its sheet."""

import csv
import io
import re
from textwrap import indent
from typing import NamedTuple

from validator.model.project import Project
from validator.output.writers.formulas import guarded
from validator.output.writers.records import Record
from validator.output.writers.yaml import dump_yaml
from validator.sources.sheets.columns import STATS
from validator.sources.sheets.in_place import RowNode

_USUAL = ("name", "type", "color", "cost", "atk", "def", "text")


class Row(NamedTuple):
    file: str  # empty if the project has no sheet
    headers: list[str]
    cells: list[str]

    def line(self, delimiter: str) -> str:
        stream = io.StringIO()
        csv.writer(stream, delimiter=delimiter, lineterminator="\r\n").writerow(map(guarded, self.cells))
        return stream.getvalue().removesuffix("\r\n")


def entry_of(fields: Record, project: Project) -> str:
    """Indented as the project's first list of cards is."""
    texts = (contents.text for contents in project.files.values() if contents.cards and not contents.digest)
    dash = next(filter(None, (re.search(r"(?m)^( *)- ", text) for text in texts)), None)
    return indent(dump_yaml([fields]), dash[1] if dash else "")


def row_of(fields: Record, project: Project) -> Row:
    """In the columns of the first sheet that has cards of this type, or else any."""
    values = {field: str(value) for field, value in fields.items()}
    if "def" in values:
        values[STATS] = f"{values.get('atk', '-')}/{values['def']}"
    cards = sorted(project.cards, key=lambda card: card.type_name != fields["type"])
    source = next((card.origin.source for card in cards if isinstance(card.origin, RowNode)), None)
    if source is None:
        return Row("", list(_USUAL), [values.get(field, "") for field in _USUAL])
    if source.columns_of("effects") and not source.columns_of("text"):
        values["effects"] = values.pop("text", "")
    cells = [values.pop(own[0], "") if own else "" for own in source.columns]
    more = {"Text": values["text"]} if "text" in values else {}  # the sheet has no column for it yet
    return Row(source.sheet.file, [*source.sheet.header.cells, *more], [*cells, *more.values()])
