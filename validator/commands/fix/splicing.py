"""New values spliced into a file's text, so that every other character stays."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from validator.english.costs import GENERIC
from validator.model.cost import Cost
from validator.model.position import Position
from validator.sources.sheets.columns import STATS
from validator.sources.sheets.in_place import RowNode
from validator.sources.yaml.tree import Node
from validator.text.names import fold

_PROPERTIES = re.compile(r"(?:[&!]\S*\s+)*")  # an anchor or a tag
_ALIAS = re.compile(r"\s*:\s*(\*[^\s,\]}]+)")


class CannotSplice(Exception):
    """The argument says why."""


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Document:
    def __init__(self, text: str, is_yaml: bool) -> None:
        self.text = text
        breaks = list(re.finditer("\r\n|[\n\r\x85\u2028\u2029]" if is_yaml else "\r\n|[\n\r]", text))
        self.starts = [0, *(found.end() for found in breaks)]
        self.ends = [*(found.start() for found in breaks), len(text)]
        self.newline = breaks[0][0] if breaks else "\n"

    def span(self, position: Position) -> tuple[int, int]:
        end_line = min(position.end_line, len(self.starts))
        return self.starts[position.line - 1] + position.column - 1, self.starts[
            end_line - 1
        ] + position.end_column - 1

    def spliced(self, splices: Iterable[Splice]) -> str:
        pieces, done = [], 0
        for start, end, text in sorted(set(splices)):
            if start >= done:
                pieces += [self.text[done:start], text]
                done = end
        return "".join([*pieces, self.text[done:]])


def yaml_splice(document: Document, node: Node, field: str, value: int | Cost) -> Splice:
    if node.at().via:
        raise CannotSplice("the whole card is an alias of another")
    position = node.at(field)
    if field not in node.data or position.via == "merge":
        return _added(document, node, f"{field}: {value}")
    if position.via == "alias":
        if not (alias := _ALIAS.match(document.text, document.span(node.key_at(field))[1])):
            raise CannotSplice(f"its {field} is an alias")
        return Splice(*alias.span(1), str(value))
    if isinstance(node.data[field], dict) and isinstance(value, Cost):
        return _cost_mapping(document, node, value)
    start, end = document.span(position)
    start += len(properties[0]) if (properties := _PROPERTIES.match(document.text, start, end)) else 0
    if document.text[start] in "|>":
        raise CannotSplice(f"its {field} is written as a block")
    if document.text[start] in "'\"":
        start, end = start + 1, end - 1
    return Splice(start, end, spelled(value, document.text[start:end], magic=False))


def _added(document: Document, node: Node, entry: str) -> Splice:
    """An entry of the card's own, which overrides a merged one. It goes after a value that ends on its line."""
    places = [
        (node.key_at(key), node.at(key))
        for key, value in node.data.items()
        if not isinstance(value, dict | list)
    ]
    own = [(key, value) for key, value in places if not value.via and key.line == value.end_line]
    if not own:
        raise CannotSplice("it has no field of its own to write an override beside")
    key, value = max(own)
    start = document.span(node.at())[0]
    properties = _PROPERTIES.match(document.text, start)
    if document.text[properties.end() if properties else start] == "{":
        return Splice(document.span(value)[1], document.span(value)[1], f", {entry}")
    end = document.ends[value.end_line - 1]
    return Splice(end, end, document.newline + " " * (key.column - 1) + entry)


def _cost_mapping(document: Document, node: Node, cost: Cost) -> Splice:
    """As in {red: 2, any: 3}."""
    written = node.data["cost"]
    generic = next((key for key in written if fold(key) in GENERIC), None)
    pips = sum(int(amount) for key, amount in written.items() if key != generic and amount.strip().isdigit())
    start, end = document.span(node.at("cost"))
    amount = generic and re.compile(rf"""{generic}["']?\s*:\s*["']?([0-9]+)""").search(
        document.text, start, end
    )
    if amount and pips == cost.pip_count:
        return Splice(*amount.span(1), str(cost.generic))
    if document.text[start] != "{" or "#" in document.text[start:end]:
        raise CannotSplice("its cost is spread over several lines")
    amounts = [f"{pips.color}: {pips.amount}" for pips in cost.pips]
    if cost.generic or not amounts:
        amounts.append(f"any: {cost.generic}")
    return Splice(start, end, f"{{{', '.join(amounts)}}}")


def sheet_splice(document: Document, node: RowNode, field: str, value: int | Cost) -> Splice:
    column = only_column(node, field)
    if not node.source.has_cell(node.row, column):
        raise CannotSplice(f"its row stops short of the column for {field}")
    start, end = document.span(node.source.place(node.row, column))
    if STATS in node.source.columns[column] and (
        parts := re.fullmatch(r"\s*(\S*?)\s*/\s*(\S*)\s*", document.text[start:end])
    ):
        start, end = (start + offset for offset in parts.span(1 if field == "atk" else 2))
    return Splice(start, end, spelled(value, document.text[start:end], node.source.spec.magic))


def only_column(node: RowNode, field: str) -> int:
    columns = node.source.columns_of(field)
    if len(columns) > 1:
        raise CannotSplice(f"its {field} is spread over several columns")
    if not columns or len(node.source.columns[columns[0]]) > 1:
        raise CannotSplice(f"its {field} has no column of its own")
    return columns[0]


def spelled(value: int | Cost, old: str, magic: bool) -> str:
    """In the notation of the value that it replaces."""
    if isinstance(value, int):
        return str(value)
    if old.lstrip().startswith("{"):
        return value.magic(braces=True)
    if magic:
        return value.magic()
    return (
        str(value)
        if "any" in old.lower() or not old.rstrip()[-1:].isdigit()
        else str(value).removesuffix(" any")
    )
