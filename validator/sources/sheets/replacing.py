"""Importing over an earlier card file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from decimal import Decimal
from pathlib import Path
from typing import Any

import yaml

from validator.model.errors import BadValue, CardlintError
from validator.output.writers.yaml import Inline
from validator.sources.sheets.cards import Data
from validator.sources.yaml.reader import read_yaml
from validator.sources.yaml.tree import untyped
from validator.system.decoding import decode
from validator.system.reading import read_bytes
from validator.text.names import fold, slug
from validator.text.wording import listing, quote


def take_over(path: Path, cards: list[Data]) -> list[str]:
    """Give `cards` the waivers that the file has for them. Returns what the user should know of the rest."""
    try:
        text = decode(read_bytes(str(path), str(path)), str(path))
        old = list(_cards_in(text, str(path)))
    except BadValue as error:
        return [f"the old {path} could not be read ({error.message}), so no waiver or comment of it was kept"]
    if any({"decklist", "scenario"} & card.keys() for card in old):
        raise CardlintError(
            f"{path} is a deck or a scenario, not a card file",
            "rename it or the sheet, or choose another folder",
        )
    by_key = {key: index for index, card in enumerate(old) for key in _keys(card)}
    kept, changed, remaining = [], [], set()
    for card in cards:
        if (index := next((by_key[key] for key in _keys(card) if key in by_key), None)) is None:
            continue
        before = old[index]
        remaining.add(index)
        waivers, own = before.get("allow"), card.get("allow", {})
        if isinstance(waivers, dict) and isinstance(own, dict) and waivers.keys() - own.keys():
            card["allow"] = {rule: _written(waiver) for rule, waiver in waivers.items()} | own
            kept.append(_label(card))
        fields = [
            key for key in before | card if key != "allow" and _text(before.get(key)) != _text(card.get(key))
        ]
        if fields:
            changed.append(f"{_label(card)} ({', '.join(fields)})")
    gone = [
        _label(card) + (" and its waivers" if "allow" in card else "")
        for index, card in enumerate(old)
        if index not in remaining
    ]
    said = (
        ("kept the waivers of", kept),
        ("overwrote", changed),
        ("removed", gone),
        ("dropped the comments", _comments(text)),
    )
    return [f"{what} {listing(names, most=30)}" for what, names in said if names]


def _comments(text: str) -> list[str]:
    """They are what lies between YAML's tokens."""
    gaps, done = [], 0
    with suppress(yaml.YAMLError):
        for token in yaml.scan(text, yaml.BaseLoader):
            gaps.append(text[done : token.start_mark.index])
            done = max(done, token.end_mark.index)
    comments = re.findall(r"#[^\r\n]*", "\n".join(gaps))
    return [quote(comment) for comment in comments if "yaml-language-server" not in comment]


def _cards_in(text: str, name: str) -> Iterator[Data]:
    """As they were written, since a card that is broken has waivers too."""
    for document in read_yaml(text, name)[0]:
        data = untyped(document.data)
        shared = {"set": data["set"]} if isinstance(data, dict) and "cards" in data and "set" in data else {}
        cards = data.get("cards", [data]) if isinstance(data, dict) else data
        for card in cards if isinstance(cards, list) else ():
            if isinstance(card, dict):
                yield shared | {fold(key): value for key, value in card.items()}


def _keys(card: Data) -> list[str]:
    name = str(card.get("name", ""))
    return [f"id {fold(str(card.get('id') or slug(name)))}", f"name {fold(name)}"]


def _label(card: Data) -> str:
    return str(card.get("name") or card.get("id") or "a card with no name")


def _written(waiver: Any) -> Any:
    if not isinstance(waiver, dict):
        return waiver
    is_number = re.fullmatch(r"[+-]?[0-9]+(\.[0-9]+)?", str(waiver.get("up_to")))
    return Inline(waiver | ({"up_to": Decimal(waiver["up_to"])} if is_number else {}))


def _text(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _text(item) for key, item in value.items()}
    return [_text(item) for item in value] if isinstance(value, list) else str(value).strip()
