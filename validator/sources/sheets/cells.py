"""One cell's text as a field's value. Text that does not fit comes back as it was typed."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from decimal import Decimal
from typing import Any

from validator.english.costs import GENERIC, MagicNotation, parse_color, parse_cost
from validator.model.card import TOKEN, TYPE_NAMES
from validator.model.cost import Cost
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.limits import MAX_DEPTH
from validator.output.writers.yaml import Inline
from validator.sources.sheets.abilities import plain_waivers
from validator.sources.sheets.numbers import number_in
from validator.sources.sheets.sheet import Literal
from validator.sources.yaml.reader import read_value
from validator.sources.yaml.tree import untyped
from validator.text.names import fold

NOTHING = ("n/a", "na", "none")
NO_COLOR = ("none", "colorless", "colourless", "neutral")
_LARGEST = 10**12
_UNIT = re.compile(r"(?i)(?<=\w) *(energy|mana)\b")
_DIGITS = r"-?[0-9]{1,18}(\.[0-9]{1,30})?(e-[0-9]{1,2})?"


def cell_value(field: str, cell: str, game: Game) -> Any:
    text = str(cell)
    if field in ("atk", "def", "keywords", "effects", "allow") and fold(text) in NOTHING:
        return ""
    match field:
        case "atk" | "def":
            return _number(text)
        case "type":
            return TYPE_NAMES.get(fold(text), fold(text) if fold(text) in (*game.types, TOKEN) else text)
        case "color":
            with suppress(BadValue):
                return parse_color(text, game)
            with suppress(BadValue):  # a card of several colors counts as the first
                colors = [
                    parse_color(word, game)
                    for word in color_words(text, [one.letter for one in game.colors.values()])
                ]
                if 0 < len(colors) <= game.max_colors:
                    return colors[0]
        case "rarity":
            return _rarity(fold(text), game)
        case "keywords":
            return _json(text) or text
        case "tags":
            return _json(text) or _split(text)
        case "effects":
            return _listed_effects(text)
        case "allow":
            return _structure(text) or plain_waivers(text, game) or text
    return _json(text) or text if field.startswith("x-") and not isinstance(cell, Literal) else text


def color_words(cell: str, letters: Collection[str]) -> list[str]:
    """ "Red/Green" and "RG" are two colors each."""
    return (
        list(cell) if set(cell) <= set(letters) else [word for word in re.split(r"\s*[/,&+]\s*", cell) if word]
    )


def cell_cost(cell: str, magic: bool, game: Game) -> Cost | str:
    """Raises `MagicNotation` for a spelling such as `3RR`, unless `magic`."""
    text = _UNIT.sub(lambda unit: unit[0] if fold(unit[1]) in game.color_names else "", str(cell))
    text = str(_number(text))
    found = re.fullmatch(r"([0-9]*)([a-z]+)", re.sub(r"[\s[\]]", "", fold(text)))
    if (
        magic
        and found
        and found[2] not in ("free", *(word.replace(" ", "") for word in (*GENERIC, *game.color_names)))
    ):
        # In braces, even a cost that cannot be read today keeps its meaning.
        text = "".join(f"{{{symbol}}}" for symbol in filter(None, [found[1], *found[2].upper()]))
    try:
        return parse_cost(text, game)
    except BadValue as error:
        if isinstance(error, MagicNotation) and not magic:
            raise
        return text


def _number(text: str) -> int | str:
    """`6,0` and `6.00E+00` are 6. `1,000` could be 1 or 1000, so it stays text for the check to refuse."""
    number = number_in(text)
    return text if number.whole is None or number.grouped or abs(number.whole) > _LARGEST else number.whole


def _rarity(word: str, game: Game) -> str:
    initials = [name for name in game.rarities if name[:1] == word]
    return initials[0] if len(initials) == 1 else word


def _split(text: str) -> list[str]:
    return [name.strip() for name in re.split("[;,\r\n]", text) if name.strip()]


def _listed_effects(text: str) -> Any:
    """An export lists the effects that it read too. They have their `words`, and belong to the text."""
    effects = _structure(text) or text
    if not isinstance(effects, list):
        return effects
    return [effect for effect in effects if not (isinstance(effect, dict) and "words" in effect)] or ""


def _structure(text: str) -> Any:
    """Effects or waivers in brackets, as JSON or as YAML."""
    data = _json(text, numbers=True)
    if data is None and text.startswith(("[", "{")):
        with suppress(BadValue):
            data = untyped(read_value(text, "").data)
    data = _tidy(data, "")
    return dict(data) if isinstance(data, dict) else data


def _tidy(data: Any, key: str) -> Any:
    if isinstance(data, dict):
        return Inline({name: _tidy(value, name) for name, value in data.items()})
    if isinstance(data, list):
        return [_tidy(item, "") for item in data]
    return Decimal(data) if key in ("amount", "points", "up_to") and re.fullmatch(_DIGITS, str(data)) else data


def _json(text: str, numbers: bool = False) -> Any:
    """An export writes a card's own values as text, so a cell such as `[1, 2]` is no export's list."""

    def number(digits: str) -> str:
        if not numbers:
            raise ValueError(digits)
        return digits

    with suppress(ValueError, RecursionError):
        if text.startswith(("[", "{")) and not re.search(rf"[\[{{]{{{MAX_DEPTH - 5}}}", text):
            return json.loads(text, parse_int=number, parse_float=number, parse_constant=number)
    return None


def joined_cost(parts: list[tuple[str, str]], game: Game) -> str:
    """From headers and their cells: 3 and Red, or a column for each color."""
    terms: list[str] = []
    words = [cell for _, cell in parts if not re.search("[0-9]", cell)]
    for header, cell in [part for part in parts if part[1] not in words]:
        amount = _number(cell)
        if isinstance(amount, int) and fold(header) in (*game.color_names, *GENERIC):
            terms.append(f"{amount} {header}")
        elif isinstance(amount, int) and words:
            word = words.pop(0)
            terms.append(f"{amount} {'any' if fold(word) in NO_COLOR else word}")
        else:
            terms.append(cell)
    is_only_a_color = not terms and all(fold(word) in (*game.color_names, *NO_COLOR) for word in words)
    return "" if is_only_a_color else " + ".join([*terms, *words])
