"""Reading a token, as in "two 1/1 Fire Ember tokens with Swift". Only its name may be unknown."""

from collections.abc import Iterator

from validator.english.book.standard import traits
from validator.english.parsing.scan import Fills, Scan
from validator.model.ability import Token

_LONGEST_NAME = 4
_NOUNS = {"creature": "creature", "unit": "creature", "block": "block", "token": "creature"}
_NOT_NAMES = frozenset(
    [
        "a",
        "all",
        "and",
        "at",
        "each",
        "every",
        "for",
        "if",
        "in",
        "is",
        "it",
        "on",
        "or",
        "that",
        "then",
        "this",
        "to",
        "twice",
        "unless",
        "until",
        "when",
        "which",
        "with",
    ]
)


def tokens(scan: Scan, start: int) -> Fills:
    fills = []
    for copies, place in scan.fill("amount", start):
        for token, end in _heads(scan, Token("creature", -1, -1, copies=copies), place):
            fills += [fill for fill in _with_more(scan, token, end) if fill[0].defense >= 0]
    return fills


def _heads(scan: Scan, token: Token, place: int) -> Iterator[tuple[Token, int]]:
    """Its stats, colors, keywords and name in any order, and then perhaps a noun."""
    names_stand_out = scan.names_stand_out
    name_words, has_noun, name_is_unsure = 0, False, False
    while place < scan.end:
        edges = scan.edges[place]
        noun = next((form for form in edges if form in _NOUNS), None)
        body = [found for found in scan.phrases("bodies", place) if found.entry.name.startswith("body")]
        if body and token.atk < 0 and not has_noun:
            (_, atk), (_, defense) = body[0].values
            token, place = token._replace(atk=atk, defense=defense), body[0].end
        elif noun:
            kind = "block" if "block" in (noun, token.type) else "creature"
            token, place, has_noun = token._replace(type=kind), edges[noun], True
        elif has_noun:
            return
        elif keywords := scan.fill("keyword", place):
            token, place = token._replace(keywords=(*token.keywords, keywords[0][0])), keywords[0][1]
        elif known := scan.fill("color", place) or scan.fill("tribe", place):
            place = known[0][1]
        elif name_words < _LONGEST_NAME and _may_be_name(scan, place, names_stand_out):
            name_words, place, name_is_unsure = name_words + 1, place + 1, not names_stand_out
        else:
            return
        # Where capitals do not mark a name, only the noun after it shows where it ends.
        if has_noun or not name_is_unsure:
            is_bare_block = token.type == "block" and token.atk < 0
            yield token._replace(atk=0, defense=0) if is_bare_block else token, place


def _may_be_name(scan: Scan, place: int, needs_capital: bool) -> bool:
    form = scan.forms[place]
    if form in ("of", "the", "'s"):
        return scan.is_capital(place + 1)
    if traits(form).lasts and traits(form).harms is False:
        return False  # "an Indestructible token"
    return form.isalpha() and form not in _NOT_NAMES and (scan.is_capital(place) or not needs_capital)


def _with_more(scan: Scan, token: Token, place: int) -> list[tuple[Token, int]]:
    """With whatever follows the noun: "with Flying and 2 DEF". The longest comes first."""
    fills = [(token, place)]
    joiners: tuple[str, ...] = ("with",)
    while after := next((scan.edges[place][form] for form in joiners if form in scan.edges[place]), 0):
        after = scan.edges[after].get("and", after)
        stats = [found for found in scan.phrases("bodies", after) if found.entry.name in ("atk", "defense")]
        if keywords := scan.fill("keyword", after):
            token, place = token._replace(keywords=(*token.keywords, keywords[0][0])), keywords[0][1]
        elif stats and getattr(token, stats[0].entry.name) <= 0:
            token, place = token._replace(**{stats[0].entry.name: stats[0].values[0][1]}), stats[0].end
        else:
            break
        fills.insert(0, (token._replace(atk=max(0, token.atk)), place))
        joiners = ("and", ",")
    return fills
