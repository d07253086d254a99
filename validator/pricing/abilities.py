"""The one pricer: each action's price × the blocks around it × its trigger or uses."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from validator.model.ability import (
    Ability,
    Action,
    Choice,
    Condition,
    EventValue,
    If,
    Later,
    May,
    Repeat,
    Said,
    Stat,
    Step,
)
from validator.model.game import Game
from validator.model.score import Term
from validator.model.traits import STAYS_IN_PLAY, is_opaque, traits
from validator.model.walk import actions_in, energy_in, nodes_in
from validator.pricing.actions import ActionPricer
from validator.pricing.assumptions import assumptions_of
from validator.pricing.assumptions.flat import ONE, Factor, rounded
from validator.pricing.bearer import Bearer
from validator.pricing.bodies import ZERO, scaled, summed
from validator.pricing.drawbacks import is_painless, is_rescue
from validator.pricing.lifetimes import happens_once, is_one_use
from validator.text.wording import number


class _Around(NamedTuple):
    """What the blocks around a step do to it."""

    factors: tuple[tuple[Factor, Said], ...] = ()
    conditions: tuple[Condition, ...] = ()
    excuse: str = ""  # why a drawback earns nothing
    is_payment: bool = False

    def times(self, factors: Iterable[Factor], said: Said) -> "_Around":
        return self._replace(factors=(*self.factors, *((factor, said) for factor in factors)))


def looks_at_stats(ability: Ability) -> bool:
    """Whether its price may depend on its bearer's ATK and DEF."""
    return any(
        type(node) in (Stat, EventValue) or (type(node) is Action and (node.keyword or node.text))
        for node in nodes_in(ability)
    )


def ability_terms(ability: Ability, bearer: Bearer, game: Game) -> list[Term]:
    """For an ability that has no `ability_problems`."""
    terms = _Pricer(ability, bearer, game).terms()
    return [term._replace(working="") if term.working == number(term.points) else term for term in terms]


def action_points(action: Action, bearer: Bearer, game: Game) -> Decimal:
    """Its price for one use."""
    return _Pricer(Ability("spell", (action,)), bearer, game).action(action, _Around()).points


class _Pricer:
    def __init__(self, ability: Ability, bearer: Bearer, game: Game) -> None:
        self.ability = ability
        self.bearer = bearer
        self.game = game
        self.assumed = assumptions_of(game)
        self.actions = ActionPricer(self.assumed, bearer, ability.triggers, ability_terms)

    def terms(self) -> list[Term]:
        ability, around = self.ability, _Around()
        if ability.limit:
            name = "at_will" if ability.limit.times is None else "limit"
            around = around.times([self.assumed.modifier(name)], ability.limit.said)
        if ability.only:
            around = self._under(ability.only, around)
        if ability.kind == "activated":
            term = self._paid(ability.payment, ability.steps, around)
            uses = self.game.budget.uses
            is_once = self.bearer.type not in STAYS_IN_PLAY or is_one_use(ability, self.bearer)
            return [term if uses is None or is_once or term.points <= 0 else scaled(term, uses, "its uses")]
        terms = []
        for step in ability.steps:
            if self.game.budget.uses is None and isinstance(step, May) and step.payment:
                terms.append(self._paid(step.payment, step.steps, around, is_repeated=True))
            else:
                terms += [self._repeated(term, step) for term in self._step(step, around)]
        return terms

    def _steps(self, steps: Iterable[Step], around: _Around) -> list[Term]:
        return [term for step in steps for term in self._step(step, around)]

    def _step(self, step: Step, around: _Around) -> list[Term]:
        if isinstance(step, Action):
            return [self.action(step, around)]
        if isinstance(step, Choice):
            return [self._choice(step, around)]
        if isinstance(step, If):
            return (
                [self._either(step, around)]
                if step.otherwise
                else self._steps(step.steps, self._under(step, around))
            )
        if isinstance(step, May):
            if step.payment:
                return [self._paid(step.payment, step.steps, around)]
            return self._steps(step.steps, around._replace(excuse="a drawback that need not happen"))
        if isinstance(step, Repeat):
            return self._steps(step.steps, around.times([self._repeats(step)], step.said))
        if isinstance(step, Later):
            return self._steps(step.steps, around.times([self.assumed.modifier("later")], step.said))
        terms = self._steps(step.steps, around._replace(excuse="a drawback beside unread words"))
        return (
            [scaled(term, 0, "the unread words, which may narrow it") for term in terms]
            if step.narrowed
            else terms
        )

    def _under(self, block: If, around: _Around) -> _Around:
        around = around._replace(conditions=(*around.conditions, block.condition))
        return around.times(self.assumed.chance(block.condition), block.said)

    def _repeats(self, block: Repeat) -> Factor:
        if isinstance(block.times, int):
            return Factor("", self.assumed.modifier("twice" if block.times == 2 else "thrice").times)
        return Factor("", self.assumed.size(block.times, self.bearer, self.ability.triggers))

    def action(self, action: Action, around: _Around) -> Term:
        term = self.actions.price(action)
        if term.points < 0:
            if not around.is_payment and is_rescue(action, self.ability, self.bearer):
                term = scaled(term, -1, "getting it out of harm's way")
            elif is_painless(action, self.ability, self.bearer, around.conditions, around.is_payment):
                return scaled(term, 0, "a drawback that costs nothing")
            elif around.excuse:
                return scaled(term, 0, around.excuse)
        if action.duration and (traits(action.kind).lasts or is_opaque(action)):
            around = around.times([self.assumed.modifier(action.duration.name)], action.duration.said)
        return _multiplied(term, around)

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
        counted = [usual, _multiplied(gain, self._under(block, _Around()))] if gain.points > 0 else [usual]
        return _as_one(counted, [usual, special], actions_in(block.otherwise + block.steps))

    def _repeated(self, term: Term, step: Step | None = None) -> Term:
        triggers = self.ability.triggers
        if not triggers:
            return term
        watched = (one for trigger in triggers for one in trigger[1:5] if one)
        if self.bearer.type == "trap" and any(not one.is_this for one in watched):
            return scaled(term, self.assumed.modifier("trap").times, "a trap's condition")
        times = sum(map(self.assumed.frequency, triggers))
        if times > 1 and happens_once(self.ability, step, self.bearer):
            times = ONE
        return scaled(term, times, " or ".join(trigger.name for trigger in triggers))

    def _paid(
        self, payment: tuple[Action, ...], steps: tuple[Step, ...], around: _Around, is_repeated: bool = False
    ) -> Term:
        """One use. Format 1 takes the cost off after the trigger, and may come to nothing."""
        budget = self.game.budget
        paid = [self.action(action, _Around(is_payment=True)) for action in payment if action.cost is None]
        term = summed(self._steps(steps, around) + [term for term in paid if term.points > 0])
        energy = energy_in(payment)
        discount = budget.activation * (energy.total if energy else 0)
        discount -= sum(one.points for one in paid if one.points < 0)
        if budget.uses is None:
            term = self._repeated(term) if is_repeated else term
            return _discounted(term, discount) if term.points >= discount else _free(term, discount)
        if term.points < 0 and not self.ability.is_listed:
            term = scaled(term, -1, "a drawback that is worth paying for")
        if term.points <= 0:
            return scaled(term, 0, "an ability that need not be used")
        # The discount shrinks as it nears the price, so that a dear ability is cheap but never free.
        share = rounded(1 / max(ONE, 1 + discount))
        if term.points - discount < term.points * share:
            return scaled(term, share, "its cost")
        return _discounted(term, discount) if discount else term


def _multiplied(term: Term, around: _Around) -> Term:
    discounts = set()  # several conditions of one kind count once
    for (name, times), said in around.factors:
        if times != 1 and name not in discounts:
            term = scaled(term, times, f'"{said.words}"')
        if times < 1 and name:
            discounts.add(name)
    return term


def _as_one(counted: list[Term], options: list[Term], actions: list[Action]) -> Term:
    label = " or ".join(dict.fromkeys(term.label for term in options))
    return summed(counted)._replace(label=label, words="; ".join(action.said.words for action in actions))


def _discounted(term: Term, discount: Decimal) -> Term:
    return term._replace(
        points=term.points - discount, working=f"{term.working}, less {number(discount)} for its cost"
    )


def _free(term: Term, discount: Decimal) -> Term:
    working = _discounted(term, discount).working + ", but not below 0"
    return term._replace(points=ZERO, working=working, shares=())
