"""The one pricer: each action's price × the blocks around it × its trigger or uses."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from validator.model.ability import (
    Ability,
    Action,
    Choice,
    Condition,
    Count,
    EventValue,
    Filter,
    If,
    Later,
    Limit,
    May,
    Pays,
    Repeat,
    Stat,
    State,
    Step,
    Target,
    Token,
)
from validator.model.game import Game
from validator.model.score import Term
from validator.model.walk import actions_in, energy_in, nodes_in
from validator.pricing.actions import ActionPricer
from validator.pricing.assumptions import uses
from validator.pricing.assumptions.chances import Stake, chance_of
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.factors import ONE, Factor, assumed, modifier, rounded
from validator.pricing.assumptions.lengths import length
from validator.pricing.assumptions.worth import placed, with_a_body
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import CENT, ZERO, scaled, summed
from validator.pricing.costs import paid_in_cards
from validator.pricing.drawbacks import is_painless, is_rescue
from validator.pricing.lifetimes import happens_once
from validator.pricing.likes import plain_ability, plain_action
from validator.text.wording import number
from validator.verbs import verb

_UNWORDED = {If: "its condition", Limit: "its limit", Later: "coming later", Repeat: "its repeats"}


class _Around(NamedTuple):
    """The blocks around a step."""

    blocks: tuple[Limit | If | Repeat | Later, ...] = ()
    stakes: tuple[tuple[If, Decimal], ...] = ()  # all that hangs on a condition with several actions
    excuse: str = ""  # why a drawback earns nothing
    is_payment: bool = False

    def within(self, block: Limit | If | Repeat | Later | None) -> "_Around":
        return self if block is None else self._replace(blocks=(*self.blocks, block))

    @property
    def conditions(self) -> list[Condition]:
        return [block.condition for block in self.blocks if isinstance(block, If)]


def looks_at_stats(ability: Ability) -> bool:
    """Whether its price may depend on its bearer's ATK and DEF."""
    return any(
        type(node) in (Stat, EventValue, State)
        or (type(node) is Action and (node.keyword or node.text or node.kind in ("raise", "deploy")))
        or (type(node) is Filter and node.op == "at_least")
        for node in nodes_in(ability)
    )


def looks_at_cost(ability: Ability) -> bool:
    """Whether its price may depend on its bearer's cost or color. Only the plainest are sure not to."""
    for node in nodes_in(ability):
        if type(node) in (If, Count, Stat, EventValue):
            return True
        if type(node) is Action and "plain" not in verb(node.kind).traits:
            return True
        if type(node) is Target and node.zone != "board":
            return True
        if type(node) is Filter and (node.attribute == "color" or node.op == "at_least"):
            return True
        if type(node) is Token and (node.text or node.size):
            return True
    return False


def ability_terms(ability: Ability, bearer: Bearer, game: Game) -> list[Term]:
    """For an ability that has no `ability_problems`."""
    return [_finished(term) for term in _Pricer(plain_ability(ability, bearer, game), bearer, game).terms()]


def _finished(term: Term) -> Term:
    points = term.points.quantize(CENT) + 0  # never -0
    working = "" if term.working == number(points) else term.working
    return term._replace(points=points, working=working, doubt=term.doubt.quantize(CENT))


def action_points(action: Action, bearer: Bearer, game: Game) -> Decimal:
    """Its price for one use."""
    return _Pricer(Ability("spell", (action,)), bearer, game).action(action, _Around()).points


class _Pricer:
    def __init__(self, ability: Ability, bearer: Bearer, game: Game) -> None:
        self.ability = ability
        self.bearer = bearer
        self.game = game
        self.economy = Economy(game, bearer, ability)
        self.actions = ActionPricer(self.economy, ability_terms)

    def terms(self) -> list[Term]:
        ability = self.ability
        around = _Around().within(ability.limit).within(ability.only)
        if ability.kind != "activated":
            return [self._repeated(term, step) for step in ability.steps for term in self._step(step, around)]
        term = self._paid(ability.payment, ability.steps, around)
        used = uses.uses(self.economy) if term.points > 0 else None
        return [assumed(term, used.times, used.why, self.game) if used and used.times != 1 else term]

    def _steps(self, steps: Iterable[Step], around: _Around) -> list[Term]:
        return [term for step in steps for term in self._step(step, around)]

    def _step(self, step: Step, around: _Around) -> list[Term]:
        if isinstance(step, Action):
            return [self.action(step, around)]
        if isinstance(step, Choice):
            return [self._choice(step, around)]
        if isinstance(step, If):
            return [self._either(step, around)] if step.otherwise else self._if(step, around)
        if isinstance(step, May):
            if step.payment:
                return [self._paid(step.payment, step.steps, around)]
            return self._steps(step.steps, around._replace(excuse="a drawback that need not happen"))
        if isinstance(step, Repeat | Later):
            return self._steps(step.steps, around.within(step))
        terms = self._steps(step.steps, around._replace(excuse="a drawback beside unread words"))
        return (
            [scaled(term, 0, "the unread words, which may narrow it") for term in terms]
            if step.narrowed
            else terms
        )

    def _if(self, block: If, around: _Around) -> list[Term]:
        if len(actions_in(block.steps)) > 1:
            whole = sum((term.points for term in self._steps(block.steps, _Around())), ZERO)
            around = around._replace(stakes=(*around.stakes, (block, whole)))
        return self._steps(block.steps, around.within(block))

    def action(self, printed: Action, around: _Around) -> Term:
        action = plain_action(printed, self.game)
        if not around.excuse and (cards := paid_in_cards(action, around.is_payment, self.economy)):
            return self._multiplied(with_a_body(action, cards, self.economy), around)
        term = self.actions.price(action)._replace(label=printed.kind)
        if term.points < 0:
            if not around.is_payment and is_rescue(action, self.ability, self.bearer):
                term = scaled(term, -1, "getting it out of harm's way")
            elif is_painless(action, self.ability, self.bearer, around.conditions, around.is_payment):
                return scaled(term, 0, "a drawback that costs nothing")
            elif around.excuse:
                return scaled(term, 0, around.excuse)
        if lasting := length(action, self.economy):
            words = action.duration.said.words if action.duration else ""
            lasting = lasting._replace(why=lasting.why or (f'"{words}"' if words else "how long it lasts"))
        term = self._multiplied(term, around, action, lasting)
        return term if around.is_payment else placed(action, term, self.economy)

    def _multiplied(
        self, term: Term, around: _Around, action: Action | None = None, lasting: Factor | None = None
    ) -> Term:
        points, factors = term.points * (lasting.times if lasting else 1), []
        for block in around.blocks:
            whole = next((whole for one, whole in around.stakes if one is block), points)
            stake = Stake(whole if whole * points > 0 else points, action, self._price_of)
            factors.append(self._factor(block, stake))
        if lasting:
            factors.append(lasting)
        for factor in factors:
            # Of several discounts of one kind, only the deepest counts.
            alike = [one for one in factors if one.name == factor.name] if factor.name else []
            deepest = min(alike, key=lambda one: one.times) if alike and factor.times < 1 else factor
            if factor.times != 1 and factor is deepest:
                term = assumed(term, factor.times, factor.why, self.game)
        return term

    def _factor(self, block: Limit | If | Repeat | Later, stake: Stake) -> Factor:
        if isinstance(block, If):
            factor = chance_of(block.condition, stake, self.economy)
        elif isinstance(block, Limit):
            factor = uses.limited(block, self.economy)
        elif isinstance(block, Later):
            factor = modifier("later", self.game)
        elif isinstance(block.times, int):
            factor = Factor("", modifier("twice" if block.times == 2 else "thrice", self.game).times)
        else:
            factor = Factor("", self.economy.size(block.times, stake.points >= 0))
        words = f'"{block.said.words}"' if block.said.words else _UNWORDED[type(block)]
        return factor._replace(why=f"{words}, which {factor.why}" if factor.why else words)

    def _price_of(self, pays: Pays) -> Decimal:
        payment = pays.payment
        energy = energy_in(payment)
        others = ZERO
        for one in (one for one in payment if one.cost is None):
            cards = paid_in_cards(one, True, self.economy) if pays.player.side == "own" else None
            others += abs((cards or self.actions.price(_in_full(one, pays))).points)
        return others + self.game.budget.income["spell"].generic * (energy.total if energy else 0)

    def _choice(self, choice: Choice, around: _Around) -> Term:
        options = sorted(
            (summed(self._steps(option, around)) for option in choice.options), key=lambda term: -term.points
        )
        if choice.chooser.side == "enemy":  # who takes what hurts the least
            return _as_one(options[-choice.picks :], options, actions_in([choice]))
        share = self.game.targets["other_options"]
        rest = [scaled(term, share, "a lesser option") for term in options[choice.picks :] if term.points > 0]
        return _as_one(options[: choice.picks] + rest, options, actions_in([choice]))

    def _either(self, block: If, around: _Around) -> Term:
        """What usually happens, and a share of what the condition adds to that."""
        usual, special = (summed(self._steps(steps, around)) for steps in (block.otherwise, block.steps))
        gain = summed([special, scaled(usual, -1, "what it replaces")])
        counted = [usual, self._multiplied(gain, _Around(blocks=(block,)))] if gain.points > 0 else [usual]
        return _as_one(counted, [usual, special], actions_in(block.otherwise + block.steps))

    def _repeated(self, term: Term, step: Step) -> Term:
        triggers = self.ability.triggers
        if not triggers:
            return term
        watched = (one for trigger in triggers for one in trigger[1:5] if one)
        if self.bearer.type == "trap" and any(not one.is_this for one in watched):
            return assumed(term, uses.springs(self.economy), "a trap's condition", self.game)
        _, times, why = uses.repeats(self.economy)
        if times == 1 or (times > 1 and happens_once(self.ability, step, self.bearer)):
            return term
        return assumed(term, times, why, self.game)

    def _paid(self, payment: tuple[Action, ...], steps: tuple[Step, ...], around: _Around) -> Term:
        """One use."""
        gifts = [one for one in self._payments(payment) if one.points > 0]  # as in "you may flip it. If you do"
        term = summed(self._steps(steps, around) + gifts)
        discount = self._discount(payment)
        if term.points < 0 and len(actions_in(steps)) == 1:
            term = scaled(term, -1, "a drawback that is worth paying for")
        if term.points <= 0:
            return scaled(term, 0, "an ability that need not be used")
        # The discount shrinks as it nears the price, so that a dear ability is cheap but never free.
        share = rounded(1 / max(ONE, 1 + discount))
        if term.points - discount < term.points * share:
            return scaled(term, share, "its cost")
        return _discounted(term, discount) if discount else term

    def _payments(self, payment: tuple[Action, ...]) -> list[Term]:
        """Of all but energy."""
        return [self.action(action, _Around(is_payment=True)) for action in payment if action.cost is None]

    def _discount(self, payment: tuple[Action, ...]) -> Decimal:
        energy = energy_in(payment)
        given_up = sum(one.points for one in self._payments(payment) if one.points < 0)
        return self.game.budget.activation * (energy.total if energy else 0) - given_up


def _in_full(payment: Action, pays: Pays) -> Action:
    """What the opponent pays hurts them as much as if the player had done it to them."""
    if pays.player.side == "own" or payment.target is None:
        return payment
    return payment._replace(target=payment.target._replace(side="enemy"))


def _as_one(counted: list[Term], options: list[Term], actions: list[Action]) -> Term:
    label = " or ".join(dict.fromkeys(term.label for term in options))
    return summed(counted)._replace(label=label, words="; ".join(action.said.words for action in actions))


def _discounted(term: Term, discount: Decimal) -> Term:
    points = term.points - discount
    working = f"{term.working}, less {number(discount)} for its cost"
    return term._replace(points=points, working=working, doubt=min(term.doubt, abs(points)))
