"""Conditions and delays that are triggers, since nothing else sets their effects off."""

from validator.english.drafts import Unreadable
from validator.english.meaning.statements import Statement
from validator.model.ability import THIS, Action, If, Later, Moment, Trigger
from validator.model.game import Game
from validator.verbs import is_aimed_badly, is_opaque, verb


def with_implied_trigger(statement: Statement, could_go_on: bool, game: Game) -> Statement:
    """ "When attacking, draw a card" and "At the end of the turn, heal 1" happen again and again."""
    if statement.limit or any(link.joiner in ("colon", "to", "paid") for link in statement.links):
        return statement
    actions, first = statement.actions, statement.links[0]
    if could_go_on and any(is_aimed_badly(action, game) for action in actions):
        return statement  # a drawback of the sentence before, and no more
    are_events = bool(actions) and all(map(_happens, actions))
    for guard in (*first.leads, *first.tails):
        block = guard.block
        if guard.trigger in game.triggers and (isinstance(block, Later) or are_events):
            subject = None if guard.trigger == "every_turn" else THIS
            trigger = Trigger(guard.trigger, subject, how=("end",) if isinstance(block, Later) else ())
            links = [
                link._replace(
                    leads=tuple(one for one in link.leads if one is not guard),
                    tails=tuple(one for one in link.tails if one is not guard),
                )
                for link in statement.links
            ]
            return statement._replace(triggers=(trigger,), links=tuple(links))
        is_while = isinstance(block, If) and block.ongoing and not isinstance(block.condition, Moment)
        if is_while and are_events and not could_go_on and "may" not in statement.marks:
            raise Unreadable  # "While you control a Block, draw a card" does not say when
    return statement


def _happens(action: Action) -> bool:
    """Once, and does not simply hold."""
    is_lasting = verb(action.kind).holds or is_opaque(action)
    return not is_lasting or "counters" in action.how
