"""How often each standard trigger happens in one card's lifetime, from the energy rules and `assume`.

A game file can give any of these a number of its own, under `triggers` or `modifiers`.
"""

from decimal import Decimal, localcontext
from statistics import mean
from typing import NamedTuple

from validator.model.game import Assumed, DeckRules
from validator.pricing.assumptions.turns import turns_of
from validator.pricing.bodies import CENT, EXACT

# Events that other cards bring about. One that the card's own player can seek happens twice as often.
_SOUGHT = ("attack", "conflict", "player_hurt")
_MET = ("attacked", "win", "lose", "kill", "hit", "damaged", "healed", "targeted", "flipped", "flips", "moved")


class Deeds(NamedTuple):
    """The most that a player can do each in some turns, from a hand and sources like those of a usual turn."""

    reclaims: Decimal  # every source, and then the one that was energized the turn before
    discards: Decimal  # every card, but for the one that is paid for each turn
    exhausts: Decimal  # every source, every turn


def most_deeds(hand: Decimal, sources: Decimal, turns: Decimal, draws: int) -> Deeds:
    return Deeds(sources + turns - 1, max(hand + sources + turns * (draws - 1), turns), sources * turns)


def standard_triggers(deck: DeckRules, assume: Assumed) -> dict[str, Decimal]:
    with localcontext(EXACT):
        return {name: many.quantize(CENT).normalize() + 0 for name, many in _times(deck, assume).items()}


def _times(deck: DeckRules, assume: Assumed) -> dict[str, Decimal]:
    life, turns = assume.lifetime, turns_of(deck)
    hand, sources = mean(Decimal(one.hand) for one in turns), mean(Decimal(one.sources) for one in turns)
    most = most_deeds(hand, sources, life, deck.draws)

    def wanted(most: Decimal) -> Decimal:
        """Once a turn can be kept up for ever. More than that spends what the player has built."""
        return life + assume.steering * max(most - life, Decimal(0))

    return {
        **dict.fromkeys(("enter", "energized", "discarded"), Decimal(1)),
        **dict.fromkeys(("each_turn", "their_turn", "reclaimed", "you_energize", "you_play"), life),
        "every_turn": 2 * life,
        "you_draw": life * max(deck.draws, 1),
        "you_trap": life * assume.traps,
        "you_reclaim": wanted(most.reclaims),
        "you_discard": wanted(most.discards),
        "you_exhaust": wanted(most.exhausts),
        **dict.fromkeys(_SOUGHT, life * assume.events),
        **dict.fromkeys(_MET, life * assume.events / 2),
    }


def standard_modifiers(typical_stat: Decimal, life: int) -> dict[str, Decimal]:
    """Those that are so by definition, or follow from another setting."""
    return {
        **dict.fromkeys(("forever", "at_will", "in_conflict", "for_each", "limit", "unless"), Decimal(1)),
        "twice": Decimal(2),
        "thrice": Decimal(3),
        **dict.fromkeys(("by_atk", "by_def", "by_cost", "by_counters"), typical_stat),
        "by_life": Decimal(life // 2),
    }
