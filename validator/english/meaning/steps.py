"""Adding one statement's links to an ability: its actions, payments, choices and replacements."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import takewhile

from validator.english.drafts import Unreadable
from validator.english.meaning.blocks import Draft, Fork, Guard, Item, both, nested, without
from validator.english.meaning.references import References
from validator.english.meaning.statements import HOW_LONG, Link, can_last
from validator.english.parsing.filters import in_order
from validator.model.ability import (
    OPPONENT,
    YOU,
    Action,
    Choice,
    Filter,
    If,
    Later,
    May,
    Outcome,
    Pays,
    Repeat,
    Target,
)
from validator.model.walk import actions_in, nodes_in
from validator.verbs import harms, verb


class Steps:
    def __init__(
        self, draft: Draft, references: References, labels: Iterator[int], outer: tuple[Guard, ...]
    ) -> None:
        """`outer` holds for all of the statement."""
        self.draft = draft
        self.references = references
        self.labels = labels
        self.outer = outer
        self.traced: dict[Guard, Guard] = {}

    def extend(self, links: list[Link], is_choosing: bool, adds_to_option: bool) -> bool:
        """`is_choosing` says that the last step is a choice that can take more options. So does the result."""
        first_own = len(self.draft.items)  # the first of the items that is this statement's
        lists_with_commas = links[-1].joiner == "or" and not any(link.joiner == "semicolon" for link in links)
        for index, link in enumerate(links):
            joiner = link.joiner
            # In "you may target a Creature; destroy it", the first half is no payment.
            if joiner in ("colon", "to", "paid") and not self._pending_choices():
                self._pay(joiner, first_own)
                first_own = len(self.draft.items)
            if isinstance(link.step, Choice):
                guards = (*self.draft.paid, *self.outer, *self._guards(link.leads))
                self._set(*self.draft.items, Item(Fork(link.step, ()), guards))
                self.references.named.note_player(link.step.chooser, "")
                is_choosing = True
                continue
            if is_choosing and self._may_be_the_choosers(link.step):
                raise Unreadable
            if joiner == "or" or (is_choosing and joiner in ("semicolon", "option")):
                self._undo(self.draft.items[-1:])
            new = self._items(link, link.step)
            if not index:
                self._check_durations(new)
            first_own = min(first_own, len(self.draft.items))
            starts_option = joiner in ("or", "semicolon", "option") or (joiner == "comma" and lists_with_commas)
            self._place(
                new,
                is_choosing,
                starts_option or not (index or adds_to_option),
                self._chooser(link, new) if joiner == "or" else None,
            )
        return is_choosing

    def replace(self, links: list[Link], is_otherwise: bool) -> None:
        """ "If…, do this instead", or "Otherwise, do this"."""
        items = self.draft.items
        actions = [
            link.step for link in links if isinstance(link.step, Action) and link.joiner not in ("or", "colon")
        ]
        if len(actions) < len(links):
            raise Unreadable
        # What is replaced is the last of each kind that the new steps have, or else the last step.
        last_of = {item.kind: index for index, item in enumerate(items)}
        alike = sorted({last_of[one.kind] for one in actions if one.kind in last_of and not is_otherwise})
        start, end = (alike[0], alike[-1]) if alike else (len(items) - 1, len(items) - 1)
        if end - start >= max(len(alike), 1):
            raise Unreadable
        old = items[start]
        self._undo(items[start:] if not is_otherwise else [one for one in items if _shares_a_guard(one, old)])
        self._set()
        new = [
            _in_place_of(
                items[last_of[action.kind]] if action.kind in last_of and alike else old,
                item,
                link.is_bare or not action.target,
                is_otherwise,
            )
            for link, action in zip(links, actions, strict=True)
            for item in self._items(link, action)
        ]
        if not new:
            raise Unreadable
        special, usual = (old, new[0]) if is_otherwise else (new[0], old)
        guards = [one for one in special.guards if isinstance(one.block, If) and one not in usual.guards]
        conditions = [one.block for one in guards if isinstance(one.block, If)]
        if not conditions or (not is_otherwise and any(_asks_to_pay(one) for one in conditions)):
            raise Unreadable
        while is_otherwise and start and guards[0] in items[start - 1].guards:
            start -= 1
        earlier = items[start : end + 1]
        branches = (without(earlier, guards), tuple(new)) if is_otherwise else (without(new, guards), earlier)
        self._set(*items[:start], Item(Fork(reduce(both, conditions), branches)), *items[end + 1 :])

    def _undo(self, items: Sequence[Item]) -> None:
        self.references.named.undo({action.label for action in actions_in(nested(items))})

    def _chooser(self, link: Link, new: list[Item]) -> Target:
        """In "your opponent sacrifices a Creature or discards a card", the opponent chooses."""
        action = new[0].step if new and link.goes_on else None
        doer = action.by or action.target if isinstance(action, Action) and link.has_player else None
        if doer is None or not doer.is_player or doer == YOU:
            return YOU
        if doer != OPPONENT:
            raise Unreadable("it is not clear who chooses", 'write "choose one" or "your opponent chooses one"')
        return doer

    def _check_durations(self, new: list[Item]) -> None:
        """In "…gets +1 ATK this turn. It also gets +1 DEF", the second may or may not last as long."""
        timed = [one.step for one in self.draft.items if isinstance(one.step, Action) and one.step.duration]
        bindings = {one.target.binding or one.label for one in timed if one.target and verb(one.kind).holds}
        for action in actions_in(nested(new)):
            is_open = verb(action.kind).lasts and verb(action.kind).holds and not action.duration
            if is_open and "counters" not in action.how and action.target and action.target.binding in bindings:
                raise Unreadable(*HOW_LONG)

    def _may_be_the_choosers(self, action: Action) -> bool:
        """In "your opponent chooses one: discard a card; or…", it is not clear who discards."""
        last = self.draft.items[-1].step if self.draft.items else None
        is_theirs = isinstance(last, Fork) and isinstance(last.block, Choice) and last.block.chooser != YOU
        is_unsaid = action.target == YOU and not action.said.words.lower().startswith("you")
        return is_theirs and is_unsaid and bool(harms(action.kind, self.references.game))

    def _set(self, *items: Item) -> None:
        self.draft = self.draft._replace(items=items)

    def _guards(self, said: tuple[Guard, ...]) -> tuple[Guard, ...]:
        for guard in said:
            if guard not in self.traced:
                self.traced[guard] = Guard(self.references.block(guard.block))
        return tuple(self.traced[guard] for guard in said)

    def _items(self, link: Link, said: Action) -> list[Item]:
        references = self.references
        leads = (*self.outer, *self._guards(link.leads))
        is_extra = said.kind == "damage" and "extra" in said.how and (said.by is None or said.by.is_this)
        if is_extra and not any(action.kind == "damage" for action in actions_in(nested(self.draft.items))):
            raise Unreadable("the text has dealt no damage for that to add to", 'write "deal 1 damage"')
        items: list[Item] = []
        for meant in references.meanings(said, link.is_subject) or (None,):
            choice = self._taken_choice(meant.binding, leads + link.tails) if meant else None
            if choice and link.joiner == "or":
                raise Unreadable
            chosen = choice.step if choice and isinstance(choice.step, Action) else None
            label = chosen.label if chosen else str(next(self.labels))
            action = references.aim(said._replace(label=label), meant, chosen and _as_chosen(chosen), link)
            guards = (*self.draft.paid, *(choice.guards if choice else ()), *leads, *self._guards(link.tails))
            if done := references.settle(action, link.goes_on or bool(items)):
                items.append(Item(done, tuple(dict.fromkeys(guards))))
        return items

    def _pending_choices(self) -> list[Item]:
        return list(takewhile(lambda item: item.kind == "choose", reversed(self.draft.items)))

    def _taken_choice(self, label: str, guards: tuple[Guard, ...]) -> Item | None:
        """ "Choose a Creature. Destroy it" is one action, if nothing comes between the two."""
        for item in self._pending_choices() if label not in self.references.referred else ():
            is_at_once = all(one in item.guards or not isinstance(one.block, Later | Repeat) for one in guards)
            if isinstance(item.step, Action) and item.step.label == label and is_at_once and not item.step.how:
                self._set(*(one for one in self.draft.items if one is not item))
                return item
        return None

    def _place(self, new: list[Item], is_choosing: bool, starts_option: bool, chooser: Target | None) -> None:
        """With a `chooser`, the new items are an alternative to the last."""
        items = self.draft.items
        last = items[-1] if items else None
        fork = (
            last.step if last and isinstance(last.step, Fork) and isinstance(last.step.block, Choice) else None
        )
        if last and fork and is_choosing:
            branches = [*fork.branches, ()] if starts_option or not fork.branches else [*fork.branches]
            branches[-1] += without(new, last.guards)
            self._set(*items[:-1], last._replace(step=fork._replace(branches=tuple(branches))))
        elif last and chooser:
            earlier = fork.branches if fork and not last.guards else ((last,),)
            self._set(*items[:-1], Item(Fork(Choice(chooser=chooser), (*earlier, tuple(new)))))
        else:
            self._set(*items, *new)

    def _pay(self, joiner: str, first_own: int) -> None:
        """The last steps are what is paid for all that follows."""
        draft = self.draft
        offered = list(takewhile(lambda item: any(map(_is_may, item.guards)), reversed(draft.items)))
        start = len(draft.items) - len(offered) if joiner == "paid" else first_own
        if not (paid := draft.items[start:]):
            if joiner == "paid" and draft.items:
                self.draft = draft._replace(paid=(*draft.paid, Guard(If(Outcome("done")))), is_offer=True)
            return
        payment = tuple(_as_payment(item.step) for item in paid if isinstance(item.step, Action))
        kept = [one for one in paid[0].guards if not _is_may(one) and one not in draft.paid]
        is_plain = len(payment) == len(paid) and not any(isinstance(one.block, Repeat) for one in kept)
        if not is_plain or sum(one.cost is not None for one in payment) > 1:
            raise Unreadable
        self.draft = draft._replace(
            items=draft.items[:start],
            paid=(*draft.paid, *kept, Guard(May(payment=payment))),
            is_offer=joiner != "colon",
            has_colon=draft.has_colon or (joiner == "colon" and not (draft.triggers or draft.paid or start)),
        )


def _as_chosen(choice: Action) -> Target | None:
    target = choice.target
    if target and choice.by:
        return target._replace(filters=in_order((*target.filters, Filter("chooser", "is", choice.by))))
    return target


def _is_may(guard: Guard) -> bool:
    return isinstance(guard.block, May) and not guard.block.payment


def _asks_to_pay(block: If) -> bool:
    """In "cancel it unless they pay 4 instead", the "unless" is part of the step, and not when to take it."""
    return any(isinstance(node, Pays) for node in nodes_in(block.condition))


def _shares_a_guard(item: Item, other: Item) -> bool:
    return any(isinstance(one.block, If) and one in other.guards for one in item.guards)


def _in_place_of(old: Item, new: Item, keeps_target: bool, is_otherwise: bool) -> Item:
    """ "Deal 4 instead" keeps the target of what it replaces, and "+3 ATK instead" how long that lasts."""
    before, action = old.step, new.step
    if not (isinstance(before, Action) and isinstance(action, Action)):
        return new
    if before.duration and can_last(action) and (verb(action.kind).holds or verb(action.kind).lasts):
        if is_otherwise or before.kind != action.kind:
            raise Unreadable(*HOW_LONG)
        action = action._replace(duration=before.duration)
    if keeps_target and before.kind == action.kind:
        action = action._replace(target=before.target)
    return new._replace(step=action)


def _as_payment(action: Action) -> Action:
    """A player pays with their own sources and cards, whether the text says so or not."""
    target = action.target
    if target and target.side == "any" and target.zone != "board":
        return action._replace(target=target._replace(side="own"))
    return action
