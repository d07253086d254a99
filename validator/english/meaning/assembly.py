"""Which ability each statement belongs to. A sentence may go on with the ability before it."""

from itertools import count

from validator.english.drafts import IT, LIMITING, PRONOUN, Unreadable
from validator.english.meaning.abilities import is_standing
from validator.english.meaning.blocks import Draft, Fork, Guard, guarded
from validator.english.meaning.implied import with_implied_trigger
from validator.english.meaning.references import References
from validator.english.meaning.statements import Statement, modified
from validator.english.meaning.steps import Steps
from validator.english.parsing.modifiers import OFFER
from validator.model.ability import THIS, Action, Duration, If, Limit, Outcome, Target, Trigger, Unsure
from validator.model.card import STAYS_IN_PLAY
from validator.model.game import Game
from validator.model.triggers import TURNS
from validator.model.walk import nodes_in

_NEVER_REPLACED = ("enter", *TURNS)
_CONTINUING = frozenset(("paid", "otherwise", "instead", "then"))
_ALWAYS_OR_THEN = (
    "this sentence could always hold, or be a part of the ability before it",
    'name the card and put it on a line of its own, or start it with "Then"',
)
_PLAYED = Trigger("enter", THIS, how=("played",))
_NOTHING = Statement((), (), frozenset())


class Assembly:
    def __init__(self, game: Game, card_type: str) -> None:
        self.game = game
        self.stays = card_type in STAYS_IN_PLAY
        self.drafts: list[Draft] = []
        self.references = References(game, card_type)
        self.labels = count(1)
        self.waiting = _NOTHING  # "Play this only if…", for the next statement
        self.is_open = False  # whether the last ability can be added to
        self.is_choosing = False  # whether its last step is a choice that can take more options
        self.is_in_bullet = False  # whether the last statement was on a bullet's line
        self.bullets: tuple[Guard, ...] | None = None  # what holds for each bullet, while they are its steps
        self.doubt: tuple[Guard, ...] = ()  # from unread words, for the rest of their line

    def add(self, statement: Statement, starts_line: bool, doubt: Unsure | None = None) -> None:
        """Raises `Unreadable`, and then adds nothing. `doubt` is for a sentence that was read in part."""
        last = self.drafts[-1:]
        others = len(self.drafts) - len(last)
        if (starts_line and not _is_bullet(statement)) or statement.triggers:
            self.doubt = ()
        try:
            if statement.links:
                self._add(statement, starts_line, (*self.doubt, *([Guard(doubt)] if doubt else [])))
            else:
                self._add_leads(statement)
        except Unreadable:
            self.drafts[others:] = last
            raise

    def skip_unread(self, narrows_last: bool = False, narrows_next: bool = False) -> None:
        self.references.named.note_unread()
        self.doubt = (Guard(Unsure(True)),) if narrows_next else ()
        if narrows_last and self.drafts and (self.is_open or not self.stays):
            last = self.drafts[-1]
            self.drafts[-1] = last._replace(items=guarded(last.items, [Guard(Unsure(True))]))
        self.is_open = self.is_choosing = False

    @property
    def is_unfinished(self) -> bool:
        """Whether a trigger, a condition or a choice still waits for its effects."""
        is_waiting = bool(self.waiting.loose or self.waiting.limit)
        return is_waiting or any(last.is_empty or _lacks_options(last) for last in self.drafts[-1:])

    def _add(self, statement: Statement, starts_line: bool, doubt: tuple[Guard, ...]) -> None:
        self._check_sense(statement, starts_line)
        if not self.stays and statement.triggers == (_PLAYED,):  # that is when all of a spell or trap happens
            statement, starts_line = statement._replace(triggers=()), starts_line and not self._is_casting
        # A bullet's option takes the rest of its line.
        adds_to_option = self.is_choosing and self.is_in_bullet and not (starts_line or _is_bullet(statement))
        self.is_in_bullet = adds_to_option or _is_bullet(statement)
        if adds_to_option and (
            statement.triggers or statement.marks & {"paid", "instead", "otherwise", "colon"}
        ):
            raise Unreadable
        goes_on = adds_to_option or self._goes_on(statement, starts_line)
        if self.stays and not statement.triggers and not (goes_on and self._must_go_on(statement)):
            statement = with_implied_trigger(statement, goes_on, self.game)
            goes_on &= not statement.triggers
        statement = _after_offer(statement, self.waiting)
        is_apart = goes_on and self.drafts[-1].is_offer and not (adds_to_option or self._must_go_on(statement))
        draft = self.drafts.pop() if goes_on else self._started(statement)
        if is_apart and not (draft.has_colon or (self.stays and not draft.triggers)):
            draft = draft._replace(paid=(), is_offer=False)  # as a sentence is from the "if" before it
        waiting, self.waiting = self.waiting, _NOTHING._replace(loose=statement.loose)
        draft = draft._replace(limit=statement.limit or waiting.limit or draft.limit, is_empty=False)
        outer = tuple(self._traced(one) for one in waiting.loose if isinstance(one, Guard))
        if "only" in waiting.marks:
            draft, outer = draft._replace(only=(*draft.only, *outer)), ()
        elif goes_on and _is_bullet(statement):
            outer += self.bullets or ()
        has_heading = draft.triggers or outer or "colon" in statement.marks or self.bullets is not None
        is_in_list = "option" in statement.marks or (goes_on and not draft.items)
        self.bullets = outer if has_heading and is_in_list else None
        durations = [one for one in waiting.loose if isinstance(one, Duration)]
        links = [modified(link, durations, is_lead=True) for link in statement.links]
        replaces = statement.marks & {"instead", "otherwise"}
        steps = Steps(draft, self.references, self.labels, (*doubt, *outer))
        if replaces and goes_on and draft.items:
            steps.replace(links, "otherwise" in replaces)
        else:
            steps.draft = _replacing_its_event(draft, replaces) if replaces else draft
            is_choosing = self.is_choosing and goes_on and (_lacks_options(draft) or self.is_in_bullet)
            self.is_choosing = steps.extend(links, is_choosing, adds_to_option)
        self.drafts.append(steps.draft)
        self.is_open = goes_on or not self._stands_alone(statement)

    def _check_sense(self, statement: Statement, starts_line: bool) -> None:
        items = self.drafts[-1].items if self.drafts and self.is_open else ()
        is_kill = any(one.name == "kill" and one.is_about_this for one in statement.triggers)
        if is_kill and items and items[-1].kind == "damage" and not (starts_line and self.stays):
            raise Unreadable("that could be about the damage just dealt", 'write "If that Creature dies"')
        last, first = items[-1].step if items else None, statement.links[0]
        is_on_this = isinstance(last, Action) and last.target is not None and last.target.is_this
        is_a_bonus = isinstance(first.step, Action) and first.step.stats and not first.step.duration
        if (
            is_on_this
            and self.drafts[-1].triggers
            and is_a_bonus
            and first.is_state
            and first.is_subject
            and statement.actions[0].target == PRONOUN
        ):
            raise Unreadable(*_ALWAYS_OR_THEN)  # "When…, put a counter on this. It has +1 ATK for each"
        asked = [getattr(one.block, "condition", None) for one in statement.links[0].leads]
        if Outcome("declined") in asked and (statement.triggers or not (items or _is_offer(self.waiting))):
            raise Unreadable  # nothing has been offered

    @property
    def _is_casting(self) -> bool:
        return any(
            not (last.paid or any(one.is_about_this for one in last.triggers)) for last in self.drafts[-1:]
        )

    def _started(self, statement: Statement) -> Draft:
        """ "The first time…" is a limit."""
        flags = {flag for trigger in statement.triggers for flag in trigger.how if flag in LIMITING}
        triggers = tuple(
            one._replace(how=tuple(flag for flag in one.how if flag not in flags)) for one in statement.triggers
        )
        limit = Limit(1, "turn" if "each_turn" in flags else "game") if flags else None
        # A card may spell out the trigger of its mechanic once more.
        return Draft(self.references.triggers(tuple(dict.fromkeys(triggers))), limit=statement.limit or limit)

    def _add_leads(self, statement: Statement) -> None:
        """A sentence with no effect: "Activate when…", or "Use this only once a turn"."""
        if self.stays and "played" in statement.marks and not statement.triggers:
            raise Unreadable(
                "a limit on playing a Creature or Block has no price", "make it a cost or a trigger"
            )
        last = self.drafts[-1] if self.drafts and self.is_open and not _is_offer(statement) else None
        if statement.triggers and last and not last.triggers and "only" in statement.marks:
            last = self.drafts[-1] = last._replace(triggers=self._started(statement).triggers)
        elif statement.triggers:
            self.drafts.append(self._started(statement))
            self.waiting, self.is_open = _NOTHING._replace(loose=statement.loose), True
            return
        is_heading = "heading" in statement.marks
        if is_heading or not (last and last.items and (statement.loose or statement.limit)):
            limit, loose = statement.limit or self.waiting.limit, (*self.waiting.loose, *statement.loose)
            self.waiting = Statement((), (), statement.marks | self.waiting.marks, limit, loose)
            self.is_open &= not is_heading
            return
        guards = [one for one in statement.loose if isinstance(one, Guard) and isinstance(one.block, If)]
        if len(guards) < len(statement.loose) or (guards and "only" not in statement.marks):
            raise Unreadable
        only = (*last.only, *map(self._traced, guards))
        self.drafts[-1] = last._replace(only=only, limit=statement.limit or last.limit)
        for index, draft in enumerate(self.drafts if "each" in statement.marks else ()):
            if draft.triggers or draft.paid:
                self.drafts[index] = draft._replace(limit=draft.limit or statement.limit)

    def _must_go_on(self, statement: Statement) -> bool:
        last = self.drafts[-1]
        if last.is_empty or _lacks_options(last):
            return True
        if _is_bullet(statement):
            return self.is_choosing or self.bullets is not None
        if "colon" in statement.marks:
            return False
        refers_back = any(action.target and action.target.pick == IT for action in statement.actions[:1])
        asked = (node for guard in statement.links[0].leads for node in nodes_in(guard.block))
        refers_back |= (
            bool(last.items)
            and any(type(node) is Target and node.pick == IT for node in asked)
            and self.references.named.aimed_at is not None
        )
        return refers_back or bool(statement.marks & _CONTINUING)

    def _goes_on(self, statement: Statement, starts_line: bool) -> bool:
        if statement.triggers or not (self.drafts and self.is_open):
            return False
        if self._must_go_on(statement) or (
            self.drafts[-1].only and not self.stays and "colon" not in statement.marks
        ):
            return True
        if "colon" in statement.marks or starts_line or statement.limit or self.waiting.limit:
            return False
        return not self._stands_alone(statement) or self._happens_too(statement)

    def _happens_too(self, statement: Statement) -> bool:
        """ "This gets +1/+1" could stand alone. On the line of a trigger or a cost, it is a part of that."""
        last = self.drafts[-1]
        guards = [one.block for link in statement.links for one in (*link.leads, *link.tails)]
        is_ongoing = any(isinstance(one, If) and one.ongoing for one in guards)
        if not (last.triggers or last.paid) or is_ongoing or all(link.is_state for link in statement.links):
            return False
        is_plain = all(one.target and one.target.is_this and not one.amount for one in statement.actions)
        if guards or not is_plain:
            raise Unreadable(*_ALWAYS_OR_THEN)
        return True

    def _stands_alone(self, statement: Statement) -> bool:
        """A keyword or a standing rule, which is no part of the ability before it."""
        if statement.triggers or statement.marks & _CONTINUING or statement.limit or self.bullets is not None:
            return False
        actions = statement.actions
        return len(actions) == len(statement.links) and all(is_standing(one, self.stays) for one in actions)

    def _traced(self, guard: Guard) -> Guard:
        return Guard(self.references.block(guard.block))


def _replacing_its_event(draft: Draft, marks: frozenset[str]) -> Draft:
    """ "When this dies, return it to your hand instead"."""
    if not draft.triggers or "otherwise" in marks or any(one.name in _NEVER_REPLACED for one in draft.triggers):
        raise Unreadable
    triggers = (one._replace(how=tuple(sorted({*one.how, "would"}))) for one in draft.triggers)
    return draft._replace(triggers=tuple(triggers))


def _is_offer(statement: Statement) -> bool:
    return any(isinstance(one, Guard) and one.trigger == OFFER for one in statement.loose)


def _after_offer(statement: Statement, waiting: Statement) -> Statement:
    """ "Your opponent may pay 2. If they don't, …" is "unless they pay 2", and nothing else may follow it."""
    if any(one.trigger == OFFER for link in statement.links for one in (*link.leads, *link.tails)):
        raise Unreadable
    if not _is_offer(waiting):
        return statement
    declined = [
        one for one in statement.links[0].leads if getattr(one.block, "condition", None) == Outcome("declined")
    ]
    if not declined:
        raise Unreadable
    links = (
        link._replace(leads=tuple(one for one in link.leads if one not in declined)) for link in statement.links
    )
    return statement._replace(links=tuple(links))


def _is_bullet(statement: Statement) -> bool:
    return bool(statement.links) and statement.links[0].joiner == "option"


def _lacks_options(draft: Draft) -> bool:
    return any(isinstance(item.step, Fork) and len(item.step.branches) < 2 for item in draft.items[-1:])
