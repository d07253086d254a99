"""Reading `reviews.yaml`, and the cards in it as they were."""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from validator.model.card import Card
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.position import Position
from validator.model.project import Contents
from validator.model.signature import Printed, Signature
from validator.output.writers.yaml import dump_yaml
from validator.sources.yaml.cards import NOT_REASONS, CardReader
from validator.sources.yaml.game import with_entries
from validator.sources.yaml.migration import refuse_newer
from validator.sources.yaml.reader import read_value, read_yaml
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import Map, Node, Seq, untyped
from validator.system.decoding import decode
from validator.text.names import fold
from validator.text.wording import quote, suggest

_OF_OTHER_FILES = frozenset(("cards", "name", "decklist", "scenario"))


def read_reviews(name: str, fetch: Callable[[], bytes], game: Game) -> Contents | None:
    """With any fault, nothing is signed. None if it is a card, deck or scenario file that has this name."""
    text = ""
    try:
        text = decode(fetch(), name)
        documents, faults = read_yaml(text, name)
        if not documents:
            return Contents(text)
        document = documents[0]
        if type(document.data) is Map:
            if not _OF_OTHER_FILES.isdisjoint(map(fold, document.data)):
                return None
            refuse_newer(document)
        elif type(document.data) is Seq:
            return None
        if documents[1:]:
            raise BadValue("this file is one YAML document", "remove the --- line above", documents[1].at())
    except BadValue as error:
        fault = Finding(error.position or Position(name), error.message, error.hint, rule="syntax")
        return Contents(text, faults=(fault._replace(evidence=text),))
    node, refusals = shape("reviews").read(document)
    if faults := faults or refusals or list(_faults(node, game)):
        return Contents(text, faults=[fault._replace(evidence=text) for fault in faults])
    return Contents(text, signatures=[_signature(key, node) for key in (node.data.get("reviews") or {})])


def _faults(node: Node, game: Game) -> Iterator[Finding]:
    signable = [rule.name for rule in game.rules if rule.can_be_signed]
    for key, entry in (node.data.get("reviews") or {}).items():
        for index, rule in enumerate(entry["rules"]):
            if rule not in signable:
                place = node.at("reviews", key, "rules", index)
                message = f"{quote(rule)} is not a rule that can be signed"
                yield Finding(place, message, suggest(rule, signable), rule="schema")
        if fold(entry["reason"]) in NOT_REASONS:
            place, message = node.at("reviews", key, "reason"), f"{quote(entry['reason'])} is not a reason"
            yield Finding(place, message, "say why the card is fine", rule="schema")


def _signature(key: str, node: Node) -> Signature:
    entry = untyped(node.data["reviews"][key])
    return Signature(
        id=key,
        rules=tuple(entry["rules"]),
        reason=entry["reason"],
        card=entry["card"],
        words=entry.get("words", {}),
        loops=tuple(entry.get("loops", ())),
        position=node.key_at("reviews", key),
    )


def card_of(printed: Printed, name: str, game: Game) -> Card:
    """Its text is not read yet. `name` is for one that gives none. Raises `BadValue`."""
    card, faults = CardReader(game).read(_node({"name": name, **printed}), None)
    if not isinstance(card, Card):
        raise BadValue(faults[0].message, faults[0].hint)
    return card


def game_with(words: Mapping[str, Any], game: Game) -> Game:
    """With its own words as a signature has them. Raises `BadValue`."""
    entries = {section: entries for section, entries in words.items() if section != "tokens"}
    printed = words.get("tokens") or {}
    if not (isinstance(printed, dict) and all(isinstance(one, dict) for one in printed.values())):
        raise BadValue("its tokens are not cards", "sign it again")
    tokens = {fold(token.name): token for token in game.tokens}
    tokens |= {fold(name): card_of(token, name, game) for name, token in printed.items()}
    return with_entries(game, _node(entries))._replace(tokens=tuple(tokens.values()))


def _node(data: object) -> Node:
    return read_value(dump_yaml(data), "")
