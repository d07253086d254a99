"""Finding cards that another card beats in every respect.

A card becomes a profile: a number for each respect, where more is better and a missing one is 0.
Cards with one profile are handled once. For each respect and value there is a bit set of the profiles
that are at least that good, so a card's betters are a few intersections, not a pass over the pool.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator
from decimal import Decimal
from typing import NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.game import Game
from validator.model.limits import MAX_COST
from validator.pricing.bearer import bearer_of
from validator.pricing.pieces import Piece, pieces_of
from validator.text.wording import quote


class _Respect(NamedTuple):
    edge: str  # what the better card is said to have
    detail: Hashable = ""
    free: bool = False  # a card must not lack it, but is no better for having it


Profile = dict[_Respect, int | Decimal]
_ATK, _DEF, _TOTAL, _PIPS = map(_Respect, ("more ATK", "more DEF", "a lower cost", "fewer pips"))


def outclassed_cards(cards: list[Card], game: Game) -> Iterator[tuple[Card, Card, list[str]]]:
    """Each card that is beaten, a card that beats it and how; with no edges, the two are the same."""
    groups: dict[object, dict[object, tuple[Profile, list[Card]]]] = defaultdict(dict)
    costs = {cost: _cheapness(cost, _TOTAL, _PIPS, game) for cost in {card.cost for card in cards}}
    for card in cards:
        # What cannot be ranked has to be the same on both cards.
        mixed = frozenset(name for name in card.all_keywords if _sign(name, game) is None)
        profile = _profile(card, game) | costs[card.cost]
        group = groups[card.color, card.type_name, mixed]
        group.setdefault(frozenset(profile.items()), (profile, []))[1].append(card)
    for group in groups.values():
        profiles = [profile for profile, _ in group.values()]
        holders = [same for _, same in group.values()]
        for own, better in enumerate(_betters(profiles)):
            if better is None:
                yield from ((twin, holders[own][0], []) for twin in holders[own][1:])
            else:
                edges = _edges(profiles[better], profiles[own])
                yield from ((card, holders[better][0], edges) for card in holders[own])


def _betters(profiles: list[Profile]) -> Iterator[int | None]:
    values: dict[_Respect, dict[int | Decimal, int]] = defaultdict(lambda: defaultdict(int))
    cores = [frozenset(item for item in profile.items() if not item[0].free) for profile in profiles]
    alike: dict[object, list[int]] = defaultdict(list)
    for index, profile in enumerate(profiles):
        alike[cores[index]].append(index)
        for respect, value in profile.items():
            values[respect][value] |= 1 << index
    everyone = (1 << len(profiles)) - 1
    ladders = {respect: _ladder(holders, everyone) for respect, holders in values.items()}
    # A better card has no drawback that this one lacks: it has none at all, or shares one.
    burdens = [[respect for respect, value in profile.items() if value < 0] for profile in profiles]
    unburdened = sum(1 << index for index, burden in enumerate(burdens) if not burden)
    for index, profile in enumerate(profiles):
        candidates = unburdened
        for respect in burdens[index]:
            candidates |= everyone ^ ladders[respect][1][-1]
        for respect, value in profile.items():
            steps, at_least = ladders[respect]
            candidates &= at_least[bisect_left(steps, value)]
        for twin in alike[cores[index]]:
            candidates &= ~(1 << twin)
        while candidates:
            other = (candidates & -candidates).bit_length() - 1
            if not (extra := [respect for respect in burdens[other] if respect not in profile]):
                yield other
                break
            candidates &= ladders[extra[0]][1][-1]
        else:
            yield None


def _ladder(holders: dict[int | Decimal, int], everyone: int) -> tuple[list[int | Decimal], list[int]]:
    """The values in order, and for each the profiles that reach it. One respect has only one sign."""
    steps = sorted({*holders, 0})
    at_least = [everyone]
    lacking = everyone ^ sum(holders.values())
    for value in steps[:-1]:
        at_least.append(at_least[-1] ^ holders.get(value, lacking))
    return steps, at_least


def _edges(better: Profile, worse: Profile) -> list[str]:
    ahead = (respect for respect in better | worse if better.get(respect, 0) > worse.get(respect, 0))
    return list(dict.fromkeys(respect.edge for respect in ahead if not respect.free))


def _profile(card: Card, game: Game) -> Profile:
    profile: Profile = {_ATK: card.atk or 0, _DEF: card.defense or 0}
    for name in card.all_keywords:
        sign = _sign(name, game)
        profile[_Respect(f"no {name}" if sign == -1 else name, free=sign == 0)] = sign or 1
    seen: Counter[Hashable] = Counter()
    pieces = [piece for ability in card.abilities for piece in pieces_of(ability, bearer_of(card), game)]
    for piece in sorted(pieces, key=lambda piece: (-abs(piece.worth), str(piece.cost))):
        seen[piece.sameness] += 1
        profile |= _respects(piece, (piece.sameness, seen[piece.sameness]), game)
    return {respect: value for respect, value in profile.items() if value}


def _respects(piece: Piece, detail: Hashable, game: Game) -> Profile:
    worth = piece.worth
    edge = f"{'less' if worth < 0 else 'more'} {piece.kind}"
    respects: Profile = {_Respect(edge, detail, not worth): worth or 1}
    for index, size in enumerate(piece.sizes if worth else ()):
        respects[_Respect(edge, (detail, index))] = size if worth > 0 else -size
    for restriction in piece.restrictions:
        respects[_Respect(f"no {quote(restriction)} on its {piece.kind}", detail)] = -1
    if piece.cost is not None and worth > 0:
        cheaper = _Respect(f"a cheaper {piece.kind}", detail)
        respects |= _cheapness(piece.cost, cheaper, cheaper, game)
    return respects


def _cheapness(cost: Cost, total: _Respect, pips: _Respect, game: Game) -> Profile:
    own = {part.color: part.amount for part in cost.pips}
    by_color = {
        pips._replace(detail=(pips.detail, name)): MAX_COST + 1 - own.get(name, 0) for name in game.colors
    }
    return {total: MAX_COST + 1 - cost.total, **by_color}


def _sign(keyword: str, game: Game) -> int | None:
    """1 for a benefit, -1 for a drawback, 0 if it is free, and None if its prices disagree."""
    signs = {1 if price > 0 else -1 for price in game.keywords[keyword].prices if price}
    return None if len(signs) > 1 else sum(signs)
