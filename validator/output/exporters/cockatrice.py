"""A Cockatrice card database (version 4) or, for a deck, a `.cod` file."""

from collections import Counter
from urllib.parse import quote as url_quote
from xml.etree.ElementTree import Element

from validator.english.printed import printed_text
from validator.model.card import TOKEN, Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.tokens import tokens_made
from validator.model.walk import actions_in
from validator.output.exporters.job import Job
from validator.output.exporters.naming import picture_names, shown_name
from validator.output.writers.xml import child, document
from validator.text.names import fold
from validator.text.wording import quote

_TABLE_ROWS = {"creature": 2, "spell": 3}


def export(job: Job) -> bytes:
    for name, many in Counter(fold(scored.name) for scored, _ in job.entries).most_common(1):
        if many > 1:
            raise CardlintError(f"Cockatrice would merge the cards named {quote(name)}", "rename one of them")
    return document(_deck(job) if job.deck else _database(job)).encode()


def _deck(job: Job) -> Element:
    root = Element("cockatrice_deck", version="1")
    child(root, "deckname", job.title)
    child(root, "comments", "")
    for name, is_for_tokens in (("main", False), ("tokens", True)):
        entries = [entry for entry in job.entries if (entry.scored.card.type == TOKEN) == is_for_tokens]
        if entries or not is_for_tokens:
            zone = child(root, "zone", name=name)
            for scored, copies in entries:
                child(zone, "card", number=copies, name=shown_name(scored.card, job))
    return root


def _database(job: Job) -> Element:
    root = Element("cockatrice_carddatabase", version="4")
    sets, cards = child(root, "sets"), child(root, "cards")
    names = [scored.card.set or job.title for scored, _ in job.entries]
    for code, name in {name.upper(): name for name in names}.items():
        entry = child(sets, "set")
        for tag, text in (("name", code), ("longname", name), ("settype", "Custom")):
            child(entry, tag, text)
    tokens = [scored.card for scored, _ in job.entries if scored.card.type == TOKEN]
    for ((card, _), _), picture in zip(job.entries, picture_names(job), strict=True):
        entry = child(cards, "card")
        child(entry, "name", shown_name(card, job))
        child(entry, "text", printed_text(card, job.game))
        properties = child(entry, "prop")
        for tag, text in _properties(card, job.game).items():
            child(properties, tag, text)
        printing = {"rarity": card.rarity} if card.rarity else {}
        if base := job.options.base_url:
            printing["picurl"] = f"{base.rstrip('/')}/{url_quote(picture)}"
        child(entry, "set", (card.set or job.title).upper(), **printing)
        for token in tokens_made([card], tokens) if tokens else ():
            for many in _counts(card, token):
                child(entry, "related", shown_name(token, job), **({} if many == "1" else {"count": many}))
        if card.type == TOKEN:
            child(entry, "token", 1)
        child(entry, "tablerow", _TABLE_ROWS.get(card.plays_as, 1))
    return root


def _counts(card: Card, token: Card) -> list[str]:
    """How many of it each effect creates. With x, Cockatrice asks."""
    counts = []
    for action in (action for ability in card.abilities for action in actions_in(ability.steps)):
        if action.token and fold(action.token.name) == fold(token.name):
            times = 1 if action.amount is None else action.amount
            counts.append(str(action.token.copies * times) if isinstance(times, int) else "x")
    return list(dict.fromkeys(counts)) or ["1"]


def _properties(card: Card, game: Game) -> dict[str, str]:
    letter = game.color_of(card).letter
    properties = {
        "layout": "normal",
        "side": "front",
        "type": card.type_name.title(),
        "maintype": card.type.title(),
        "manacost": card.cost.magic(),
        "cmc": str(card.cost.total),
        "colors": letter,
        "coloridentity": "".join(dict.fromkeys([letter, *(pips.letter for pips in card.cost.pips)])),
    }
    if card.type == TOKEN:
        kind = card.plays_as.title()
        properties |= {"type": " ".join(dict.fromkeys(["Token", kind])), "maintype": kind, "manacost": ""}
    return properties | ({} if card.defense is None else {"pt": f"{card.atk or 0}/{card.defense}"})
