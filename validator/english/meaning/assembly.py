"""From statements to abilities. A sentence may go on with the ability before it."""

from validator.english.book.lexicon import GRANT
from validator.english.book.standard import traits
from validator.english.meaning.references import References
from validator.english.meaning.statements import Link, Statement, modified, modifier_kind
from validator.english.parsing.scan import Unreadable
from validator.english.words import stems_of
from validator.model.ability import THIS, Ability, Action, Choice, Modifier, Step
from validator.model.game import Game

_CONTINUING = frozenset(("paid", "otherwise", "instead"))


class Assembly:
    def __init__(self, game: Game) -> None:
        self.abilities: list[Ability] = []
        self.references = References(game)
        self.waiting: tuple[Modifier, ...] = ()  # from "Play this only if…", for the next statement
        self.is_open = False  # whether the last ability can be added to
        self.is_choosing = False  # whether its last step is a choice that can take more options

    def add(self, statement: Statement, starts_line: bool) -> None:
        """Raises `Unreadable`, and then adds nothing."""
        before = list(self.abilities)
        try:
            self._add(statement, starts_line)
        except Unreadable:
            self.abilities = before
            raise

    def skip_unread(self) -> None:
        self.references.note_unread()
        self.is_open = self.is_choosing = False

    @property
    def is_unfinished(self) -> bool:
        """Whether a trigger, a condition or a choice still waits for its effects."""
        last = self.abilities[-1] if self.abilities else None
        return bool(self.waiting) or (last is not None and (not last.steps or _lacks_options(last)))

    def _add(self, statement: Statement, starts_line: bool) -> None:
        if statement.triggers:
            self.references.note_triggers(statement.triggers)
        if not statement.links:
            self._add_leads(statement)
            return
        goes_on = self._goes_on(statement, starts_line)
        ability = self.abilities.pop() if goes_on else Ability((), statement.triggers)
        links = [
            link._replace(action=link.action and self.references.resolve(modified(link.action, self.waiting)))
            for link in statement.links
        ]
        self.waiting = statement.loose
        if goes_on and ability.steps and statement.marks & {"instead", "otherwise"}:
            ability = _replaced(ability, links, "otherwise" in statement.marks)
        elif "otherwise" in statement.marks:
            raise Unreadable
        else:
            self.is_choosing &= goes_on and (_lacks_options(ability) or links[0].joiner == "option")
            ability = self._extended(ability, links)
        self.abilities.append(ability)
        self.is_open = goes_on or not _stands_alone(statement)

    def _add_leads(self, statement: Statement) -> None:
        """A sentence with no effect: "Activate when…", or "Use this only once a turn"."""
        last = self.abilities[-1] if self.abilities and self.is_open else None
        if statement.triggers and last and not last.triggers and "only" in statement.marks:
            self.abilities[-1] = last._replace(triggers=statement.triggers)
        elif statement.triggers:
            self.abilities.append(Ability((), statement.triggers))
            self.waiting, self.is_open = statement.loose, True
            return
        if last and last.steps and statement.loose:
            if "only" not in statement.marks and any(modifier_kind(one) != "limit" for one in statement.loose):
                raise Unreadable
            self.abilities[-1] = self.abilities[-1].with_actions(
                lambda action: modified(action, statement.loose)
            )
        else:
            self.waiting += statement.loose

    def _goes_on(self, statement: Statement, starts_line: bool) -> bool:
        if statement.triggers or not (self.abilities and self.is_open):
            return False
        last = self.abilities[-1]
        if (
            not last.steps
            or _lacks_options(last)
            or (self.is_choosing and statement.links[0].joiner == "option")
        ):
            return True
        if "colon" in statement.marks or _stands_alone(statement):
            return False
        actions = [link.action for link in statement.links if link.action]
        refers_back = any(action.target and action.target.pick == "it" for action in actions)
        if refers_back or statement.marks & _CONTINUING:
            return True
        return not starts_line and not any(map(is_repeatable, actions))

    def _extended(self, ability: Ability, links: list[Link]) -> Ability:
        own_steps = 0  # how many of its steps are this statement's
        lists_with_commas = links[-1].joiner == "or" and not any(link.joiner == "semicolon" for link in links)
        for index, (joiner, action, picks) in enumerate(links):
            if joiner in ("colon", "to", "paid"):
                ability = self._paid(ability, own_steps if joiner != "paid" else _optional_steps(ability))
                own_steps = 0
            steps = list(ability.steps)
            last = steps[-1] if steps else None
            if action is None:
                steps.append(Choice((), picks))
                self.is_choosing = True
            elif self.is_choosing and isinstance(last, Choice):
                is_new = joiner in ("or", "semicolon", "option") or (joiner == "comma" and lists_with_commas)
                options = [*last.options, ()] if is_new or index == 0 or not last.options else [*last.options]
                options[-1] += (action,)
                steps[-1] = last._replace(options=tuple(options))
            elif joiner == "or" and last:
                earlier = last.options if isinstance(last, Choice) else ((last,),)
                steps[-1] = Choice((*earlier, (action,)))
            else:
                steps.append(action)
            own_steps += len(steps) - len(ability.steps)
            ability = ability._replace(steps=tuple(steps))
        return ability

    def _paid(self, ability: Ability, count: int) -> Ability:
        """Turn the last steps into the payment of an ability of its own, with the same triggers."""
        if not count:
            return ability
        earlier, steps = ability.steps[:-count], ability.steps[-count:]
        payment = tuple(_as_payment(step) for step in steps if isinstance(step, Action))
        if len(payment) < count or ability.payment is not None or sum(bool(one.cost) for one in payment) > 1:
            raise Unreadable
        if earlier:
            self.abilities.append(ability._replace(steps=earlier))
        return Ability((), ability.triggers, payment)

    def finish(self) -> tuple[list[str], list[Ability]]:
        """The card's own keywords, and its abilities."""
        keywords, abilities = [], []
        rules: set[Action] = set()
        for ability in self.abilities:
            if not ability.triggers and ability.payment is None:
                own = [step for step in ability.steps if isinstance(step, Action) and _is_own_keyword(step)]
                keywords += [step.keyword for step in own if step.keyword]
                steps = [step for step in ability.steps if step not in own and not _is_said_again(step, rules)]
                ability = ability._replace(steps=tuple(steps))
                if any(map(is_repeatable, ability.actions)) or any(map(_is_offered, ability.actions[:1])):
                    ability = ability._replace(payment=())
            if ability.actions:
                abilities.append(ability)
        return keywords, abilities


def is_repeatable(action: Action) -> bool:
    """With no trigger, "once a turn, draw a card" is an activated ability that costs nothing."""
    return (
        any(modifier_kind(one) in ("limit", "at will") for one in action.modifiers)
        and not traits(action.kind).lasts
    )


def _is_offered(action: Action) -> bool:
    """With no trigger, "on your turn, draw a card" does not say that it happens only once."""
    known = traits(action.kind)
    is_timed = any(one.name == "timing" and not one.words.lower().startswith("if") for one in action.modifiers)
    return is_timed and known.lasts is False and not known.standing


def _is_said_again(step: Step, rules: set[Action]) -> bool:
    """ "This can't attack" counts once. `rules` gathers those that were seen."""
    if not isinstance(step, Action) or step.amount or step.stats or not traits(step.kind).lasts:
        return False
    rule = step._replace(words=" ".join(stems_of(step.words)))
    is_again = rule in rules and step.target == THIS
    rules.add(rule)
    return is_again


def _as_payment(action: Action) -> Action:
    """A player pays with their own sources and cards, whether the text says so or not."""
    target = action.target
    if target and target.side == "any" and target.zone != "board":
        target = target._replace(side="own")
    return action._replace(optional=False, target=target)


def _is_own_keyword(action: Action) -> bool:
    is_on_this = action.target is not None and action.target.pick == "this"
    return action.kind == GRANT and is_on_this and not action.modifiers


def _stands_alone(statement: Statement) -> bool:
    """A keyword or a standing rule, which is no part of the ability before it."""
    return (
        not statement.triggers
        and not statement.marks & _CONTINUING
        and all(
            action
            and action.target
            and action.target.pick in ("this", "all")
            and traits(action.kind).lasts
            and not any(modifier_kind(one) == "duration" for one in action.modifiers)
            for _, action, _ in statement.links
        )
    )


def _lacks_options(ability: Ability) -> bool:
    return any(isinstance(step, Choice) and len(step.options) < 2 for step in ability.steps[-1:])


def _optional_steps(ability: Ability) -> int:
    flags = [isinstance(step, Action) and step.optional for step in reversed(ability.steps)]
    return [*flags, False].index(False)


def _replaced(ability: Ability, links: list[Link], is_otherwise: bool) -> Ability:
    """ "If…, do this instead", or "Otherwise, do this"."""
    old = ability.steps[-1]
    new = [link.action for link in links if link.action]
    if (
        isinstance(old, Choice)
        or len(new) < len(links)
        or any(link.joiner in ("or", "colon") for link in links)
    ):
        raise Unreadable
    new = [
        action._replace(target=old.target) if action.kind == old.kind and action.target is None else action
        for action in new
    ]
    usual, special = (new, [old]) if is_otherwise else ([old], new)
    condition = tuple(one for one in special[0].modifiers if modifier_kind(one) in ("condition", ""))
    if not condition:
        raise Unreadable
    special = [
        action._replace(modifiers=tuple(one for one in action.modifiers if one not in condition))
        for action in special
    ]
    return ability._replace(steps=(*ability.steps[:-1], Choice((tuple(usual), tuple(special)), 1, condition)))
