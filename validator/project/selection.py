"""`--where`, `--playable-in` and `--sort`, the same for every command."""

from collections.abc import Callable, Sequence
from typing import Any

from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.query import Query
from validator.model.score import ScoredCard
from validator.play.odds.playability import Judge
from validator.project.decks import colors_mix
from validator.queries.fields import FIELD_NAMES, LABELS, NUMBERS, TEXTS, field_named
from validator.queries.matching import matching
from validator.queries.parsing import QueryError, parse_query
from validator.text.names import natural_key
from validator.text.wording import printable, quote, suggest


def select(
    cards: Sequence[ScoredCard],
    game: Game,
    where: str | None,
    sort: str | None = None,
    playable_in: str | None = None,
) -> list[ScoredCard]:
    chosen = list(cards)
    if where and where.strip():
        chosen = matching(_query(where, game), chosen, game)
    if playable_in is not None:
        mix, judge = colors_mix(playable_in, game, "--playable-in"), Judge(game)
        chosen = [scored for scored in chosen if not judge(scored.card, mix).unpayable]
    for field in reversed([part.strip() for part in (sort or "").split(",") if part.strip()]):
        key = _sort_key(field.removeprefix("-"), game)
        blank = [scored for scored in chosen if key(scored) is None]
        filled = (scored for scored in chosen if key(scored) is not None)
        chosen = sorted(filled, key=key, reverse=field.startswith("-")) + blank
    return chosen


def _query(text: str, game: Game) -> Query:
    try:
        return parse_query(text, game)
    except QueryError as error:
        start = max(0, error.offset - 60)
        caret = " " * len(printable(text[start : error.offset])) + "^"
        message = f"--where, column {error.offset + 1}: {error.message}"
        raise CardlintError(message, error.hint, lines=(text[start : start + 100], caret)) from error


def _sort_key(name: str, game: Game) -> Callable[[ScoredCard], Any]:
    field = field_named(name)
    if field in NUMBERS:
        return NUMBERS[field]
    if field == "rarity":
        return lambda scored: scored.card.rarity and list(game.rarities).index(scored.card.rarity)
    if field == "type":
        return lambda scored: scored.card.type_name
    if field in LABELS:
        return lambda scored: [natural_key(label) for label in LABELS[field](scored.card) if label] or None
    if field in TEXTS:
        return lambda scored: _key(TEXTS[field](scored.card, game))
    if field.startswith("x-"):
        return lambda scored: _key(dict(scored.card.extras).get(field))
    raise CardlintError(f"--sort: there is no field {quote(name)}", suggest(name, FIELD_NAMES))


def _key(value: object) -> tuple[object, ...] | None:
    return natural_key(str(value)) if value else None
