"""Reading a token, as in "two 1/1 Fire Ember tokens with Swift". One word, its name, may be unknown."""

from collections.abc import Iterator

from validator.english.book.standard import never_names
from validator.english.parsing.scan import Fills, Scan
from validator.english.parsing.values import stats_at
from validator.model.ability import Quoted, Token
from validator.text.names import fold
from validator.verbs import verb

_LONGEST_NAME = 4
_NOUNS = {"creature": "creature", "unit": "creature", "block": "block", "token": "creature"}


def tokens(scan: Scan, start: int) -> Fills:
    return _tokens(scan, scan.fill("amount", start))


def uncounted_tokens(scan: Scan, start: int) -> Fills:
    """As in "a number of 1/1 Imps equal to…"."""
    return _tokens(scan, [(1, start)])


def _tokens(scan: Scan, counts: Fills) -> Fills:
    fills = []
    for copies, place in counts:
        for token, end in _heads(scan, Token("creature", -1, -1, copies=copies), place):
            whole = (
                (_with_its_card(one, scan), after)
                for one, after in _with_more(scan, *_called(scan, token, end))
            )
            fills += [(_in_order(one), after) for one, after in whole if one.defense >= 0]
    return sorted(fills, key=lambda fill: -fill[1])


def _with_its_card(token: Token, scan: Scan) -> Token:
    """A token card supplies all that the words leave out."""
    lexicon = scan.lexicon
    if (known := lexicon.tokens.get(token.name)) is None:
        may_have_one = lexicon.takes_any_token and token.name and token.defense < 0
        return token._replace(atk=0, defense=0) if may_have_one else token
    is_unsaid = token.defense < 0 or (token.type, token.defense) == ("block", 0)
    body = known if is_unsaid else token
    own = token.text.abilities if token.text else ()
    more = tuple(one for one in (known.text.abilities if known.text else ()) if one not in own)
    return token._replace(
        type=body.type,
        atk=body.atk,
        defense=body.defense,
        keywords=token.keywords + known.keywords,
        colors=token.colors or known.colors,
        text=Quoted(own + more) if own or more else None,
    )


def quotes(scan: Scan, start: int) -> Fills:
    """The abilities between quotation marks."""
    if '"' not in scan.edges[start] or '"' not in scan.forms[start + 1 :]:
        return []
    end = scan.forms.index('"', start + 1)
    quoted = scan.lexicon.read_quote(scan.text[scan.spans[start][1] : scan.spans[end][0]])
    return [(quoted, end + 1)] if quoted else []


def _in_order(token: Token) -> Token:
    keywords, colors, tribes = (tuple(sorted(set(one))) for one in (token.keywords, token.colors, token.tribes))
    return token._replace(keywords=keywords, colors=colors, tribes=tribes)


def _heads(scan: Scan, token: Token, place: int) -> Iterator[tuple[Token, int]]:
    """Its stats, colors, keywords and name in any order, and then perhaps a noun.

    One unknown word is its name. Of two, or of one before a tribe, one may be an ability that has no price.
    """
    has_noun = name_is_unsure = name_is_unknown = False
    while place < scan.end:
        edges = scan.edges[place]
        noun = next((form for form in edges if form in _NOUNS), None)
        body = next(stats_at("body", scan, place), None)
        if body and token.atk < 0 and not has_noun:
            token, place = token._replace(atk=body[0], defense=body[1]), body[2]
        elif not (token.name or has_noun) and (named := _known_name(scan, place)):
            token, place = token._replace(name=named[0]), named[1]
        elif noun:
            kind = "block" if "block" in (noun, token.type) else "creature"
            token, place, has_noun = token._replace(type=kind), edges[noun], True
        elif has_noun:
            return
        elif keywords := scan.fill("keyword", place):
            token, place = token._replace(keywords=(*token.keywords, keywords[0][0])), keywords[0][1]
        elif colors := scan.fill("color", place):
            token, place = token._replace(colors=(*token.colors, colors[0][0])), colors[0][1]
        elif not name_is_unknown and (tribes := scan.fill("tribe", place)):
            token, place = token._replace(tribes=(*token.tribes, tribes[0][0])), tribes[0][1]
        elif not token.name and _may_be_name(scan, place):
            token, place = token._replace(name=fold(scan.forms[place])), place + 1
            name_is_unknown, name_is_unsure = True, not scan.names_stand_out
        else:
            return
        # Where capitals do not mark a name, only the noun after it shows where it ends.
        if has_noun or not name_is_unsure:
            is_bare_block = token.type == "block" and token.atk < 0
            yield token._replace(atk=0, defense=0) if is_bare_block else token, place


def _known_name(scan: Scan, place: int) -> tuple[str, int] | None:
    """That of a token card, or one in quotation marks."""
    if named := scan.phrases("tokens", place):
        return named[0].entry.name, named[0].end
    return next(iter(scan.fill("title", place)), None)


def _may_be_name(scan: Scan, place: int) -> bool:
    form = scan.forms[place]
    if form in never_names() or (verb(form).lasts and verb(form).harms is False):
        return False  # "an Indestructible token"
    return form.isalpha() and (scan.is_capital(place) or not scan.names_stand_out)


def _called(scan: Scan, token: Token, place: int) -> tuple[Token, int]:
    """ "…token named Silver Hand Recruit"."""
    start = scan.edges[place].get("named") or scan.edges[place].get("called")
    if token.name or not start:
        return token, place
    if named := _known_name(scan, start):
        return token._replace(name=named[0]), named[1]
    end = start
    while end < min(scan.end, start + _LONGEST_NAME) and scan.is_capital(end) and scan.names_stand_out:
        end += 1
    return (token._replace(name=fold(scan.said(start, end))), end) if end > start else (token, place)


def _with_more(scan: Scan, token: Token, place: int) -> list[tuple[Token, int]]:
    """With whatever follows the noun: "with Flying and 2 DEF". The longest comes first."""
    fills = [(token, place)]
    joiners: tuple[str, ...] = ("with",)
    while after := next((scan.edges[place][form] for form in joiners if form in scan.edges[place]), 0):
        after = scan.edges[after].get("and", after)
        atk, defense, end = next(stats_at("points", scan, after), (0, 0, 0))
        if keywords := scan.fill("keyword", after):
            token, place = token._replace(keywords=(*token.keywords, keywords[0][0])), keywords[0][1]
        elif not token.text and (quoted := scan.fill("quote", after)):
            token, place = token._replace(text=quoted[0][0]), quoted[0][1]
        elif end and not (atk and token.atk > 0) and not (defense and token.defense > 0):
            token, place = token._replace(atk=max(atk, token.atk), defense=max(defense, token.defense)), end
        else:
            break
        fills.insert(0, (token._replace(atk=max(0, token.atk)) if token.defense >= 0 else token, place))
        joiners = ("and", ",")
    return fills
