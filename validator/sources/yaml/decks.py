"""Reading decks: from files, and from counts on the command line."""

import re

from validator.english.costs import parse_color
from validator.model.card import Waiver
from validator.model.deck import Deck, DeckEntry, Kind, Mention, Mix
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import Game
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import Node
from validator.text.names import fold
from validator.text.wording import quote, suggest

_EXAMPLE = "write counts such as red=20,green=14,green:conduit=6, or give a deck file"


def read_deck(raw: Node, decks: list[Deck]) -> list[Finding]:
    """Add the deck to `decks`, or return its faults."""
    node, faults = shape("deck").read(raw)
    if faults or not all(flaw.readable for flaw in raw.data.flaws):
        return faults
    entries = tuple(
        DeckEntry(Mention(name, node.key_at("decklist", name)), copies)
        for name, copies in node.data["decklist"].items()
    )
    waivers = tuple(
        Waiver(rule, card, reason, None, node.key_at("allow", rule, card))
        for rule, reasons in node.data.get("allow", {}).items()
        for card, reason in reasons.items()
    )
    decks.append(Deck(node.data.get("name"), entries, waivers, node.key_at("decklist")))
    return []


def parse_counts(text: str, game: Game) -> Mix:
    """`red=20,green=14,green:conduit=6`."""
    counts: dict[tuple[str, int], int] = {}
    for part in filter(str.strip, text.split(",")):
        found = re.fullmatch(r"([^=:]+)(?::([^=]+))?=\s*([0-9]{1,9})\s*", part)
        if not found:
            raise BadValue(f"{quote(part.strip())} is not a color and a whole number of cards", _EXAMPLE)
        kind = parse_color(found[1], game), _energy(found[2], game)
        counts[kind] = counts.get(kind, 0) + int(found[3])
    if not counts:
        raise BadValue("the deck has no counts", _EXAMPLE)
    kinds = tuple(Kind(color, energy, copies) for (color, energy), copies in counts.items())
    return Mix(kinds, f"the deck {''.join(text.split())}")


def parse_colors(text: str, game: Game) -> tuple[str, ...]:
    """`red,green`."""
    colors = tuple(dict.fromkeys(parse_color(part, game) for part in text.split(",") if part.strip()))
    if not colors:
        raise BadValue("no color is given", suggest("", game.colors))
    return colors


def _energy(keyword: str | None, game: Game) -> int:
    if keyword is None:
        return 1
    if fold(keyword) not in game.keywords:
        hint = suggest(keyword, [name for name, known in game.keywords.items() if known.energy != 1])
        raise BadValue(f"{quote(keyword)} is not a keyword of this game", hint)
    return game.keywords[fold(keyword)].energy
