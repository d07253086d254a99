"""Telling what a file holds, and reading it. A fault here is a finding, never the end of the run."""

from collections.abc import Callable, Mapping

from validator.model.card import Card, Unread
from validator.model.deck import Deck
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.position import Position
from validator.model.project import Contents
from validator.model.scenario import Scenario
from validator.model.signature import REVIEWS
from validator.sources.yaml.cards import CardReader
from validator.sources.yaml.decks import read_deck
from validator.sources.yaml.field_names import FIELDS
from validator.sources.yaml.migration import refuse_newer, without_retired_keys
from validator.sources.yaml.reader import read_yaml
from validator.sources.yaml.scenarios import read_scenario
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import Map, Node, Seq
from validator.system.decoding import decode
from validator.text.names import fold
from validator.text.wording import count

_CARD_KEYS = frozenset(FIELDS) - {"set"}
# A file with `format`, no cards and none of these is another game file. The last three keep cards
# that have a stray `format` from being passed over.
_NOT_SETTINGS = ("decklist", "scenario", "name", "type", "set")
_MOVE_SIGNATURES = "move them to the top folder of your cards, and keep a game.yaml there to mark it"
_NEARLY_DECKLIST = ("deck", "deck list", "deck_list", "deck-list")


def read_file(
    name: str, fetch: Callable[[], bytes], cards: CardReader, known: Contents | None = None
) -> Contents:
    """`known` is an earlier reading of this file under the same game, used again if the text is the same."""
    text = ""
    try:
        text = decode(fetch(), name)
        if known and known.text == text:
            return known
        documents, flaws = read_yaml(text, name)
        if not documents:
            raise BadValue("the file is empty", "add cards to it, or delete it", Position(name))
    except BadValue as error:
        evidence = _evidence(text) or _undecoded(fetch)
        fault = Finding(
            error.position or Position(name), error.message, error.hint, rule="syntax", evidence=evidence
        )
        return Contents(text, unread=(Unread(fault.position, evidence, whole_file=True),), faults=(fault,))
    file = _File(text, cards, flaws)
    for document in documents:
        file.add(document)
    return file.contents()


def _evidence(text: str) -> str:
    """The text with its line ends made alike, since git may store others than it checks out."""
    return text.replace("\r\n", "\n")


def _undecoded(fetch: Callable[[], bytes]) -> str:
    try:
        return _evidence(fetch().decode("latin-1"))
    except BadValue:
        return ""


def _holds_a_card(data: object) -> bool:
    """At any depth, but not under an x- key."""
    if isinstance(data, dict):
        fields = {fold(key) for key, value in data.items() if isinstance(value, str)}
        inner = [value for key, value in data.items() if not key.startswith("x-")]
        is_card = len(fields & {"name", "type", "color", "element", "cost"}) > 1
        return is_card or any(map(_holds_a_card, inner))
    return isinstance(data, list) and any(map(_holds_a_card, data))


def _without_sheets(data: Map) -> Mapping[str, object]:
    """A game file's list of sheets has the look of a list of cards."""
    sheets = data.get("sheets")
    are_sheets = type(sheets) is Seq and all(type(entry) is not Map or "file" in entry for entry in sheets)
    return {key: value for key, value in data.items() if key != "sheets"} if are_sheets else data


class _File:
    def __init__(self, text: str, reader: CardReader, flaws: list[Finding]) -> None:
        self.text = text
        self.reader = reader
        self.unclaimed = dict.fromkeys(flaws)
        self.cards: list[Card] = []
        self.decks: list[Deck] = []
        self.scenarios: list[Scenario] = []
        self.unread: list[Unread] = []
        self.faults: list[Finding] = []
        self.file_faults: list[Finding] = []
        self.notices: list[str] = []
        self.holds_cards = False

    def add(self, document: Node) -> None:
        if type(document.data) is not Map:
            self.add_cards(document.items() if type(document.data) is Seq else [document], None)
            return
        if "cards" in document.data and document.data.keys() <= {"set", "cards"}:  # the usual file
            self.add_set(document, "cards")
            return
        keys = {fold(key): key for key in document.data}
        if "reviews" in keys and "name" not in keys:
            message = f"these signatures do not count, since only those of the project's own {REVIEWS} do"
            self.file_faults.append(Finding(document.at(), message, _MOVE_SIGNATURES, rule="schema"))
            return
        # Cards under another key than `cards` are explained better by the file's schema than by a card's.
        data = _without_sheets(document.data) if "format" in keys else document.data
        others = (
            value for key, value in data.items() if fold(key) not in _CARD_KEYS and not key.startswith("x-")
        )
        listed = "cards" in keys or any(type(value) is Seq and Map in map(type, value) for value in others)
        try:
            if (
                "format" in keys
                and not listed
                and keys.keys().isdisjoint(_NOT_SETTINGS)
                and not _holds_a_card(data)
            ):
                return
            refuse_newer(document)
        except BadValue as error:
            self.file_faults.append(
                Finding(document.at(keys["format"]), error.message, error.hint, rule="schema")
            )
            return
        is_deck = "decklist" in keys or (
            not listed and "type" not in keys and any(map(keys.get, _NEARLY_DECKLIST))
        )
        if is_deck:
            self.file_faults += read_deck(document, self.decks)
        elif "scenario" in keys:
            document, notes = without_retired_keys(document)
            self.notices += notes
            self.file_faults += read_scenario(document, self.scenarios)
        elif "cards" in keys or (listed and "name" not in keys):
            self.add_set(document, keys.get("cards"))
        else:
            self.add_cards([document], None)

    def add_set(self, document: Node, key: str | None) -> None:
        self.holds_cards = True
        listed = key is not None and type(document.data[key]) is Seq
        # Files mostly share their header, so one that is known to be good is not checked again.
        signature = repr([(name, type(data), data) for name, data in document.data.items() if name != key])
        set_name = self.reader.headers.get(signature)
        if not listed or signature not in self.reader.headers:
            header = Map(document.data)
            header.marks = document.data.marks
            if key and listed:
                header[key] = empty = Seq()
                empty.marks = []
            typed, faults = shape("cards", "file").read(document.holding(header))
            self.file_faults += faults
            if not faults:
                set_name = self.reader.headers[signature] = typed.data.get("set")
        if key and listed:
            self.add_cards(document.child(key).items(), set_name)

    def add_cards(self, nodes: list[Node], set_name: str | None) -> None:
        self.holds_cards = True
        strays = []
        for node in nodes:
            data = node.data
            if type(data) is not Map or ("name" not in data and _CARD_KEYS.isdisjoint(map(fold, data))):
                strays.append(node)
                continue
            card, faults = self.reader.read(node, set_name)
            if isinstance(card, Card):
                self.cards.append(card)
            else:
                self.unread.append(card)
            self.faults += faults
            for flaw in data.flaws:
                self.unclaimed.pop(flaw, None)
        if strays:
            more = f" (nor {count(len(strays) - 1, 'more entry', 'more entries')} below)" if strays[1:] else ""
            hint = "a card has a name, type, color and cost; put other YAML files under exclude in game.yaml"
            self.file_faults.append(Finding(strays[0].at(), f"this is not a card{more}", hint, rule="schema"))

    def contents(self) -> Contents:
        faults = [*self.file_faults, *self.unclaimed]
        if faults:
            evidence = _evidence(self.text)
            self.faults += [
                fault._replace(evidence=fault.evidence if fault.readable else evidence) for fault in faults
            ]
            broken = [fault for fault in faults if not fault.readable]
            if broken and self.holds_cards:
                self.unread.append(Unread(broken[0].position, evidence, whole_file=True))
        return Contents(
            self.text, self.cards, self.decks, self.scenarios, self.unread, self.faults, notices=self.notices
        )
