"""One player's cards, and the steps that move them. Each step returns a new state or raises `Refused`."""

from collections.abc import Sequence
from typing import NamedTuple

from validator.model.card import Card
from validator.model.cost import Cost
from validator.model.listed import activation_costs
from validator.model.scenario import Refused
from validator.play.payment import Source, choose_sources, shortfall

Cards = tuple[Card, ...]


class State(NamedTuple):
    hand: Cards = ()
    sources: tuple[Source, ...] = ()
    deck: Cards = ()
    traps: Cards = ()
    field: Cards = ()
    discards: Cards = ()
    my_turn: bool = True
    energized: bool = False

    @property
    def ready(self) -> int:
        return sum(source.energy for source in self.sources if source.ready)


def start_turn(state: State, mine: bool) -> State:
    if not mine:
        return state._replace(my_turn=False)
    sources = tuple(source._replace(ready=True) for source in state.sources)
    return state._replace(my_turn=True, energized=False, sources=sources)


def draw(state: State, card: Card) -> State:
    return state._replace(deck=_without(state.deck, card, "in the deck"), hand=(*state.hand, card))


def energize(state: State, card: Card, energy: int) -> State:
    _on_my_turn(state, "energize")
    hand = _without(state.hand, card, "in hand")
    if state.energized:
        raise Refused("a player may energize only once a turn")
    return state._replace(
        hand=hand, sources=(*state.sources, Source(card, energy, ready=False)), energized=True
    )


def reclaim(state: State, card: Card) -> State:
    _on_my_turn(state, "Reclaim")
    index = _ready_source(state.sources, card, "be reclaimed")
    return state._replace(sources=state.sources[:index] + state.sources[index + 1 :], hand=(*state.hand, card))


def set_trap(state: State, card: Card) -> State:
    _on_my_turn(state, "set a trap")
    hand = _without(state.hand, card, "in hand")
    if card.type != "trap":
        raise Refused(f"{card.label} is a {card.type}, and only traps are set")
    return state._replace(hand=hand, traps=(*state.traps, card))


def play(state: State, card: Card, discard: Cards = (), pay: Cards | None = None) -> State:
    _on_my_turn(state, "play a card")
    hand = _without(state.hand, card, "in hand")
    if card.type == "trap":
        raise Refused(f"{card.label} is a trap: it is set, then activated")
    if card in discard and card not in hand:
        raise Refused(f"{card.label} cannot be discarded to pay for itself")
    state = _pay(state._replace(hand=hand), card.cost, discard, pay)
    if card.type == "spell":
        return state._replace(discards=(*state.discards, card))
    return state._replace(field=(*state.field, card))


def activate(state: State, card: Card, discard: Cards = (), pay: Cards | None = None, effect: int = 1) -> State:
    """A set trap, or the `effect`th effect with a cost of a card in play. Either player's turn will do."""
    if card.type == "trap":
        state = _pay(state._replace(traps=_without(state.traps, card, "set")), card.cost, discard, pay)
        return state._replace(discards=(*state.discards, card))
    if card not in state.field:
        raise Refused(f"{card.label} is not in play on the player's side")
    costs = [cost for cost in activation_costs(card) if cost is not None]
    if effect > len(costs):
        raise Refused(f"{card.label} has {f'only {len(costs)}' if costs else 'no'} effect with a cost")
    return _pay(state, costs[effect - 1], discard, pay)


def change_sides(state: State, card: Card, mine: bool) -> State:
    """A card in play was flipped to the player or away."""
    return state._replace(field=(*state.field, card) if mine else _without(state.field, card, "in play"))


def _pay(state: State, cost: Cost, discard: Cards, pay: Cards | None) -> State:
    hand, sources = state.hand, list(state.sources)
    for card in discard:
        hand = _without(hand, card, "in hand to discard")
    if pay is None:
        chosen = choose_sources(cost, sources, discard, (*hand, *state.traps))
    else:
        chosen = []
        for card in pay:
            chosen.append(_ready_source(sources, card, "pay"))
            sources[chosen[-1]] = sources[chosen[-1]]._replace(ready=False)
        if reason := shortfall(cost, [sources[index] for index in chosen], discard):
            raise Refused(reason)
    after = tuple(
        source._replace(ready=False) if index in chosen else source for index, source in enumerate(sources)
    )
    return state._replace(hand=hand, sources=after, discards=(*state.discards, *discard))


def _on_my_turn(state: State, action: str) -> None:
    if not state.my_turn:
        raise Refused(f"a player may {action} only on their own turn")


def _without(cards: Cards, card: Card, place: str) -> Cards:
    if card not in cards:
        raise Refused(f"{card.label} is not {place}")
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


def _ready_source(sources: Sequence[Source], card: Card, action: str) -> int:
    copies = [index for index, source in enumerate(sources) if source.card == card]
    if not copies:
        raise Refused(f"{card.label} is not in the Energy Zone")
    for index in copies:
        if sources[index].ready:
            return index
    raise Refused(f"{card.label} is exhausted, so it cannot {action}")
