"""The grammar of `--where`: terms side by side must all hold; `or`, `-` and parentheses combine them."""

import re
from typing import NamedTuple

from validator.model.errors import BadValue
from validator.model.game import Game
from validator.model.limits import MAX_DEPTH, MAX_QUERY
from validator.model.query import Group, Not, Query
from validator.queries.terms import BadField, term_query

_TOKEN = re.compile(
    r"""(?P<mark>[()]|-(?=\S))
      | (?:(?P<field>[\w-]+)\s*(?P<operator><=|>=|!=|==|[:=<>])\s*)?
        (?:"(?P<quoted>[^"]*)"|'(?P<single>[^']*)'(?![^\s)])|(?P<word>[^\s()"]+))""",
    re.VERBOSE,
)


class QueryError(BadValue):
    """A bad query, and the offset of the trouble in it."""

    def __init__(self, message: str, hint: str, offset: int) -> None:
        super().__init__(message, hint)
        self.offset = offset


class _Token(NamedTuple):
    kind: str  # "term", "end", or the mark or word itself
    offset: int
    query: Query | None = None


def parse_query(text: str, game: Game) -> Query:
    if len(text) > MAX_QUERY:
        raise QueryError(f"the query is over the limit of {MAX_QUERY:,} characters", "shorten it", 0)
    parser = _Parser(_tokens(text.replace("“", '"').replace("”", '"'), game))
    query = parser.either(0)
    if parser.next.kind != "end":
        raise QueryError("this ) closes nothing", "remove it, or add its (", parser.next.offset)
    return query


def _tokens(text: str, game: Game) -> list[_Token]:
    tokens = []
    offset = 0
    while (offset := len(text) - len(text[offset:].lstrip())) < len(text):
        found = _TOKEN.match(text, offset)
        if found is None or text.startswith('"', found.end()):
            place = found.end() if found else offset
            raise QueryError(
                "this quote is out of place or never closed", 'write a phrase as "red dragon"', place
            )
        word = found["word"] or ""
        if found["mark"] or (not found["field"] and word.lower() in ("or", "and", "not")):
            tokens.append(_Token(found[0].lower(), offset))
        elif stray := re.search("[:=<>]", word):
            hint = "write field:value, as in color:red or cost<=3, and put a name that has this sign in quotes"
            raise QueryError("a field and a value are needed here", hint, found.start("word") + stray.start())
        else:
            group = next(name for name in ("quoted", "single", "word") if found[name] is not None)
            try:
                query = term_query(found["field"] or "name", found["operator"] or ":", found[group], game)
            except BadField as error:
                raise QueryError(error.message, error.hint, offset) from error
            except BadValue as error:
                raise QueryError(error.message, error.hint, found.start(group)) from error
            tokens.append(_Token("term", offset, query))
        offset = found.end()
    return [*tokens, _Token("end", len(text))]


class _Parser:
    def __init__(self, tokens: list[_Token]) -> None:
        self.tokens = tokens[::-1]

    @property
    def next(self) -> _Token:
        return self.tokens[-1]

    def accept(self, *kinds: str) -> bool:
        return self.next.kind in kinds and bool(self.tokens.pop())

    def either(self, depth: int) -> Query:
        parts = [self.every(depth)]
        while self.accept("or"):
            parts.append(self.every(depth))
        return parts[0] if len(parts) == 1 else Group(tuple(parts), "any")

    def every(self, depth: int) -> Query:
        parts = [self.single(depth)]
        while self.accept("and") or self.next.kind not in ("or", ")", "end"):
            parts.append(self.single(depth))
        return parts[0] if len(parts) == 1 else Group(tuple(parts), "all")

    def single(self, depth: int) -> Query:
        token = self.next
        if depth > MAX_DEPTH:
            raise QueryError(f"the query is nested deeper than {MAX_DEPTH} levels", "flatten it", token.offset)
        if self.accept("-", "not"):
            return Not(self.single(depth + 1))
        if self.accept("("):
            inner = self.either(depth + 1)
            if not self.accept(")"):
                raise QueryError("this ( is never closed", "add its )", token.offset)
            return inner
        if token.query is None:
            raise QueryError("a term is missing here", "add one, such as color:red or cost<=3", token.offset)
        self.tokens.pop()
        return token.query
