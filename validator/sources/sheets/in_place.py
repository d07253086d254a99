"""A sheet as a card file of the project, whose findings point at its rows and cells."""

import hashlib
import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from validator.model.card import TOKEN, Card, Unread
from validator.model.errors import BadValue, CardlintError
from validator.model.finding import Finding
from validator.model.game import SheetSpec
from validator.model.position import Position
from validator.model.project import Contents
from validator.sources.sheets.cards import SheetCards, row_fault, sheet_cards
from validator.sources.sheets.columns import STATS, Columns
from validator.sources.sheets.delimited import cell_spans, decode_sheet
from validator.sources.sheets.doubts import Doubt
from validator.sources.sheets.formats import is_workbook
from validator.sources.sheets.sheet import Row, Sheet
from validator.sources.yaml.cards import CardReader
from validator.sources.yaml.tree import TOP, Map, Node, Null, Seq
from validator.text.names import slug
from validator.text.wording import listing, quote


class RowNode(Node):
    """A card's data, placed by the cells that it came from."""

    __slots__ = ("row", "source")

    def __init__(self, source: "Source", row: Row, data: Any) -> None:
        super().__init__(source.sheet.file, data)
        self.source = source
        self.row = row

    def holding(self, data: Any) -> "RowNode":
        return RowNode(self.source, self.row, data)

    def at(self, *path: str | int) -> Position:
        return self.source.place(self.row, self.source.column_of(str(path[0]), self.row) if path else None)

    def key_at(self, *path: str | int) -> Position:
        return self.at(*path)


class Source:
    """One sheet, and where its cells are."""

    def __init__(self, sheet: Sheet, columns: Columns, spec: SheetSpec) -> None:
        self.sheet = sheet
        self.columns = columns
        self.spec = spec
        self.lines = re.split(r"\r\n|[\r\n]", sheet.text) if sheet.text else []

    def columns_of(self, field: str) -> list[int]:
        names = (field, STATS) if field in ("atk", "def") else (field,)
        return [column for column, fields in enumerate(self.columns) if not set(names).isdisjoint(fields)]

    def column_of(self, field: str, row: Row) -> int | None:
        """The first that is filled. Abilities may have come from a column for another kind of them."""
        others = ("text", "effects", "keywords") if field in ("text", "effects", "keywords") else ()
        columns = [column for name in (field, *others) for column in self.columns_of(name)]
        return next((column for column in columns if row.cells[column]), columns[0] if columns else None)

    def has_cell(self, row: Row, column: int) -> bool:
        return column < len(cell_spans(self.lines[row.line - 1 : row.last_line], self.sheet.delimiter))

    def place(self, row: Row, column: int | None) -> Position:
        """With no column it is the card as a whole, which is marked at its name."""
        sheet = self.sheet
        cell = f"row {row.number}" + (f" of {sheet.tab}" if sheet.tab else "")
        cell += "" if column is None else f", column {quote(sheet.header.cells[column])}"
        if column is None and row.number > sheet.header.number:
            column = self.column_of("name", row)
        if not self.lines:
            return Position(sheet.file, row.number, (column or 0) + 1, cell=cell)
        lines = self.lines[row.line - 1 : row.last_line]
        spans = [] if column is None else cell_spans(lines, sheet.delimiter)[column:]
        line, start, last_line, end = spans[0] if spans else (0, 0, len(lines) - 1, len(lines[-1]))
        return Position(sheet.file, row.line + line, start + 1, row.line + last_line, end + 1, cell=cell)


def read_sheet_file(
    name: str, fetch: Callable[[], bytes], specs: Sequence[SheetSpec], reader: CardReader
) -> Contents:
    """A workbook has a spec for each of its sheets that is read. A fault is a finding, as in a YAML file."""
    try:
        data = fetch()
    except BadValue as error:
        return _unreadable(name, error, "", "")
    digest = hashlib.sha256(data if is_workbook(data) else data.replace(b"\r\n", b"\n")).hexdigest()
    try:
        sheets = [(spec, _with_costs(sheet_cards(name, data, spec, reader.game))) for spec in specs]
    except CardlintError as error:
        return _unreadable(name, error, digest, _text_of(data, name))
    cards, unread, faults = [], [], []
    strays = []
    for spec, (sheet, columns, rows, doubts) in sheets:
        source = Source(sheet, columns, spec)
        strays += [_unchecked(doubt, source) for doubt in doubts]
        for row, values in rows:
            node = RowNode(source, row, _as_tree(values))
            if found_in_row := row_fault(row, sheet, columns):
                fault, place = found_in_row[0], source.place(row, found_in_row[1])
                card_id, content = slug(values.get("name", "")) or None, json.dumps(row.cells)
                unread.append(Unread(node.at(), content, card_id, values.get("name")))
                faults.append(Finding(place, fault.message, fault.hint, card_id, "syntax", evidence=content))
                continue
            card, found = reader.read(node, None)
            faults += found
            if isinstance(card, Card):
                cards.append(card)
            else:
                unread.append(card)
    notices = [f"{name}: {in_game_file_terms(notice)}" for _, read in sheets for notice in read.sheet.notices]
    return Contents(
        sheets[0][1].sheet.text,
        cards,
        unread=unread,
        faults=faults,
        digest=digest,
        notices=notices,
        strays=strays,
    )


def _with_costs(read: SheetCards) -> SheetCards:
    """A sheet with no costs has one fault, and not one in each row."""
    sheet, has_column = read.sheet, any("cost" in fields for fields in read.columns)
    if has_column or any("cost" in card or card.get("type") == TOKEN for _, card in read.cards):
        return read
    message = (
        f"the sheet has no cost column; its columns are {listing(filter(None, sheet.header.cells), most=20)}"
    )
    hint = (
        'add one called Cost, say which it is with --map "HEADER=cost", or give all one with --default cost=0'
    )
    raise CardlintError(message, hint, sheet.at(sheet.header))


def _unchecked(doubt: Doubt, source: Source) -> Finding:
    position = source.place(doubt.row, doubt.column)
    rows = [doubt.row.cells] if doubt.column is None else [row.cells[doubt.column] for row in source.sheet.rows]
    hint, evidence = in_game_file_terms(doubt.hint), json.dumps(list(filter(None, rows)))
    return Finding(position, doubt.message, hint, rule="unchecked", evidence=evidence)


def in_game_file_terms(advice: str) -> str:
    """Only `import` has these as options. Everywhere else they are settings of a sheet."""
    changed = re.sub(r'--map "([^"]*)=([^"]*)"', r'map: {"\1": \2}', advice)
    changed = re.sub(r', or "([^"]*)=([^"]*)"', r', or {"\1": \2}', changed)
    changed = re.sub(r"--(map|default) (\w+)=(\w+)", r"\1: {\2: \3}", changed)
    changed = re.sub("--(map|default|sheet)", r"\1", changed.replace("--cost-notation", "cost_notation:"))
    return advice if changed == advice else f"{changed} (in game.yaml, under sheets)"


def _text_of(data: bytes, name: str) -> str:
    try:
        return "" if is_workbook(data) else decode_sheet(data, name).text
    except BadValue:
        return ""


def _unreadable(name: str, error: CardlintError, digest: str, text: str) -> Contents:
    position = Position(name, error.position.line if error.position else 1)
    fault = Finding(position, error.message, in_game_file_terms(error.hint), rule="syntax", evidence=digest)
    return Contents(
        text, unread=(Unread(position, text or digest, whole_file=True),), faults=(fault,), digest=digest
    )


def _as_tree(data: Any) -> Any:
    """As the YAML reader gives it: every scalar is text."""
    if isinstance(data, dict):
        mapping = Map({key: value if type(value) is str else _as_tree(value) for key, value in data.items()})
        mapping.marks, mapping.flaws = dict.fromkeys(data, TOP), ()
        return mapping
    if isinstance(data, list):
        items = Seq(map(_as_tree, data))
        items.marks = [TOP] * len(items)
        return items
    return Null() if data is None else str(data)
