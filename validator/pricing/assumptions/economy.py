"""The assumptions of format 3, which follow from a game in which every card is energy. See docs/prices.md."""

from collections.abc import Iterator
from decimal import Decimal

from validator.model.ability import (
    Ability,
    Action,
    Amount,
    Condition,
    Count,
    Opaque,
    Stat,
    Target,
)
from validator.model.score import Term
from validator.model.traits import is_aimed_badly, is_opaque
from validator.pricing.assumptions.chances import Chances
from validator.pricing.assumptions.flat import ONE, Factor, Stake, rounded
from validator.pricing.assumptions.uses import Uses, gives_energy, to_cents
from validator.pricing.bodies import CENT, scaled
from validator.pricing.drawbacks import cannot_hurt, is_avoidable
from validator.pricing.lifetimes import is_one_use
from validator.text.wording import count, number

# Effects whose worth does not hang on what other cards there are.
_PLAIN = frozenset(
    (
        "boost",
        "weaken",
        "create",
        "damage",
        "heal",
        "drain",
        "destroy",
        "banish",
        "bury",
        "bounce",
        "draw",
        "discard",
        "energy",
    )
)


class Economy(Uses):
    # How sure a price is

    def times(self, term: Term, factor: Decimal, why: str) -> Term:
        """The further an assumed number is from 1, the more the price rests on it."""
        return self._doubted(scaled(term, factor, why), abs(1 - factor))

    def _doubted(self, term: Term, share: Decimal) -> Term:
        size = abs(term.points)
        return term._replace(doubt=min(term.doubt + share * size, max(self.game.doubt[:2]) * size))

    def finished(self, term: Term) -> Term:
        return term._replace(points=term.points.quantize(CENT) + 0, doubt=term.doubt.quantize(CENT))

    # What an action is worth

    def listed_as(self, action: Action) -> Action:
        if action.kind in ("raise", "deploy") and "played" in action.how and "free" not in action.how:
            kind = "revive" if action.kind == "raise" else "set_trap"  # its cost is still paid
        else:
            kind = "lockout" if action.kind == "forbid" and "play" in action.how else action.kind
        known = self.game.effects.get(kind)
        return action._replace(kind=kind) if known and known.points is not None else action

    def sized(self, action: Action, term: Term) -> Term:
        if action.points is not None or action.cost is not None:
            return term
        if action.kind == "forbid" and action.other:
            term = scaled(term, to_cents(self.counts.share(action.other)), "that share of their cards")
        if self._puts_this_into_play(action):
            worth = self.bearer.worth
            return Term(term.label, worth, f"{number(worth)} for this card in play", (), term.words)
        if (ceiling := self._ceiling(action, term)) and term.points > ceiling.points:
            working = f"{term.working}, but at most {number(ceiling.points)}, {ceiling.working}"
            term = term._replace(points=ceiling.points, working=working, shares=ceiling.shares)
        is_like_a_keyword = _is_part_of_the_body(action, self.ability)
        if is_like_a_keyword and action.kind == "boost":
            return term
        is_plain = action.kind in _PLAIN or is_opaque(action) or is_like_a_keyword
        return self._doubted(term, self.game.doubt.plain if is_plain else self.game.doubt.guessed)

    def _puts_this_into_play(self, action: Action) -> bool:
        is_free = action.kind in ("raise", "deploy") and self.listed_as(action) == action
        return is_free and action.target is not None and action.target.is_this and self.bearer.worth > 0

    def _ceiling(self, action: Action, term: Term) -> Term | None:
        target, destroy = action.target, self.game.effects.get("destroy")
        if target is None:
            return None
        is_on_board = target.zone == "board" and "player" not in target.nouns
        if action.kind in ("damage", "weaken") and is_on_board and destroy and destroy.points:
            return Term("", destroy.points, "as for destroying it", ((("effects", "destroy", "points"), 1),))
        if not isinstance(action.amount, int) or not action.amount:
            return None
        if action.kind == "discount" and target.is_this:
            return scaled(term, rounded(Decimal(self.bearer.cost) / action.amount), "")._replace(
                working="its whole cost"
            )
        if action.kind == "discard" and action not in self.ability.payment:
            held = self.assume.spare if target.side == "own" else Decimal(self.game.deck.opening_hand)
            return scaled(term, rounded(held / action.amount), "")._replace(working="as the hand runs out")
        return None

    def placed(self, action: Action, term: Term) -> Term:
        ability, target = self.ability, action.target
        if term.points < 0:
            if why := cannot_hurt(action, ability, self.bearer, self.game):
                return scaled(term, 0, why)
            if is_avoidable(action, self.bearer):
                return scaled(term, self.modifier("avoidable").times, "cards that a deck can do without")
            return term
        is_immortal = self._puts_this_into_play(action) and ability.zone == "board" and not ability.limit
        if is_immortal or (gives_energy(action) and self._is_engine()):
            term = scaled(term, self.modifier("engine").times, "cards or energy that keep coming")
        if ability.zone != "board":
            is_lasting = ability.kind == "static" or any(not one.is_about_this for one in ability.triggers)
            is_about_playing_it = target is not None and target.is_this and ability.zone == "hand"
            if is_lasting and not is_about_playing_it and not is_one_use(ability, self.bearer):
                return self.times(
                    term, self.modifier("out_of_reach").times, "being where nothing can answer it"
                )
        elif self.bearer.type == "creature" and not _is_part_of_the_body(action, ability):
            return scaled(term, self.modifier("on_creature").times, "coming with a Creature")
        return term

    # Conditions and counts

    def chance(self, condition: Condition, stake: Stake) -> Iterator[Factor]:
        if isinstance(condition, Opaque):
            yield self.modifier(condition.name)
            return
        is_wanted = stake.points >= 0
        chance = Decimal(Chances(self.counts, stake).of(condition, is_wanted)).quantize(CENT)
        tenths = round(chance * 10)
        why = f"holds in about {count(tenths, 'game')} of 10" if 0 < tenths < 10 else "nearly always holds"
        why = why if tenths else "hardly ever holds" if chance or is_wanted else "never holds"
        yield Factor("condition", max(chance, self.assume.unlikely) if is_wanted else chance, why)

    def size(self, amount: Amount, is_wanted: bool = True) -> Decimal:
        if isinstance(amount, Stat) and amount.name == "cost" and amount.of.is_this:
            return Decimal(self.bearer.cost)
        return super().size(amount, is_wanted)

    def headcount(self, cards: Target, is_wanted: bool) -> Decimal:
        return to_cents(self.counts.mean(Count(cards), is_wanted))

    def everyone(self, target: Target, action: Action | None) -> Decimal:
        if action is None or target.pick == "rest" or target.zone not in ("hand", "energy", "discards"):
            return super().everyone(target, action)
        if target.zone == "hand" and target.side == "enemy":  # hand payment can play a card on the first turn
            return Decimal(self.game.deck.opening_hand)
        pile = Target(("card",), "enemy" if target.side == "enemy" else "own", "all", zone=target.zone)
        most = self.headcount(pile, not is_aimed_badly(action, self.game))
        return most if target.pick in ("all", "any_number") else max(most, self.game.targets["pile"])

    def reach(self, target: Target, action: Action | None = None) -> Decimal:
        if action and self._is_by_the_turn(action):  # in a turn one card is played, and a few can be discarded
            share = to_cents(self.counts.share(target))
            share *= self.assume.spare if action.kind == "rich_discard" else ONE
            return share if target.pick == "all" else share * self.modifier("limit").times
        if not target.is_several:  # whoever chooses the row chooses that of the card they want
            target = target._replace(filters=tuple(one for one in target.filters if one.value != "chosen"))
        return super().reach(target, action)


def _is_part_of_the_body(action: Action, ability: Ability) -> bool:
    """What a Creature has or brings from the start is as good as printed stats."""
    is_at_once = all(one.name == "enter" and one.is_about_this for one in ability.triggers)
    is_on_this = action.target is not None and action.target.is_this
    is_priced_by_hand = action.points is not None
    return is_priced_by_hand or (
        is_at_once and ability.kind != "activated" and (is_on_this or action.kind == "create")
    )
