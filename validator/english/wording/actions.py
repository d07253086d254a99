"""An action as a clause."""

import re
from collections.abc import Iterator

from validator.english.book.notation import Pattern, literal
from validator.english.book.standard import standard_phrases
from validator.english.drafts import ITS_COST, NAMED, X
from validator.english.wording.phrases import Fields, worded
from validator.english.wording.targets import (
    amount_words,
    blank_words,
    counted_words,
    described,
    target_words,
    title,
)
from validator.model.ability import (
    COUNTERS,
    YOU,
    Action,
    Amount,
    Count,
    Duration,
    Filter,
    Formula,
    Stat,
    Target,
)
from validator.model.flat import fields_of
from validator.model.game import Game
from validator.verbs import SEND, destination, verb


def action_words(action: Action, game: Game) -> str:
    if (token := action.token) and token.size:
        sized = action._replace(what=token._replace(atk=X, defense=X, size=None))
        return f"{action_words(sized, game).replace(str(X), 'X')}, where X is {amount_words(token.size)}"
    words = _sized(action, game)
    if action.kind == "forbid" and (cards := action.other) and cards.pick == "all" and cards.side == "any":
        words = words.replace(
            target_words(cards), described(cards._replace(pick="chosen"), True)
        )  # a kind of card
    if action.kind == "search" and " your deck for " in words:
        words = re.sub(r" in (your|your opponent's|any|their) deck", "", words)
        if action.by or (action.target and action.target.side != "own"):
            words = words.replace("your deck", "their deck").replace("your hand", "their hand")
    if (
        action.kind == "arrange"
        and "top" in action.how
        and "randomly" not in action.how
        and action.other
        and action.other.is_several
    ):
        words += " in any order"
    if words.startswith("can't"):
        words = f"you {words}"
    return f"{words} {duration_words(action.duration)}" if action.duration else words


def own_phrases(section: str, name: str, game: Game) -> list[Pattern]:
    return [literal(one.words) for one in game.language.phrases if one[:2] == (section, name)]


def duration_words(duration: Duration) -> str:
    if duration.until and duration.until.period == "moment":
        return "for a moment"
    return modifier_words(
        f"{duration.name}.duration",
        {**moment_fields(duration.until), "card": duration.card, "fate": duration.fate},
    )


def moment_fields(moment: tuple[str, str, str] | None) -> Fields:
    usual = ("during", "any")
    return {
        key: value
        for key, value in zip(("period", "part", "whose"), moment or (), strict=False)
        if value not in usual
    }


def modifier_words(entry: str, fields: Fields) -> str:
    return worded(standard_phrases("modifiers")[entry], fields, blank_words) or entry.partition(".")[0].replace(
        "_", " "
    )


def scaling_words(times: Amount) -> str:
    if isinstance(times, int):
        return "twice" if times == 2 else "three times"
    if isinstance(times, Formula) and times.op == "least":
        return f"{scaling_words(times.parts[0])}, up to a maximum of {times.parts[1]}"
    if isinstance(times, Count) and not times.cards.binding:
        return f"for each {counted_words(times.cards, False)}"
    if isinstance(times, Stat) and times.name.endswith(COUNTERS):
        return f"for each {times.name.replace('_', ' ').removesuffix('s')} on {target_words(times.of)}"
    return blank_words("equal", times) or f"equal to {amount_words(times)}"


def _sized(action: Action, game: Game) -> str:
    """An amount that is no plain number may have to follow the clause."""
    amount = action.amount
    has_body = bool(action.stats or action.token)
    is_free = isinstance(amount, Stat) and amount.name == "cost" and amount.of.binding == action.label
    if action.kind == "discount" and is_free:
        return _clause(action._replace(amount=ITS_COST), game) or _bare(action)
    if "sets" in action.how:
        return _clause(action, game) or _bare(action)
    if amount is None or (isinstance(amount, int) and not has_body):
        return _clause(action, game) or _bare(action)
    if isinstance(amount, Formula) and amount.op == "least" and isinstance(most := amount.parts[1], int):
        each = max(action.stats) if action.stats else action.token.copies if action.token else 1
        return f"{_sized(action._replace(amount=amount.parts[0]), game)}, up to a maximum of {most * each}"
    is_multiple = isinstance(amount, Formula) and amount.op == "product"
    if not (has_body or is_multiple or isinstance(amount, Count)) and (words := _clause(action, game)):
        return words
    number, times = 1, amount
    if isinstance(amount, Formula) and amount.op == "product" and isinstance(amount.parts[0], int):
        number, times = amount.parts[0], amount.parts[1]
    return f"{_sized(action._replace(amount=None if has_body else number), game)} {scaling_words(times)}"


def _bare(action: Action) -> str:
    """A custom effect, or one of the game's own that is known by its name."""
    if action.name and action.points is not None:
        return action.name[:1].lower() + action.name[1:].rstrip(".")
    return title(action.kind).lower() + ("" if action.amount is None else f" {amount_words(action.amount)}")


def _clause(action: Action, game: Game) -> str | None:
    standard = standard_phrases("effects")
    for kind, fields in _views(action):
        own = own_phrases("effects", kind, game) if kind == action.kind else []
        if words := worded([*standard.get(kind, ()), *own], fields, blank_words):
            return words
    return None


def _views(action: Action) -> Iterator[tuple[str, Fields]]:
    """The entries and fields that could have been read as this action."""
    how = tuple(flag for flag in action.how if flag != "as_cost")
    fields = fields_of(action._replace(kind="", duration=None, label="")) | {"how": how}
    target, kind = action.target, action.kind
    if target and target.is_player:
        yield kind, fields | {"target": None, "player": target}
        if kind == "shuffle":
            yield kind, fields | {"target": None, "owner": "their" if target.binding else target.side}
        if kind == "look":
            yield "spy", fields | {"target": _top_cards(action, target), "amount": None}
    if action.by and action.by.side == "both" and target and target.side == "both" and target.zone == "board":
        fields["target"] = target._replace(side="any") if target.pick == "chosen" else target  # each their own
    if action.by and action.by.is_player:
        yield "exhaust" if kind == "freeze" else kind, fields | {"by": None, "player": action.by}
    if kind == "swap" and not target:
        yield kind, fields | {"other": NAMED["them"]}
    if "counters" in how:
        yield kind, fields | {"amount": 1}
    yield kind, fields
    if verb(kind).moves or kind == "move":
        yield from _moves(action, fields)


def _moves(action: Action, fields: Fields) -> Iterator[tuple[str, Fields]]:
    target, to = action.target, destination(action) or "board"
    if action.kind in ("keep", "arrange") and action.other:
        target = action.other
        if action.amount and action.amount != target.count:
            target = Target(("card",), "own", count=action.amount, filters=(Filter("among"),))
    elif action.kind == "keep" and target is None:
        target = Target(("card",), "own", count=action.amount or 1, filters=(Filter("among"),))
    elif target and target.is_player:
        target = _top_cards(action, target)
    elif "additional" in action.how and target:
        yield SEND, {"amount": target.count, "to": to, "how": action.how, "player": action.by}
    sent = fields | {
        "target": target,
        "to": to,
        "by": None,
        "player": action.by or YOU,
        "other": None,
        "amount": None,
    }
    owner = action.route.owner or ("own" if target and target.side == "own" else "owner")
    if to == "board" and action.route.owner == "own":
        yield SEND, sent | {"owner": None, "how": (*fields["how"], "yours")}
    yield SEND, sent | ({"owner": action.route.owner} if to == "board" else {"owner": owner, "from": "unsure"})
    yield SEND, sent | {"owner": owner}
    for usual in ("unsure", None, "anywhere", "energy"):
        yield SEND, sent | {"from": usual, "player": action.by}


def _top_cards(action: Action, player: Target) -> Target:
    return Target(("card",), player.side, "top", action.amount or 1, "deck")
