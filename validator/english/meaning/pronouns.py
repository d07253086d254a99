"""Which of the cards that were named a pronoun means."""

from validator.english.drafts import Unreadable
from validator.english.meaning.mentions import Mention, Mentions
from validator.model.ability import Action, Target
from validator.model.game import Game
from validator.model.triggers import trigger_traits
from validator.verbs import SEND, harms

_DRAWBACK, _NEUTRAL, _BENEFIT, _RESCUE = range(4)


def meanings(pronoun: Target, action: Action | None, named: Mentions, game: Game) -> list[Mention]:
    """With an `action`, it is that one's target, and of two cards it is the one that makes it no drawback.

    Raises `Unreadable` where neither is plainly right.
    """
    groups = ([one for one in group if may_mean(pronoun, one.known)] for group in reversed(named.groups))
    fitting = next(filter(None, groups), [])
    others = [one for one in (named.counted, named.roles.get("facing")) if one and may_mean(pronoun, one.known)]
    if "thing" in pronoun.nouns:  # "it" is never a card that the text has not named
        others = [one for one in others if one is named.counted]
    fitting = _of_the_event(pronoun, fitting, named) or fitting
    if action is None:
        is_plain_it = "thing" in pronoun.nouns and not pronoun.binding and not named.is_run
        if is_plain_it and sum(not one.known.is_this for one in fitting) > 1 and len(named.triggers) < 2:
            raise Unreadable
        return fitting[-1:] if named.is_run else (fitting + others)[:1]
    if named.is_run and fitting and (pronoun.nouns == ("thing", "player") or pronoun.count != 1):
        return fitting
    if not fitting + others:
        if "thing" in pronoun.nouns:
            raise Unreadable
        return []
    best = max(fitting + others, key=lambda one: _fit(one, action, game))
    fit = _fit(best, action, game)
    rivals = (one for one in fitting if one != best and not (one.known.is_this and best.known.is_this))
    has_rival = any(_fit(one, action, game) == fit for one in rivals)
    if has_rival and len(named.triggers) < 2:
        raise Unreadable
    if fit == _DRAWBACK and _may_be_the_threat(best, action, named):
        raise Unreadable
    return [best]


def _of_the_event(pronoun: Target, fitting: list[Mention], named: Mentions) -> list[Mention]:
    """In "when you energize a card, heal a Creature. If that card…", it is the one that was called a card."""
    is_in_play = all(one.known.zone == "board" and one.known.nouns != ("card",) for one in fitting)
    if pronoun.nouns != ("card",) or not is_in_play or not named.triggers:
        return []
    event = [one for group in named.groups[named.first_own :][:1] for one in group if not one.binding.isdigit()]
    return [one for one in event if one.known.nouns == ("card",) and not one.known.is_this][:1]


def may_mean(pronoun: Target, named: Target) -> bool:
    """ "That Creature" is never this card, while "it" may be."""
    if "thing" in pronoun.nouns:
        return True
    is_alike = "card" in (*pronoun.nouns, *named.nouns) or bool(set(pronoun.nouns) & set(named.nouns))
    return is_alike and not named.is_this and {pronoun.side, named.side} != {"own", "enemy"}


def _fit(mention: Mention, action: Action, game: Game) -> int:
    is_fallen = mention.known.zone == "discards" and mention.known.side == "own"
    if action.kind == SEND and is_fallen and action.route.to in ("hand", "energy", "board"):
        return _RESCUE
    is_harm = (action.route.to != "board" or None) if action.kind == SEND else harms(action.kind, game)
    if is_harm is None or mention.known.side not in ("own", "enemy"):
        return _NEUTRAL
    return _BENEFIT if (mention.known.side == "enemy") == is_harm else _DRAWBACK


def _may_be_the_threat(mention: Mention, action: Action, named: Mentions) -> bool:
    """In "when this is attacked, destroy it", a designer may well mean the attacker."""
    is_unnamed = any(trigger_traits(one.name).is_threat and not one.other for one in named.triggers)
    is_own_subject = mention.binding == "subject" and mention.known.side == "own"
    return is_unnamed and is_own_subject and action.kind not in ("sacrifice", SEND)
