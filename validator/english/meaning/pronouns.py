"""Which card a pronoun means: the only one that was named and is of the right kind."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, NoReturn

from validator.english.drafts import Unreadable
from validator.english.meaning.mentions import UNREAD, Mention, Mentions
from validator.english.wording.targets import target_words
from validator.model.ability import Target, Zone
from validator.model.triggers import trigger_traits
from validator.text.wording import listing

_NAME_IT = 'name the card, as in "this", "that enemy Creature" or "a Creature"'


class Use(NamedTuple):
    """What a pronoun's place in its sentence tells of it."""

    misfit: Callable[[Mention], str | None] = lambda mention: None  # why it cannot be that card
    is_subject: bool = True
    # Whether the effect would then work against its own player. That never picks a card: it makes us ask.
    backfires: Callable[[Mention], bool] = lambda mention: False


def antecedents(pronoun: Target, use: Use, named: Mentions) -> list[Mention]:
    """Several only for "them", after "a Creature and a Block". Raises `Unreadable` unless it is plain."""
    in_view = named.in_view(lambda one: may_mean(pronoun, one.known))
    alike = [one for one in in_view if not use.misfit(one)]
    if named.is_run and is_plural(pronoun) and all(one in alike for one in named.latest):
        return named.latest
    fitting = [one for one in alike if _agrees_in_number(pronoun, one)]
    this = next((one for one in fitting if one.known.is_this), None)
    others = [one for one in fitting if not one.known.is_this]
    if (
        others
        and others[-1] not in named.own
        and named.stays
        and "thing" in pronoun.nouns
        and not is_plural(pronoun)
    ):
        ask(pronoun, [named.this, others[-1]])  # in another ability, "it" may as well be this card
    if others and _is_the_topic(pronoun, others[-1], named):
        return others[-1:]
    others = [one for one in others if _is_called_so(pronoun, one.known)] or others
    if len(others) > 1:
        ask(pronoun, others)
    if others:
        # A text says "this" for its own card, so an earlier "this" gives way to a card that is named after it.
        if this and (this.place >= others[0].place or use.backfires(others[0])):
            ask(pronoun, [this, *others])
        _check_it_is_no_threat(pronoun, use, others[0], named)
        return others
    counted = [
        one for one in filter(None, [named.counted]) if may_mean(pronoun, one.known) and not use.misfit(one)
    ]
    if this:
        _check_it_is_this(pronoun, use, this, counted, [one for one in alike if one not in fitting], named)
        return [this]
    if misfits := [
        f"{described(one, 'board')}, which {use.misfit(one)}" for one in in_view if one not in alike
    ]:
        raise Unreadable(f"this cannot be done to {_spoken(pronoun)}: that is {misfits[-1]}", _NAME_IT)
    return [_unnamed(pronoun, use, counted, named)]


def _is_called_so(pronoun: Target, named: Target) -> bool:
    """ "That card" is the one that was called a card, and "that enemy Creature" the one that is an enemy."""
    return pronoun.nouns == named.nouns == ("card",) or pronoun.side == named.side != "any"


def _is_the_topic(pronoun: Target, mention: Mention, named: Mentions) -> bool:
    """A card that was just chosen, turned up or made is named in order to be spoken of."""
    is_latest = named.latest == [mention]
    is_vague = "thing" in pronoun.nouns or pronoun.nouns == ("card",)
    return is_latest and (mention is UNREAD or (mention.is_presented and is_vague))


def _check_it_is_this(
    pronoun: Target, use: Use, this: Mention, counted: list[Mention], several: list[Mention], named: Mentions
) -> None:
    rivals = [*counted] if use.backfires(this) or not use.is_subject else []
    rivals += [one for one in several if not one.known.is_this and not use.is_subject]  # "each… it"
    if rivals:
        ask(pronoun, [this, *rivals])
    _check_it_is_no_threat(pronoun, use, this, named)


def _check_it_is_no_threat(pronoun: Target, use: Use, meant: Mention, named: Mentions) -> None:
    """In "when this is attacked, destroy it", a designer may well mean the attacker."""
    is_threatened = any(trigger_traits(one.name).is_threat and not one.other for one in named.triggers)
    if is_threatened and meant.binding == "subject" and meant.known.side == "own" and use.backfires(meant):
        _ask_between(_spoken(pronoun), [described(meant), "the card that does that to it"])


def _unnamed(pronoun: Target, use: Use, counted: list[Mention], named: Mentions) -> Mention:
    """A card that a condition only counted, or that a conflict has to have."""
    if "thing" in pronoun.nouns:
        if counted and named.stays:
            ask(pronoun, [named.this, *counted])
        found = counted
    else:
        facing = [one for one in filter(None, [named.roles.get("facing")]) if may_mean(pronoun, one.known)]
        found = [*counted, *(one for one in facing if not use.misfit(one))]
    if not found:
        raise Unreadable(f"the text has named no card that {_spoken(pronoun)} can be", _NAME_IT)
    if found[1:]:
        ask(pronoun, found)
    return found[0]


def check_person(named: Mentions) -> None:
    """ "He" and "her" are the Creature that prints them, if there is nobody else whom they could be."""
    if named.card_type not in ("creature", "token"):
        raise Unreadable(f'a {named.card_type} is no "he" or "she"', _NAME_IT)
    others = [
        one
        for one in named.own
        if "creature" in one.known.nouns and one.known.zone == "board" and not one.known.is_several
    ]
    if others:
        _ask_between('"he" or "she"', ["this card", *map(described, others)])
    if named.player:
        _ask_between('"he" or "she"', ["this card", target_words(named.player)])


def may_mean(pronoun: Target, named: Target) -> bool:
    """ "That Creature" is never this card, while "it" may be."""
    if "thing" in pronoun.nouns:
        return True
    is_alike = "card" in (*pronoun.nouns, *named.nouns) or bool(set(pronoun.nouns) & set(named.nouns))
    return is_alike and not named.is_this and {pronoun.side, named.side} != {"own", "enemy"}


def is_plural(pronoun: Target) -> bool:
    return pronoun.nouns == ("thing", "player") or pronoun.count != 1


def _agrees_in_number(pronoun: Target, mention: Mention) -> bool:
    """ "Its owner" may be said of each of several, and a trigger's card may be one of several at once."""
    if mention is UNREAD or (pronoun.binding and mention.known.pick == "all"):
        return True
    if is_plural(pronoun):
        return mention.known.is_several or mention.is_one_of_several
    return not mention.known.is_several


def ask(pronoun: Target, mentions: Sequence[Mention]) -> NoReturn:
    _ask_between(_spoken(pronoun), list(map(described, mentions)))


def _ask_between(pronoun: str, names: list[str]) -> NoReturn:
    raise Unreadable(f"{pronoun} could be {listing(names, 'or')}", _NAME_IT)


def described(mention: Mention, zone: Zone | None = None) -> str:
    if mention.known.is_this:
        return "this card"
    cards = mention.was or mention.known
    words = target_words(cards._replace(binding="", filters=(), zone=zone or cards.zone))
    return "the " + words.partition(" ")[2] if words.startswith(("a ", "an ")) else words


def _spoken(pronoun: Target) -> str:
    if "thing" not in pronoun.nouns:
        return f'"{target_words(pronoun._replace(pick="chosen", binding="named"))}"'
    return '"them"' if is_plural(pronoun) else '"its"' if pronoun.binding in ("its", "owner") else '"it"'
