"""What an ability is worth: its action's price × its target × each modifier × its trigger or uses."""

from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from validator.english.book.standard import harms, traits
from validator.english.wording.abilities import target_words
from validator.model.ability import Ability, Action, Modifier, Step, Target
from validator.model.game import Definition, Game
from validator.model.score import Term, Weight
from validator.pricing.bodies import ZERO, body_terms, keyword_term, scaled, stats_term, summed
from validator.pricing.drawbacks import STAYS_IN_PLAY, is_painless
from validator.pricing.reach import ONE, frequency, headcount, reach, rounded
from validator.text.wording import number


class Bearer(NamedTuple):
    """The card that has the ability."""

    type: str
    atk: int = 0
    defense: int = 0


def looks_at_stats(ability: Ability) -> bool:
    """Whether its price may depend on its bearer's ATK and DEF."""
    return any(
        action.keyword or any(modifier.name in ("by_atk", "by_def") for modifier in action.modifiers)
        for action in ability.actions
    )


def ability_terms(ability: Ability, bearer: Bearer, game: Game) -> list[Term]:
    """For an ability that has no `ability_problems`."""
    pricer = _Pricer(ability, bearer, game)
    if ability.payment is None:
        terms = [pricer.repeated(pricer.step(step), step) for step in ability.steps]
    else:
        terms = [pricer.activated(ability.payment)]
    return [term._replace(working="") if term.working == number(term.points) else term for term in terms]


def action_points(action: Action, bearer: Bearer, game: Game) -> Decimal:
    """Its price for one use."""
    return _Pricer(Ability((action,)), bearer, game).action(action).points


def is_aimed_badly(action: Action, game: Game) -> bool:
    """Harm to the player's own side, or help for the other."""
    hurts, target = harms(action.kind, game), action.target
    return target is not None and hurts is not None and target.side == ("own" if hurts else "enemy")


def uses_up_this(action: Action) -> bool:
    """Whether the card is gone afterwards, so that this happens only once."""
    known = traits(action.kind)
    return action.target is not None and action.target.pick == "this" and bool(known.sends or known.takes)


class _Pricer:
    def __init__(self, ability: Ability, bearer: Bearer, game: Game) -> None:
        self.ability = ability
        self.bearer = bearer
        self.game = game

    def step(self, step: Step) -> Term:
        if isinstance(step, Action):
            return self.action(step)
        options = [summed([self.action(action) for action in option]) for option in step.options]
        if step.condition:
            usual, special = options
            gain = summed([special, scaled(usual, -1, "what it replaces")])
            counted = [usual, self._modified(gain, step.condition)] if gain.points > 0 else [usual]
        else:
            options.sort(key=lambda term: -term.points)
            share = self.game.targets["other_options"]
            rest = [scaled(term, share, "a lesser option") for term in options[step.picks :] if term.points > 0]
            counted = options[: step.picks] + rest
        label = " or ".join(dict.fromkeys(term.label for term in options))
        words = "; ".join(action.words for option in step.options for action in option)
        return summed(counted)._replace(label=label, words=words)

    def action(self, action: Action) -> Term:
        term = self._list_price(action)._replace(label=action.kind, words=action.words)
        if action.target:
            term = self._aimed(term, action, action.target)
        if term.points < 0 and is_painless(action, self.ability, self.bearer.type):
            return scaled(term, 0, "a drawback that costs nothing")
        if term.points < 0 and action.optional:
            return scaled(term, 0, "a drawback that need not happen")
        return self._modified(term, action.modifiers)

    def _list_price(self, action: Action) -> Term:
        if action.cost is not None:
            points = -self.game.budget.activation * action.cost.total
            return Term("", points, number(points))
        if action.points is not None:
            amount = "" if action.amount is None else f" for amount {action.amount}"
            return Term("", action.points, number(action.points) + amount)
        known = self.game.effects[action.kind]
        if known.times is None:
            return self._by_amount(action, known)
        worth = self._worth(action)
        term = worth if known.times == 1 else scaled(worth, known.times, action.kind)
        return (
            summed([self._by_amount(action._replace(amount=None, stats=None), known), term])
            if known.points
            else term
        )

    def _by_amount(self, action: Action, known: Definition) -> Term:
        entry = ("effects", action.kind)
        amount: Decimal | int = 1 if action.amount is None else action.amount
        if action.stats:
            amount = Decimal(sum(action.stats)) / 2
        shares: tuple[tuple[Weight, Decimal | int], ...]
        if known.by_amount:
            points, shares = known.by_amount[int(amount) - 1], (((*entry, "by_amount", int(amount) - 1), 1),)
        else:
            points = (known.points or ZERO) + (known.per_amount or ZERO) * amount
            shares = (((*entry, "points"), 1), ((*entry, "per_amount"), amount))
        said = f" for amount {number(amount)}" if action.amount is not None or action.stats else ""
        return Term("", points, number(points) + said, shares)

    def _worth(self, action: Action) -> Term:
        """Of the stats, the keyword or the token, by the game's own weights."""
        game = self.game
        if token := action.token:
            keywords = (
                keyword_term(name, token.atk, token.defense, game) for name in dict.fromkeys(token.keywords)
            )
            body = summed([*body_terms(token.type, token.atk, token.defense, game), *filter(None, keywords)])
            body = body._replace(working=f"{number(body.points)} for a {token.atk}/{token.defense} token")
            body = body if body.points >= 0 else scaled(body, 0, "a token that is worth nothing")
            return body if token.copies == 1 else scaled(body, token.copies, f"{token.copies} of them")
        if action.keyword is None:
            return stats_term(*(action.stats or (action.amount or 0,) * 2), game)
        extra_energy = game.keywords[action.keyword].energy - 1
        if extra_energy and "enrich" in game.effects:  # Conduit is free only on the card that prints it
            return self._by_amount(Action("enrich", 1), game.effects["enrich"])
        typical = int(game.targets["typical_stat"])
        is_this = action.target is not None and action.target.pick == "this"
        atk, defense = self.bearer[1:] if is_this else (typical, typical)
        term = keyword_term(action.keyword, atk, defense, game) or Term("", ZERO)
        return term._replace(working=f"{number(term.points)} for {action.keyword}")

    def _aimed(self, term: Term, action: Action, target: Target) -> Term:
        game = self.game
        if (many := reach(target, game)) != 1:
            term = scaled(term, many, target_words(target))
        # A price below 0 is what the thing earns on the player's own side.
        is_curse = term.points < 0
        if is_curse and target.side != "own":
            term = scaled(term, -1, "the other side")
        if target.side == "both" and (is_curse or harms(action.kind, game) is not None):
            return scaled(term, game.targets["both_sides"], "both sides")
        if not is_curse and is_aimed_badly(action, game):
            term = scaled(term, -game.targets["drawback"], "a drawback")
        return term

    def _modified(self, term: Term, modifiers: Iterable[Modifier]) -> Term:
        discounts = set()  # several conditions of one kind count once
        for modifier in modifiers:
            factor = self.game.modifiers[modifier.name]
            subject = modifier.subject
            if modifier.name == "for_each" and subject:
                factor *= headcount(subject, self.game)
            elif modifier.name in ("by_atk", "by_def") and (subject is None or subject.pick in ("this", "it")):
                factor = max(
                    factor, Decimal(self.bearer.atk if modifier.name == "by_atk" else self.bearer.defense)
                )
            if factor != 1 and modifier.name not in discounts:
                term = scaled(term, factor, f'"{modifier.words}"')
            if factor < 1 and modifier.name != "for_each":
                discounts.add(modifier.name)
        return term

    def repeated(self, term: Term, step: Step | None = None) -> Term:
        triggers, game = self.ability.triggers, self.game
        if not triggers:
            return term
        subjects = [one for trigger in triggers for one in (trigger.doer, *trigger.others) if one]
        if self.bearer.type == "trap" and any(subject.pick != "this" for subject in subjects):
            return scaled(term, game.modifiers.get("trap", ONE), "a trap's condition")
        times = sum(game.triggers[one.name] * (frequency(one, game) if subjects else 1) for one in triggers)
        if (
            times > 1
            and isinstance(step, Action)
            and (uses_up_this(step) or (not subjects and self._ends_choice(step)))
        ):
            times = ONE
        return scaled(term, times, " or ".join(trigger.name for trigger in triggers))

    def _ends_choice(self, action: Action) -> bool:
        """Whether it removes a card that an earlier ability chose, which can happen only once."""
        is_first = action is self.ability.actions[0]
        return is_first and bool(action.target and action.target.again and traits(action.kind).sends)

    def activated(self, payment: tuple[Action, ...]) -> Term:
        budget = self.game.budget
        paid = [self.action(action) for action in payment if action.cost is None]
        gains = [self.step(step) for step in self.ability.steps] + [term for term in paid if term.points > 0]
        term = summed(gains)
        energy = self.ability.cost.total if self.ability.cost else 0
        discount = budget.activation * energy - sum(one.points for one in paid if one.points < 0)
        if budget.uses is None:
            term = self.repeated(term)
            return _discounted(term, discount) if term.points >= discount else _free(term, discount)
        if term.points < 0 and term.words:
            term = scaled(term, -1, "a drawback that is worth paying for")
        if term.points <= 0:
            return scaled(term, 0, "an ability that need not be used")
        # The discount shrinks as it nears the price, so that a dear ability is cheap but never free.
        share = rounded(1 / max(ONE, 1 + discount))
        if term.points - discount < term.points * share:
            term = scaled(term, share, "its cost")
        elif discount:
            term = _discounted(term, discount)
        if self.ability.triggers:
            return self.repeated(term)
        is_once = self.bearer.type not in STAYS_IN_PLAY or any(
            map(uses_up_this, (*payment, *self.ability.actions))
        )
        return term if is_once else scaled(term, budget.uses, "its uses")


def _discounted(term: Term, discount: Decimal) -> Term:
    return term._replace(
        points=term.points - discount, working=f"{term.working}, less {number(discount)} for its cost"
    )


def _free(term: Term, discount: Decimal) -> Term:
    working = _discounted(term, discount).working + ", but not below 0"
    return term._replace(points=ZERO, working=working, shares=())
