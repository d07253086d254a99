"""An ability in standard English, from its tree alone. It shows how a text was understood."""

from itertools import pairwise

from validator.english.book.standard import standard_phrases
from validator.english.wording.actions import (
    action_words,
    modifier_words,
    moment_fields,
    own_phrases,
    scaling_words,
)
from validator.english.wording.conditions import condition_words
from validator.english.wording.phrases import worded
from validator.english.wording.targets import blank_words, title
from validator.model.ability import (
    THIS,
    YOU,
    Ability,
    Action,
    Choice,
    If,
    Later,
    Limit,
    May,
    Moment,
    Pays,
    Quoted,
    Repeat,
    Said,
    Step,
    Target,
    Trigger,
)
from validator.model.game import Game
from validator.model.walk import actions_in, nodes_in
from validator.verbs import verb


def ability_words(ability: Ability, game: Game) -> str:
    is_offer = ability.kind == "activated" and not (ability.payment or ability.limit)
    is_timed = any(one.duration for one in actions_in(ability.steps))
    worder = _Worder(game, ability.kind == "static", is_offer, is_timed and ability.kind != "static")
    leads = [_limit_words(ability.limit)] if ability.limit else []
    if ability.triggers:
        leads.append(" or ".join(trigger_words(trigger, game) for trigger in ability.triggers))
    words = worder.sentences(ability.steps)
    if ability.payment:
        words = f"{worder.payment(ability.payment, ', ')}: {words}"
    words = ", ".join([*leads, words])
    if ability.only:
        words += f". Use this only {condition_words(ability.only.condition, game)}"
    return f"{words[0].upper()}{words[1:]}."


def trigger_words(trigger: Trigger, game: Game) -> str:
    fields = trigger._asdict() | {"name": None}
    if "beside" in trigger.how:
        fields |= {"other": None, "beside": trigger.other, "how": tuple(set(trigger.how) - {"beside"})}
    if "second" in trigger.how and trigger.name == "you_draw":
        fields["subject"] = None
    if trigger.subject in (None, THIS) and not trigger.player and not trigger.how:
        own = worded(
            own_phrases("triggers", trigger.name, game),
            {"target": trigger.other, "amount": trigger.amount},
            blank_words,
        )
        if own:
            return own
    words = worded(standard_phrases("triggers").get(trigger.name, ()), fields, blank_words)
    if words and trigger.player:
        wrong, right = ("their", "your") if trigger.player == YOU else ("your", "their")
        words = words.replace(f" {wrong} second", f" {right} second").replace(" in any hand", "")
    return words or title(trigger.name)


def _limit_words(limit: Limit) -> str:
    if limit.times is None:
        return modifier_words("at_will.limit", {"per": limit.per})
    if limit.times > 1:
        return modifier_words("limit.limit", {"times": limit.times})
    return {"turn": "once per turn", "game": "once per game", "own_turn": "once during your turn"}[limit.per]


class _Worder:
    def __init__(self, game: Game, is_static: bool, is_offer: bool, says_permanently: bool) -> None:
        self.says_permanently = says_permanently  # beside a "this turn", which could be taken for both
        self.game = game
        self.is_static = is_static
        self.is_offer = is_offer

    def sentences(self, steps: tuple[Step, ...]) -> str:
        """A "then" after "if you do" would be a part of what is paid for."""
        words = self.step(steps[0], True)
        for before, step in pairwise(steps):
            more = self.step(step, True)
            is_offer = isinstance(before, May) and before.payment
            words += f". {more[0].upper()}{more[1:]}" if is_offer else f". Then {more}"
        return words

    def steps(self, steps: tuple[Step, ...], is_last: bool) -> str:
        """A leading "if" holds for the rest of its sentence, so only the last step can have one."""
        return " and ".join(self.step(step, is_last and step is steps[-1]) for step in steps)

    def payment(self, payment: tuple[Action, ...], joiner: str) -> str:
        return joiner.join(action_words(action, self.game) for action in payment)

    def step(self, step: Step, is_last: bool) -> str:
        if isinstance(step, Action):
            words = action_words(self._quoting(step), self.game)
            if self.says_permanently and verb(step.kind).lasts and not (step.duration or step.how):
                words += " permanently"
            return f"as an additional cost, {words}" if "as_cost" in step.how else words
        if isinstance(step, Choice):
            many = "one" if step.picks == 1 else "two" if step.least == 2 else "one or both"
            who = "your opponent chooses" if step.chooser.side == "enemy" else "choose"
            return f"{who} {many}: " + "; or ".join(self._option(option, step) for option in step.options)
        if isinstance(step, If):
            return self._if(step, is_last)
        inner = self.steps(step.steps, True)
        if isinstance(step, May):
            paid = f"{self.payment(step.payment, ' and ')}. If you do, " if step.payment else ""
            return f"you may {paid}{inner}"
        if isinstance(step, Repeat):
            return _around(scaling_words(step.times), inner, bool(step.steps[1:]))
        if isinstance(step, Later):
            return _around(modifier_words("later.later", moment_fields(step.moment)), inner, is_last)
        return inner

    def _option(self, option: tuple[Step, ...], choice: Choice) -> str:
        first = option[0]
        needs_you = choice.chooser != YOU and isinstance(first, Action) and first.target == YOU
        words = self.steps(option, True)
        return f"you {words}" if needs_you else words

    def _quoting(self, action: Action) -> Action:
        """With words in place of the abilities that it gives to a card."""

        def words(text: Quoted) -> Quoted:
            sentences = " ".join(ability_words(one, self.game) for one in text.abilities)
            return Quoted(text.abilities, Said(f'"{sentences[:-1]}"'))

        if (token := action.token) and token.text:
            return action._replace(what=token._replace(text=words(token.text)))
        return action._replace(what=words(action.text)) if action.text else action

    def _if(self, step: If, is_last: bool) -> str:
        is_ongoing = step.ongoing or self.is_static or (self.is_offer and isinstance(step.condition, Moment))
        condition, inner = condition_words(step.condition, self.game, is_ongoing), self.steps(step.steps, True)
        labels = {action.label for action in actions_in(step.steps) if action.label}
        asks_to_pay = any(isinstance(node, Pays) for node in nodes_in(step.condition))
        if step.otherwise[1:] or _refers_to(step.otherwise, labels) or (step.otherwise and asks_to_pay):
            return f"{condition}, {inner}. Otherwise, {self.steps(step.otherwise, True)}"
        if step.otherwise:
            return f"{self.steps(step.otherwise, True)}. {condition[0].upper()}{condition[1:]}, {inner} instead"
        looks_ahead = _refers_to(step.condition, labels)
        return _around(condition, inner, (is_last or bool(step.steps[1:])) and not looks_ahead)


def _refers_to(tree: object, labels: set[str]) -> bool:
    return any(isinstance(node, Target) and node.binding in labels for node in nodes_in(tree))


def _around(modifier: str, words: str, leads: bool) -> str:
    return f"{modifier}, {words}" if leads else f"{words} {modifier}"
