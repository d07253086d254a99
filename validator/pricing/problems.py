"""Abilities that have no price, and so leave a card with no score."""

from collections.abc import Iterator
from typing import NamedTuple

from validator.model.ability import Ability, Action
from validator.model.card import CUSTOM, Card
from validator.model.game import Definition, Game
from validator.model.walk import actions_in, payments_in, printed_number
from validator.text.wording import quote, suggest


class Unpriced(NamedTuple):
    """`path` is where on the card it is."""

    path: tuple[str | int, ...]
    name: str
    message: str
    hint: str


def unpriced_abilities(card: Card, game: Game) -> Iterator[Unpriced]:
    for index, name in enumerate(card.all_keywords):
        if problem := _unpriced(name, "keyword", game):
            yield Unpriced(("keywords", index) if name in card.keywords else (card.text_field,), name, *problem)
    for ability in card.abilities:
        for kind, field, *trouble in ability_problems(ability, game):
            yield Unpriced(card.path_to(kind, field), f"{kind}.{field}", *trouble)


def ability_problems(ability: Ability, game: Game) -> Iterator[tuple[str, str, str, str]]:
    """For each, the kind of effect and its field that is at fault, a message and a hint."""
    for action in (*actions_in(ability.steps), *payments_in(ability)):
        if action.kind == CUSTOM or action.cost is not None:
            continue
        if problem := _unpriced(action.kind, "effect", game) or _kind_problem(
            action, game.effects[action.kind]
        ):
            yield action.kind, "kind", *problem
        elif problem := _amount_problem(action, game.effects[action.kind]):
            yield action.kind, "amount", *problem
        for name in filter(None, action.token.keywords if action.token else [action.keyword]):
            if problem := _unpriced(name, "keyword", game):
                yield action.kind, "keyword", *problem
        if text := action.token.text if action.token else action.text:
            for given in text.abilities:
                yield from ability_problems(given, game)
    for trigger in ability.triggers:
        if trigger.name not in game.triggers:
            message = f"the trigger {quote(trigger.name)} has no price"
            yield actions_in(ability.steps)[0].kind, "when", message, suggest(trigger.name, game.triggers)


def _unpriced(name: str, group: str, game: Game) -> tuple[str, str] | None:
    known, others = (game.keywords, game.effects) if group == "keyword" else (game.effects, game.keywords)
    if name in known and known[name].prices:
        return None
    hint = f"give it points under {group}s in game.yaml"
    if name not in known and name in others:
        hint = f"move it to the card's {'effects' if group == 'keyword' else 'keywords'}"
    elif name not in known and known:
        guess = suggest(name, known)
        hint = f"{guess} If not, {hint}" if guess.endswith("?") else f"{guess}, or {hint}"
    return f"the {group} {quote(name)} has no price", hint


def _kind_problem(action: Action, known: Definition) -> tuple[str, str] | None:
    kind = action.kind
    if known.times is None and (
        action.token or action.keyword or action.text or (action.stats and known.per_amount is None)
    ):
        message = f"this game's price for {kind} does not cover {quote(action.said.words)}"
        return message, f"use times under effects.{kind} in game.yaml, or give the game's effect another name"
    if known.times is not None and not (
        action.token or action.keyword or action.text or action.stats or (action.amount and known.text)
    ):
        return f"{kind} is priced by its stats, token or keyword, and has none", "write it in the card's text"
    return None


def _amount_problem(action: Action, known: Definition) -> tuple[str, str] | None:
    kind, amount = action.kind, printed_number(action)
    if known.times is not None:
        return None
    if known.by_amount is None and known.per_amount is None:
        if amount in (None, 1):
            return None
        return f"{kind} has one flat price, and none for amount {amount}", "give it per_amount in game.yaml"
    if amount is None:
        if action.amount is not None or action.target is not None:  # its words say how many
            return None
        hint = f'give it an amount, as in "{kind} 2"'
        return f"{kind} is priced by its amount, and has none", hint
    if known.by_amount and not 1 <= amount <= len(known.by_amount):
        hint = f"use 1 to {len(known.by_amount)}, or add a price to effects.{kind}.by_amount in game.yaml"
        return f"{kind} has no price for amount {amount}", hint
    return None
