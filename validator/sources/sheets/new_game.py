"""A game file for a designer's sheets, with their colors, types and rarities. It invents no price."""

import copy
import re
from collections import defaultdict
from collections.abc import Collection
from string import ascii_uppercase
from typing import Any

from validator.english.costs import GENERIC
from validator.model.card import TOKEN, TYPE_NAMES
from validator.model.game import FORMAT, Game
from validator.output.writers.yaml import Inline
from validator.sources.sheets.cards import TYPES_WITH
from validator.sources.sheets.cells import NO_COLOR, cell_value, color_words
from validator.sources.sheets.guessing import Guess, pip_letters
from validator.text.names import fold
from validator.text.wording import listing

_LETTERS = {"W": "white", "Y": "yellow", "P": "purple", "O": "orange", "C": "colorless"}
_TRAPS = re.compile("trap|secret|reaction|ambush")
_TYPE_NAME = re.compile(r"[^\W\d_][^+.:;]*")
_COLOR_NAME = re.compile(r"[^\W\d_][\w -]*")


def new_game(guesses: list[Guess], default: Game) -> tuple[dict[str, Any], list[str]]:
    """Its settings, and what was guessed, in words."""
    rows = [row for guess in guesses for row in guess.rows]
    said = [line for guess in guesses for line in guess.said]
    settings: dict[str, Any] = {"format": FORMAT}
    colors, fallback = _colors(rows, default)
    types = _types(rows, default.color_names)
    settings["sheets"] = [_entry(guess, fallback, types, said) for guess in guesses]
    if colors != default.settings["colors"]:
        settings["colors"] = {name: Inline(color) for name, color in colors.items()}
        said.append(
            "the colors are "
            + listing((f"{name} ({color['letter']})" for name, color in colors.items()), most=25)
        )
    letters = [color["letter"] for color in colors.values()]
    counts = (
        max(len(pip_letters(row.get("cost", ""))), len(color_words(row.get("color", ""), letters)))
        for row in rows
    )
    if (most := max(counts)) > 1:
        settings["cost"] = Inline(max_colors=most)
        said.append(f"a cost may have {most} colors")
    if types:
        settings["types"] = types
        said += [f"the type {name} is treated as a {kind}" for name, kind in types.items()]
    rarities = dict.fromkeys(cell_value("rarity", row["rarity"], default) for row in rows if "rarity" in row)
    if rarities.keys() - default.rarities.keys():
        settings["rarities"] = Inline(dict.fromkeys(rarities, 0))
        said.append(f"the rarities are {listing(rarities)}, with no extra budget")
    return settings, list(dict.fromkeys(said))


def _entry(guess: Guess, fallback_color: str, types: dict[str, str], said: list[str]) -> dict[str, Any]:
    spec, rows = guess.spec, guess.rows
    defaults = {}
    if any(
        "type" not in row and not _has("def", row) and not (_has("atk", row) and "def" in row) for row in rows
    ):
        defaults["type"] = TYPE_NAMES.get(fold(spec.tab or "").removesuffix("s"), "spell")
        said.append(f"a row with no type and no stats is a {defaults['type']}")
    if any(map(_lacks_color, rows)):
        defaults["color"] = fallback_color
        said.append(f"a row with no color and no pips is {fallback_color}")
    odd = any(_has_odd_stats(row, {**TYPE_NAMES, **types}) for row in rows)
    entry = {
        "file": spec.file,
        "sheet": spec.tab,
        "map": Inline(pair.rsplit("=", 1) for pair in spec.maps),
        "default": Inline(defaults),
        "cost_notation": "magic" if spec.magic else None,
        "odd_stats": "ask" if odd else None,
    }
    return {key: value for key, value in entry.items() if value}


def _has(stat: str, row: dict[str, str]) -> bool:
    return row.get(stat, "0") != "0"


def _has_odd_stats(row: dict[str, str], types: dict[str, str]) -> bool:
    kind = types.get(fold(row.get("type", "creature" if "def" in row else "spell")))
    return bool(kind) and any(
        kind not in TYPES_WITH[stat] and re.search("[1-9]", row.get(stat, "")) for stat in TYPES_WITH
    )


def _lacks_color(row: dict[str, str]) -> bool:
    cost = row.get("cost", "")
    has_color_word = re.search(r"(?i)\b(?!any|free|generic|energy|mana)[a-z]{3,}", cost)
    return (
        fold(row.get("type", "")) != TOKEN
        and "color" not in row
        and len(pip_letters(cost)) != 1
        and not has_color_word
    )


def _colors(rows: list[dict[str, str]], default: Game) -> tuple[dict[str, Any], str]:
    """The game's colors, and the one for cards that show none."""
    colors: dict[str, Any] = copy.deepcopy(default.settings["colors"])
    letters = sorted({letter for row in rows for letter in pip_letters(row.get("cost", ""))})
    words = dict.fromkeys(
        fold(word) for row in rows if "color" in row for word in color_words(row["color"], letters)
    )
    letters += [
        word.upper() for word in words if len(word) == 1 and word.isascii() and word.isalpha() and word != "x"
    ]
    fallback = next((word for word in words if word in NO_COLOR), "neutral")
    words |= dict.fromkeys([fallback] if any(map(_lacks_color, rows)) else [])
    own = [
        word
        for word in words
        if word not in default.color_names and len(word) > 1 and _COLOR_NAME.fullmatch(word)
    ]
    own = [word for word in own if word not in (*GENERIC, "free")]
    in_costs = [word for row in rows for word in re.findall(r"[^\W\d]+", fold(row.get("cost", "")))]
    used = {default.color_names[word] for word in (*words, *in_costs) if word in default.color_names}
    for name, color in list(colors.items()):
        is_letter_wanted = any(word[0] == color["letter"].lower() for word in own)
        if own and name not in used and (is_letter_wanted or color["letter"] not in letters):
            del colors[name]
        elif name not in words and (
            alias := next((word for word in color.get("aliases", ()) if word in words), None)
        ):
            color["label"] = alias.title()
    for word in own:
        taken = {color["letter"] for color in colors.values()}
        free = [
            letter
            for letter in (*word.upper(), *ascii_uppercase)
            if letter in ascii_uppercase.replace("X", "") and letter not in taken
        ]
        colors |= {word: {"letter": free[0]}} if free else {}
    for letter in letters:
        if all(color["letter"] != letter for color in colors.values()):
            colors.setdefault(_LETTERS.get(letter, f"color {letter.lower()}"), {"letter": letter})
    return colors, fallback


def _types(rows: list[dict[str, str]], colors: Collection[str]) -> dict[str, str]:
    by_type = defaultdict(list)
    for row in rows:
        # In a row that has slipped sideways, it is a cost, a color or a sentence.
        name = fold(row.get("type", ""))
        if name not in (*TYPE_NAMES, *colors) and _TYPE_NAME.fullmatch(name):
            by_type[fold(row["type"])].append(row)
    types = {}
    for name, cards in by_type.items():
        if name == TOKEN and not any(re.search("[1-9A-Z]", row.get("cost", "")) for row in cards):
            continue
        if _all_have("def", cards):
            types[name] = "creature" if _all_have("atk", cards) else "block"
        else:
            types[name] = "trap" if _TRAPS.search(name) else "spell"
    return types


def _all_have(stat: str, rows: list[dict[str, str]]) -> bool:
    """A column of zeros is a way to leave it blank."""
    values = [row.get(stat, "-") for row in rows]
    return not any(value.startswith("-") for value in values) and any(
        re.search("[1-9]", value) for value in values
    )
