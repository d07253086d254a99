"""Adding one statement's links to an ability: its actions, payments, choices and replacements."""

from collections.abc import Iterator
from functools import reduce
from itertools import takewhile

from validator.english.drafts import Unreadable
from validator.english.meaning.blocks import Draft, Fork, Guard, Item, both, without
from validator.english.meaning.references import References
from validator.english.meaning.statements import Link
from validator.english.parsing.filters import in_order
from validator.model.ability import YOU, Action, Choice, Filter, If, Later, May, Outcome, Repeat, Target
from validator.verbs import harms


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

    def extend(self, links: list[Link], is_choosing: bool) -> bool:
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
            new = self._items(link, link.step)
            first_own = min(first_own, len(self.draft.items))
            starts_option = joiner in ("or", "semicolon", "option") or (joiner == "comma" and lists_with_commas)
            self._place(new, is_choosing, starts_option or index == 0, joiner == "or")
        return is_choosing

    def replace(self, links: list[Link], is_otherwise: bool) -> None:
        """ "If…, do this instead", or "Otherwise, do this"."""
        items = self.draft.items
        actions = [
            link.step for link in links if isinstance(link.step, Action) and link.joiner not in ("or", "colon")
        ]
        if len(actions) < len(links):
            raise Unreadable
        alike = [index for index, item in enumerate(items) if item.kind == actions[0].kind]
        start = end = alike[-1] if alike and not is_otherwise else len(items) - 1
        old = items[end]
        self._set()
        new = [
            _aimed_as(old, item) if link.is_bare or not action.target else item
            for link, action in zip(links, actions, strict=True)
            for item in self._items(link, action)
        ]
        if not new:
            raise Unreadable
        special, usual = (old, new[0]) if is_otherwise else (new[0], old)
        guards = [one for one in special.guards if isinstance(one.block, If) and one not in usual.guards]
        conditions = [one.block for one in guards if isinstance(one.block, If)]
        if not conditions:
            raise Unreadable
        while is_otherwise and start and guards[0] in items[start - 1].guards:
            start -= 1
        earlier = items[start : end + 1]
        branches = (without(earlier, guards), tuple(new)) if is_otherwise else (without(new, guards), earlier)
        self._set(*items[:start], Item(Fork(reduce(both, conditions), branches)), *items[end + 1 :])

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
        items: list[Item] = []
        for meant in references.meanings(said) or (None,):
            choice = self._taken_choice(meant.binding, leads + link.tails) if meant else None
            chosen = choice.step if choice and isinstance(choice.step, Action) else None
            label = chosen.label if chosen else str(next(self.labels))
            action = references.aim(said._replace(label=label), meant, chosen and _as_chosen(chosen))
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

    def _place(self, new: list[Item], is_choosing: bool, starts_option: bool, is_alternative: bool) -> None:
        items = self.draft.items
        last = items[-1] if items else None
        fork = (
            last.step if last and isinstance(last.step, Fork) and isinstance(last.step.block, Choice) else None
        )
        if last and fork and is_choosing:
            branches = [*fork.branches, ()] if starts_option or not fork.branches else [*fork.branches]
            branches[-1] += without(new, last.guards)
            self._set(*items[:-1], last._replace(step=fork._replace(branches=tuple(branches))))
        elif last and is_alternative:
            earlier = fork.branches if fork and not last.guards else ((last,),)
            self._set(*items[:-1], Item(Fork(Choice(), (*earlier, tuple(new)))))
        else:
            self._set(*items, *new)

    def _pay(self, joiner: str, first_own: int) -> None:
        """The last steps are what is paid for all that follows."""
        draft = self.draft
        offered = list(takewhile(lambda item: any(map(_is_may, item.guards)), reversed(draft.items)))
        start = len(draft.items) - len(offered) if joiner == "paid" else first_own
        if not (paid := draft.items[start:]):
            if joiner == "paid" and draft.items:
                self.draft = draft._replace(paid=(*draft.paid, Guard(If(Outcome("done")))))
            return
        payment = tuple(_as_payment(item.step) for item in paid if isinstance(item.step, Action))
        kept = [one for one in paid[0].guards if not _is_may(one) and one not in draft.paid]
        is_plain = len(payment) == len(paid) and not any(isinstance(one.block, Repeat) for one in kept)
        if not is_plain or sum(one.cost is not None for one in payment) > 1:
            raise Unreadable
        self.draft = draft._replace(
            items=draft.items[:start],
            paid=(*draft.paid, *kept, Guard(May(payment=payment))),
            has_colon=draft.has_colon or (joiner == "colon" and not (draft.triggers or draft.paid or start)),
        )


def _as_chosen(choice: Action) -> Target | None:
    target = choice.target
    if target and choice.by:
        return target._replace(filters=in_order((*target.filters, Filter("chooser", "is", choice.by))))
    return target


def _is_may(guard: Guard) -> bool:
    return isinstance(guard.block, May) and not guard.block.payment


def _aimed_as(old: Item, new: Item) -> Item:
    """ "Deal 4 instead" keeps the target of what it replaces."""
    if isinstance(old.step, Action) and isinstance(new.step, Action) and old.kind == new.kind:
        return new._replace(step=new.step._replace(target=old.step.target))
    return new


def _as_payment(action: Action) -> Action:
    """A player pays with their own sources and cards, whether the text says so or not."""
    target = action.target
    if target and target.side == "any" and target.zone != "board":
        return action._replace(target=target._replace(side="own"))
    return action
