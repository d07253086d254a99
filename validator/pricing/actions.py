"""What one action is worth: its price for its amount × its target."""

from collections.abc import Callable
from decimal import Decimal
from math import ceil

from validator.english.wording.targets import amount_words, target_words
from validator.model.ability import THIS, Ability, Action, Amount, Filter, Formula, Quoted, Stat, Target
from validator.model.card import STAYS_IN_PLAY
from validator.model.game import Definition, Game
from validator.model.score import Term, Weight
from validator.model.walk import printed_number
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import assumed, rounded
from validator.pricing.assumptions.worth import free_card, reach, sized
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import ZERO, body_terms, keyword_term, scaled, stats_term, summed
from validator.text.wording import number
from validator.verbs import destination, harms, is_aimed_badly

_SPARES_THIS = Filter("card", "is_not", THIS)


class ActionPricer:
    def __init__(
        self,
        economy: Economy,
        ability_terms: Callable[[Ability, Bearer, Game], list[Term]],
    ) -> None:
        """`ability_terms` prices the abilities that an action gives to another card."""
        self.ability_terms = ability_terms
        self.economy = economy
        self.game = economy.game
        self.bearer = economy.bearer
        self.triggers = economy.ability.triggers

    def price(self, action: Action) -> Term:
        economy = self.economy
        term = self._list_price(action)._replace(label=action.kind, words=action.said.words)
        if _is_made_free(action) and (free := free_card(economy)):
            term = free._replace(
                label=term.label, words=term.words, working=f"{number(free.points)}, {free.working}"
            )
        elif action.amount is not None and not isinstance(action.amount, int):
            is_wanted = (term.points >= 0) != is_aimed_badly(action, self.game)
            size = share_of(economy.size(action.amount, is_wanted), printed_number(action) or 1)
            term = assumed(term, size, amount_words(_less_number(action)), self.game)
        term = sized(action, summed([term, *self._also_gained(action)]), economy)
        return self._aimed(term, action, action.target) if action.target else term

    def _also_gained(self, action: Action) -> list[Term]:
        """The opponent's card becomes the player's."""
        is_taken = action.route.owner == "own" and action.target is not None and action.target.side != "own"
        kind = {"energy": "ramp", "hand": "draw"}.get(destination(action) or "", "")
        if not (is_taken and harms(action.kind, self.game) is not False and kind in self.game.effects):
            return []
        return [self._by_amount(Action(kind), self.game.effects[kind])._replace(label=action.kind)]

    def _list_price(self, action: Action) -> Term:
        if action.cost is not None:
            points = -self.game.budget.activation * action.cost.total
            return Term("", points, number(points))
        if action.points is not None:
            amount = "" if action.amount is None else f" for amount {printed_number(action)}"
            return Term("", action.points, number(action.points) + amount)
        known = self.game.effects[action.kind]
        if known.times is None:
            return self._by_amount(action, known)
        worth = self._worth(action)
        if action.kind == "transform":
            return self._transformed(action, worth, known)
        if (
            action.kind == "weaken"
            and (kills := self._as_damage(action))
            and kills.points > worth.points * known.times
        ):
            return kills
        term = worth if known.times == 1 else scaled(worth, known.times, action.kind)
        return summed([self._by_amount(Action(action.kind), known), term]) if known.points else term

    def _as_damage(self, weaken: Action) -> Term | None:
        """Taking DEF away, even for a turn, does to a Creature what damage does."""
        damage, duration = self.game.effects.get("damage"), weaken.duration
        if not (damage and damage.per_amount and weaken.stats):
            return None
        term = self._by_amount(Action("damage", amount=weaken.stats.defense), damage)
        term = term._replace(working=f"{number(term.points)} as for {weaken.stats.defense} damage")
        lasts = self.game.modifiers.get(duration.name, 1) if duration else 1
        return (
            scaled(term, rounded(1 / Decimal(lasts)), "being as deadly however short")
            if 0 < lasts < 1
            else term
        )

    def _transformed(self, action: Action, token: Term, known: Definition) -> Term:
        """An enemy is removed, and its player gets the token. The player's own card is traded for it."""
        game, side = self.game, action.target.side if action.target else "any"
        typical = int(game.targets["typical_stat"])
        gift = scaled(token, -game.targets["drawback"], "going to the opponent")
        removal = summed([self._by_amount(Action(action.kind), known), gift])
        is_this = action.target is not None and action.target.is_this
        old = stats_term(*((self.bearer.atk, self.bearer.defense) if is_this else (typical, typical)), game)
        trade = summed([token, scaled(old, -game.targets["drawback"], "what it replaces")])
        best = max({"own": [trade], "enemy": [removal]}.get(side, [trade, removal]), key=lambda one: one.points)
        return best if best.points > 0 else scaled(best, 0, "a change that gains nothing")

    def _by_amount(self, action: Action, known: Definition) -> Term:
        entry, printed = ("effects", action.kind), printed_number(action)
        amount: Decimal | int = 1 if printed is None else printed
        if action.stats:
            amount *= Decimal(sum(action.stats)) / 2
        shares: tuple[tuple[Weight, Decimal | int], ...]
        if known.by_amount:
            points, shares = known.by_amount[int(amount) - 1], (((*entry, "by_amount", int(amount) - 1), 1),)
        else:
            points = (known.points or ZERO) + (known.per_amount or ZERO) * amount
            shares = (((*entry, "points"), 1), ((*entry, "per_amount"), amount))
        said = f" for amount {number(amount)}" if printed is not None or action.stats else ""
        return Term("", points, number(points) + said, shares)

    def _worth(self, action: Action) -> Term:
        """Of the stats, the keyword or the token, by the game's own weights."""
        game, times = self.game, printed_number(action)
        if token := action.token:
            if token.size:  # an X/X
                size = ceil(self.economy.size(token.size))
                token = token._replace(atk=size, defense=size)
            keywords = (keyword_term(name, token.atk, token.defense, game) for name in token.keywords)
            text = self._quoted(token.text, Bearer(token.type, token.atk, token.defense))
            body = summed(
                [*body_terms(token.type, token.atk, token.defense, game), *filter(None, keywords), *text]
            )
            body = body._replace(working=f"{number(body.points)} for a {token.atk}/{token.defense} token")
            body = body if body.points >= 0 else scaled(body, 0, "a token that is worth nothing")
            copies = token.copies * (times or 1)
            return body if copies == 1 else scaled(body, copies, f"{copies} of them")
        typical = int(game.targets["typical_stat"])
        is_this = action.target is not None and action.target.is_this
        holder = self.bearer if is_this else Bearer("creature", typical, typical)
        if action.text:
            return summed(self._quoted(action.text, holder))
        if action.keyword is None:
            atk, defense = action.stats or (1, 1)
            times = (1 if action.stats else 0) if times is None else times
            return stats_term(atk * times, defense * times, game)
        extra_energy = game.keywords[action.keyword].energy - 1
        if extra_energy and "enrich" in game.effects:  # Conduit is free only on the card that prints it
            return self._by_amount(Action("enrich", amount=1), game.effects["enrich"])
        term = keyword_term(action.keyword, holder.atk, holder.defense, game) or Term("", ZERO)
        return term._replace(working=f"{number(term.points)} for {action.keyword}")

    def _quoted(self, text: Quoted | None, holder: Bearer) -> list[Term]:
        abilities = text.abilities if text else ()
        holder = holder._replace(abilities=abilities)
        return [term for ability in abilities for term in self.ability_terms(ability, holder, self.game)]

    def _aimed(self, one: Term, action: Action, target: Target) -> Term:
        game, term = self.game, one
        if (many := reach(target, action, self.economy)) != 1:
            term = assumed(term, many, target_words(target), game)
        # A price below 0 is what the thing earns on the player's own side.
        is_curse = term.points < 0
        if is_curse and target.side != "own":
            term = scaled(term, -1, "the other side")
        if target.side == "both" and (is_curse or harms(action.kind, game) is not None):
            is_timed = not self.triggers or self.economy.is_on_entry or self.bearer.type == "trap"
            term = scaled(term, game.targets["both_sides"] ** (1 if is_timed else 2), "both sides")
            if not is_curse and harms(action.kind, game) and self._is_spared(target):
                term = summed([term, scaled(one, game.targets["drawback"], "sparing this")._replace(words="")])
        elif not is_curse and is_aimed_badly(action, game):
            term = assumed(term, -game.targets["drawback"], "a drawback", game)
        return term

    def _is_spared(self, target: Target) -> bool:
        """By a sweep of all "other" cards, which so loses a part of its discount for both sides."""
        is_gone = any(one.is_about_this and one.name in ("death", "leave") for one in self.triggers)
        is_in_reach = self.bearer.type in STAYS_IN_PLAY and self.bearer.type in target.nouns and not is_gone
        return is_in_reach and target.pick == "all" and target.filters == (_SPARES_THIS,)


def _is_made_free(action: Action) -> bool:
    """The player picks a dear card for that."""
    amount, target = action.amount, action.target
    is_whole_cost = isinstance(amount, Stat) and amount.name == "cost" and not amount.of.is_this
    return action.kind == "discount" and is_whole_cost and target is not None and not target.is_this


def _less_number(action: Action) -> Amount:
    amount = action.amount
    assert amount is not None
    is_multiple = isinstance(amount, Formula) and amount.op == "product" and isinstance(amount.parts[0], int)
    return amount.parts[1] if isinstance(amount, Formula) and is_multiple else amount


def share_of(size: Decimal, number: int) -> Decimal:
    """A cap may not be a whole multiple of the number."""
    return (size / number).quantize(Decimal("0.0001")).normalize() + 0
