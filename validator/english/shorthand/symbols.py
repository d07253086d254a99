"""Symbols, such as {T}, 2[fire] and [Once per turn], and a token's stats in brackets."""

import re
from collections import Counter
from collections.abc import Iterator

from validator.english.shorthand.rewriting import Edit
from validator.model.game import Game
from validator.text.names import fold

SYMBOL = r"(?:(?<![\w/+-])([0-9]{1,2}) ?)?[\[{]([\w -]{1,40})[\]}]"
_RUN = re.compile(rf"(?:{SYMBOL})(?: ?\+? ?(?:{SYMBOL})){{0,20}}(?P<unit> energy\b)?")
_TAG = re.compile(r"[\[{]([^\W\d_][\w '’-]{2,40})[\]}]")
EXHAUST = re.compile(r"(?i)[\[{](?:t|tap|exhaust)[\]}]|[↷⟳]")
_TOKEN = re.compile(
    r"""(?P<name>["“][\w '’-]{1,40}["”]|(?:[A-Z][\w'’-]* ){1,3}[Tt]okens?)"""
    r" \((?P<body>(?=[^()]*[0-9])[\w /,]{3,80})\)"
)
# Brackets around words that belong to their sentence.
_INLINE = re.compile(
    r"(?i)\((?:max\.? (?:of )?(?P<most>\+?[0-9]{1,2})|(?P<words>exhausted|ready|not diagonal(?:s|ly))|s)\)"
)
_ADDED = re.compile(r"(?<=\b[Aa]dd )([0-9]{1,2})([A-Z])\b(?! ?\+| energy)")
GENERIC = ("any", "energy", "generic", "e")


def tag_edits(text: str, game: Game) -> Iterator[Edit]:
    """A word in brackets is that word, and at the start of an ability it is its heading."""
    for tag in _TAG.finditer(text):
        if fold(tag[1]) in (*game.color_names, *GENERIC) or EXHAUST.fullmatch(tag[0]):
            continue
        is_first = text[: tag.start()].rstrip(" ")[-1:] in ("", "\n", ".", "]")
        is_heading = is_first and re.match(r" *[\w\[{]", text[tag.end() : tag.end() + 9])
        follows_a_word = text[tag.start() - 1 : tag.start()].isalnum()
        yield Edit(tag.start(), tag.start() + 1, " " if follows_a_word else "")
        yield Edit(tag.end() - 1, tag.end(), ":" if is_heading else "")


def symbol_edits(text: str, game: Game) -> Iterator[Edit]:
    for symbol in EXHAUST.finditer(text):
        yield Edit(*symbol.span(), "Exhaust this")
    for aside in _INLINE.finditer(text):
        yield Edit(
            *aside.span(), f" up to a maximum of {aside['most']}" if aside["most"] else aside["words"] or ""
        )
    for added in _ADDED.finditer(text):
        if words := _energy_words(f"{added[1]}[{added[2]}]", game):
            yield Edit(*added.span(), f"{words} energy")
    for token in _TOKEN.finditer(text):
        body = re.sub(r"(?i)ATK ?(\w+) ?[/,] ?DEF ?(\w+)", r"\1\\\2", token["body"])
        body = re.sub(r"(?<![0-9])[/,]|[/,](?![0-9])", " ", body).replace("\\", "/")
        name = token["name"].strip('"“”')
        yield Edit(*token.span(), f"{body} {name}")
    for run in _RUN.finditer(text):
        if words := _energy_words(run[0], game):
            goes_on = re.match(r" ?\+ ?[0-9]", text[run.end() : run.end() + 4])
            yield Edit(*run.span(), words if goes_on else f"{words} energy")


def _energy_words(run: str, game: Game) -> str | None:
    """None unless it is all energy. A bare number in braces is read as it is."""
    colors = {fold(color.letter): name for name, color in game.colors.items()} | dict(game.color_names)
    amounts: Counter[str] = Counter()
    symbols = [(int(times or 1), fold(name)) for times, name in re.findall(SYMBOL, run)]
    for times, name in symbols:
        if name in colors or name in GENERIC:
            amounts[colors.get(name, "")] += times
        elif name.isascii() and name.isdigit() and len(name) < 3 and times == 1 and symbols[1:]:
            amounts[""] += int(name)
        else:
            return None
    generic = amounts.pop("", 0)
    pips = [f"{amount} {color}" for color, amount in amounts.items()]
    if not pips:
        return str(generic)
    return " + ".join([*pips, f"{generic} any"] if generic else pips)
