"""Reading costs and colors. Here `2R` is two Red; Magic's reading of it is never assumed."""

import re
from collections import Counter
from collections.abc import Mapping

from validator.model.cost import Cost, Pips
from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.limits import MAX_COST
from validator.text.names import fold
from validator.text.numbers import whole
from validator.text.wording import count, listing, quote, suggest

GENERIC = ("any", "any color", "any colour", "generic")
_EXAMPLE = "write pips plus generic energy, as in 2R + 3 any"
_TERM = re.compile(r"([-−]?[0-9]+(?:[.,][0-9]+)?)? ?(.*)")
_BRACES = re.compile(r"(?: ?\{[^{}]*\})+")

# Energy by color; None is generic.
Energy = Counter[str | None]


class MagicNotation(BadValue):
    """A spelling such as `3RR`, which has a meaning only in Magic's notation."""


def parse_cost(value: str | Mapping[str, object], game: Game) -> Cost:
    """Read a cost, however many colors it has."""
    if not isinstance(value, str):
        return _cost(_read_mapping(value, game), game)
    text = " ".join(fold(value).split())
    if len(text) > 500:
        raise BadValue("it is far too long", _EXAMPLE)
    if text == "free":
        return Cost()
    energy: Energy = Counter()
    for term in [text] if _BRACES.fullmatch(text) else text.split("+"):
        term = term.strip()
        if term.startswith("[") and term.endswith("]"):
            term = term[1:-1].strip()
        energy.update(_read_braces(term, game) if _BRACES.fullmatch(term) else _read_term(term, game))
    return _cost(energy, game)


def parse_card_cost(value: str | Mapping[str, object], game: Game) -> Cost:
    cost = parse_cost(value, game)
    if len(cost.pips) > game.max_colors:
        raise BadValue(
            f"it has {count(len(cost.pips), 'color')}, where cost.max_colors is {game.max_colors}",
            "turn one color's pips into generic energy, or raise cost.max_colors in game.yaml",
        )
    return cost


def parse_color(text: str, game: Game) -> str:
    """The color meant by a name, an alias or a letter."""
    word = fold(text)
    letters = {color.letter.lower(): name for name, color in game.colors.items()}
    if name := game.color_names.get(word) or letters.get(word):
        return name
    raise BadValue(f"{quote(text.strip())} is not a color of this game", suggest(word, game.color_names))


def _read_term(term: str, game: Game) -> Energy:
    if not term:
        raise BadValue("it is incomplete", f"remove the stray +, or {_EXAMPLE}")
    digits, word = _TERM.fullmatch(term).groups()  # type: ignore[union-attr]
    if term in game.color_names:
        digits, word = None, term
    amount = 1 if digits is None else _amount(digits)
    if not word or word in GENERIC:
        if digits is None:
            raise BadValue(f"it is incomplete: {quote(word)} has no number", _EXAMPLE)
        return Counter({None: amount})
    if word in game.color_names or (len(word) == 1 and word.isalpha()):
        return Counter({_color(word, game): amount})
    letters = {color.letter.lower() for color in game.colors.values()}
    if digits is None and set(word) <= letters:
        return Counter(_color(letter, game) for letter in word)
    if digits is not None and set(word) <= letters | set("wubrgc"):
        raise _magic_notation(amount, word)
    if re.match(r"x+[a-z]?\b", word):
        raise _variable()
    if not word.replace("-", "").replace("_", "").isalpha():
        raise BadValue("it is not pips and generic energy joined by +", _EXAMPLE)
    raise _no_such_color(word, game)


def _read_braces(text: str, game: Game) -> Energy:
    energy: Energy = Counter()
    for symbol in (symbol.strip() for symbol in re.findall(r"\{([^{}]*)\}", text)):
        if "/" in symbol:
            raise BadValue("hybrid costs are not in the rules", "choose one color, or generic energy")
        if re.fullmatch(r"[-0-9.,]+", symbol):
            energy[None] += _amount(symbol)
        else:
            energy[_color(symbol, game)] += 1
    return energy


def _read_mapping(pairs: Mapping[str, object], game: Game) -> Energy:
    if not pairs or not all(isinstance(amount, str) for amount in pairs.values()):
        raise BadValue(
            "YAML reads its braces as colors and amounts, and an amount is missing",
            'put the cost in quotes, as in cost: "{2}", or write cost: {red: 2, any: 3}',
        )
    energy: Energy = Counter()
    for key, amount in pairs.items():
        energy[None if fold(key) in GENERIC else _color(fold(key), game)] += _amount(str(amount).strip())
    return energy


def _amount(text: str) -> int:
    amount = whole(text)
    if text.startswith(("-", "−")):
        raise BadValue("an amount is negative", "use 0 or more")
    if text.lower() == "x":
        raise _variable()
    if isinstance(amount, str) and not text.isdigit():
        raise BadValue(f"{quote(text)} is not a whole number", "energy comes in whole units")
    return amount if isinstance(amount, int) else MAX_COST + 1


def _color(word: str, game: Game) -> str:
    if word == "x":
        raise _variable()
    try:
        return parse_color(word, game)
    except BadValue:
        raise _no_such_color(word, game) from None


def _cost(energy: Energy, game: Game) -> Cost:
    if energy.total() > MAX_COST:
        raise BadValue(f"it is above the limit of {MAX_COST} energy", "lower the cost")
    pips = (Pips(name, color.letter, energy[name]) for name, color in game.colors.items() if energy[name])
    return Cost(tuple(pips), energy[None])


def _magic_notation(generic: int, letters: str) -> BadValue:
    pips = (Pips("", letter.upper(), amount) for letter, amount in Counter(letters).items())
    cost = Cost(tuple(pips), generic)
    return MagicNotation("it is in Magic's notation", f'write {cost}, or "{cost.magic(braces=True)}" in quotes')


def _variable() -> BadValue:
    return BadValue("variable costs are not in the rules", "replace X with a number")


def _no_such_color(word: str, game: Game) -> BadValue:
    colors = listing([f"{color.letter} ({name})" for name, color in game.colors.items()], "or", most=25)
    shown = word.upper() if len(word) == 1 else word
    return BadValue(f"there is no such color as {quote(shown)}", f"use {colors}; any is generic energy")
