"""The files' new texts, each read again to prove that it says what was meant and nothing else."""

from collections import defaultdict
from typing import cast

from validator.commands.fix.choosing import Change, Left
from validator.commands.fix.splicing import (
    CannotSplice,
    Document,
    Splice,
    only_column,
    sheet_splice,
    spelled,
    yaml_splice,
)
from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.position import Position
from validator.model.project import Project
from validator.model.reading import Reading
from validator.sources.sheets.columns import STATS
from validator.sources.sheets.in_place import RowNode, read_sheet_file
from validator.sources.yaml.cards import CardReader
from validator.sources.yaml.files import read_file
from validator.sources.yaml.tree import Node

_UNREAD = Reading()
_NOWHERE = Node("", {})


class Rewriter:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.reader = CardReader(project.game)

    def rewritten(self, changes: list[Change]) -> tuple[dict[str, str], list[Left]]:
        """If any card is left, the texts are not to be used."""
        by_file = defaultdict(list)
        for change in changes:
            by_file[change.file].append(change)
        texts, left = {}, []
        for name, own in by_file.items():
            texts[name], stuck = self._spliced(name, own)
            left += stuck or self._misread(name, own, texts[name])
        return texts, left

    def _spliced(self, name: str, changes: list[Change]) -> tuple[str, list[Left]]:
        document = Document(self.project.files[name].text, not isinstance(changes[0].card.origin, RowNode))
        splices, left = [], []
        for card, values in changes:
            try:
                splices += [
                    _splice(document, cast(Node, card.origin), field, value) for field, value in values.items()
                ]
            except CannotSplice as reason:
                left += _by_hand([Change(card, values)], str(reason))
        return document.spliced(splices), left

    def _misread(self, name: str, changes: list[Change], text: str) -> list[Left]:
        old = self.project.files[name]
        fixed = {change.card.origin: change.fixed for change in changes}
        origin = changes[0].card.origin
        if isinstance(origin, RowNode):
            new = read_sheet_file(name, text.encode, [origin.source.spec], self.reader)
        else:
            new = read_file(name, text.encode, self.reader)
        meant = [fixed.get(card.origin, card) for card in old.cards]
        if len(new.cards) != len(meant):
            broken = {unread.id for unread in new.unread}
            if own := [change for change in changes if change.card.id in broken]:
                return _by_hand(own, "that alone would leave the card unreadable")
            return _by_hand(changes, "its file cannot be edited safely")
        wrong = [
            card
            for card, wanted, got in zip(old.cards, meant, new.cards, strict=True)
            if _values(wanted) != _values(got)
        ]
        # A card that others take a value from cannot be changed without them.
        shared = {
            card.origin.at(field).start
            for card in wrong
            for field in ("atk", "def", "cost")
            if card.origin.at(field).via
        }
        templates = [one for one in changes if any(_owns(one.card, field, shared) for field in one.values)]
        if templates:
            return _by_hand(templates, "other cards take this value from it")
        blamed = [one for one in changes if any(one.card is card for card in wrong)] or changes
        return _by_hand(blamed, "it would not read back as meant") if wrong else []


def _by_hand(changes: list[Change], why: str) -> list[Left]:
    return [Left(change.card, f"{why}, so change it by hand: {change.words}") for change in changes]


def _splice(document: Document, node: Node, field: str, value: int | Cost) -> Splice:
    if isinstance(node, RowNode):
        return sheet_splice(document, node, field, value)
    return yaml_splice(document, node, field, value)


def _owns(card: Card, field: str, shared: set[tuple[str, int, int]]) -> bool:
    position = card.origin.at(field)
    return not position.via and position.start in shared


def _values(card: Card) -> Card:
    """Without where it was written."""
    waivers = tuple(waiver._replace(position=Position("")) for waiver in card.waivers)
    return card._replace(origin=_NOWHERE, reading=_UNREAD, waivers=waivers)


def cells_to_change(change: Change) -> list[str]:
    from openpyxl.utils import get_column_letter  # there, since the workbook was read

    node = cast(RowNode, change.card.origin)
    cells = []
    for field, value in change.values.items():
        try:
            column = only_column(node, field)
        except CannotSplice:
            return [f"{node.at().cell}: {change.words}"]
        old, fixed = node.row.cells[column], change.fixed
        is_both = STATS in node.source.columns[column]
        new = f"{fixed.atk}/{fixed.defense}" if is_both else spelled(value, old, node.source.spec.magic)
        address = f"{node.source.sheet.tab}!{get_column_letter(column + 1)}{node.row.number}"
        cells.append(f"{address} ({node.source.sheet.header.cells[column]}) {old} → {new}")
    return list(dict.fromkeys(cells))
