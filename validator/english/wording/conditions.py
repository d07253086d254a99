"""A condition in words."""

from validator.english.wording.actions import action_words, own_phrases
from validator.english.wording.phrases import worded
from validator.english.wording.targets import (
    OWNERS,
    amount_words,
    blank_words,
    counted_words,
    described,
    filter_words,
    quality_words,
    target_words,
    title,
)
from validator.model.ability import (
    Amount,
    Compare,
    Condition,
    Count,
    Deed,
    Filter,
    Logic,
    Moment,
    Opaque,
    Outcome,
    Pays,
    Stat,
    State,
    Target,
)
from validator.model.game import Game

_BOUNDS = {
    "at_least": "at least",
    "at_most": "at most",
    "more": "more than",
    "less": "less than",
    "is": "exactly",
}
_FATES = {"survived": "survives", "won": "wins", "lost": "loses", "attacked": "attacked", "moved": "moved"}
_FATES |= {"entered": "entered", "died": "died"}
_PERIODS = {"turn": "this turn", "last_turn": "last turn", "game": "this game", "way": "this way", "": ""}


def condition_words(condition: Condition, game: Game, ongoing: bool = False) -> str:
    """With the word that leads it."""
    if isinstance(condition, Logic) and condition.op in ("and", "or"):
        parts = [condition_words(part, game, ongoing) for part in condition.parts]
        return f" {condition.op} ".join(parts)
    if isinstance(condition, Logic) and condition.op == "unless":
        return f"unless {_fact(condition.parts[0], game)}"
    if isinstance(condition, Opaque):
        fields = {"amount": condition.amount, "target": condition.about}
        return worded(own_phrases("modifiers", condition.name, game), fields, blank_words) or title(
            condition.name
        )
    if isinstance(condition, Moment) and condition.period == "conflict":
        return "in a conflict"
    if isinstance(condition, Moment) and ongoing:
        return f"during {OWNERS[condition.whose]} turn"
    return f"{'while' if ongoing else 'if'} {_fact(condition, game)}"


def _fact(condition: Condition, game: Game) -> str:
    if isinstance(condition, Compare):
        return _comparison(condition)
    if isinstance(condition, State):
        return _state(condition.card, condition.filters)
    if isinstance(condition, Moment):
        return f"it is {OWNERS[condition.whose]} turn"
    if isinstance(condition, Outcome):
        return {"done": "you do", "declined": "you do not", "failed": "you can't"}[condition.was]
    if isinstance(condition, Pays):
        verb, _, rest = action_words(condition.payment[0], game).replace("lose ", "pay ").partition(" ")
        if condition.player.side != "own":  # the payment is as its payer sees it
            rest = rest.replace("your ", "their ").replace("friendly ", "")
        return f"{target_words(condition.player)} {verb}{'' if condition.player.side == 'own' else 's'} {rest}"
    assert isinstance(condition, Logic)
    return _fact(condition.parts[0], game).replace(" is ", " is not ", 1)


def _bound(op: str, value: Amount) -> str:
    if isinstance(value, int) and op in ("at_least", "at_most"):
        return f"{value} or {'more' if op == 'at_least' else 'less'}"
    return f"{_BOUNDS.get(op, 'not')} {amount_words(value)}"


def _subject(player: Target, verb: str, third_person: str) -> str:
    return f"{target_words(player)} {verb if player.side == 'own' else third_person}"


def _comparison(condition: Compare) -> str:
    left, op, right = condition
    if isinstance(left, Stat) and left.name == "life":
        has = _subject(left.of, "have", "has")
        if isinstance(right, Stat) and right.name == "life":
            return f"{has} {op} life than {target_words(right.of)}"
        return f"{has} {_bound(op, right)} life"
    if not (isinstance(left, Count) and isinstance(right, int)) or left.cards.binding:
        return f"{amount_words(left)} is {_bound(op, right)}"
    cards = left.cards
    many = "no" if (op, right) == ("at_most", 0) else _bound(op, right).replace("less", "fewer")
    deed = next((one.value for one in cards.filters if isinstance(one.value, Deed)), None)
    if deed and cards.zone == "anywhere":
        rest = cards._replace(filters=tuple(one for one in cards.filters if one.value is not deed))
        return _happened(f"{many} {described(rest, True)}", deed, True)
    if cards.side not in ("own", "enemy"):
        return f"there are {many} {counted_words(cards, True)}"
    player = Target(("player",), cards.side)
    if cards.zone != "board":
        return f"{_subject(player, 'have', 'has')} {many} {described(cards, True)}"
    is_one = (op, right) == ("at_least", 1)
    words = counted_words(cards._replace(side="both"), not is_one)
    one = "an" if words[0].lower() in "aeiou" else "a"
    return f"{_subject(player, 'control', 'controls')} {one if is_one else many} {words}"


def _happened(cards: str, deed: Deed, are_several: bool, is_denied: bool = False) -> str:
    paying = (
        "" if "to_pay" not in deed.how else f"to pay for {target_words(deed.other)}" if deed.other else "to pay"
    )
    if deed.event == "spent" or "only" in deed.how:
        how = "with discarding" if deed.event == "discarded" else "with"
        paid = target_words(deed.other) if deed.other else "this"
        if "only" in deed.how:
            how = f"only {how}"
        return f"you paid for {paid} {how} {cards.removeprefix('1 or more ')}"
    if deed.player:
        did = [_subject(deed.player, "have", "has"), "not" if is_denied else "", deed.event, cards]
    elif deed.event in _FATES:
        did = [cards, _FATES[deed.event]]
    else:
        did = [
            cards,
            "were" if are_several else "was",
            deed.event,
            "from your Energy Zone" if "from_energy" in deed.how else "",
        ]
    return " ".join(filter(None, [*did, paying, _PERIODS[deed.when]]))


def _state(card: Target, filters: tuple[Filter, ...]) -> str:
    name, first = target_words(card), filters[0]
    if isinstance(first.value, Deed):
        return _happened(name, first.value, card.is_several, first.op == "is_not")
    is_ = "are" if card.is_several else "is"
    if filters[1:]:
        values = {one.attribute: one.value for one in filters}
        rest = tuple(one for one in filters if one.attribute not in ("type", "side", "zone"))
        nouns = tuple(str(values.get("type", "card")).split(" or "))
        kind = Target(nouns, values.get("side", "any"), zone=values.get("zone", "board"), filters=rest)  # type: ignore[arg-type]
        return f"{name} {is_} {target_words(kind)}"
    if first[:2] == ("keyword", "is"):
        return f"{name} has {title(str(first.value))}"
    if first.op == "is_not" and not filter_words(first, "before"):
        return f"{name} {is_} not {quality_words(first._replace(op='is'))}"
    return f"{name} {is_} {quality_words(first)}"
