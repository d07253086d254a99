"""The rules text that a card's abilities stand for."""

from validator.model.card import Card, Effect
from validator.model.game import Game
from validator.text.names import fold

_TRIGGERS = {"enter": "When this enters", "death": "When this dies"}


def rules_text(card: Card, game: Game) -> str:
    return card.text or generated_text(card, game)


def printed_text(card: Card, game: Game) -> str:
    """For a card's face, which has no list of keywords: any that its own text leaves out come first."""
    if not card.text:
        return generated_text(card, game)
    forgotten = [keyword_text(name, game) for name in card.keywords if name not in fold(card.text)]
    return "\n".join([*forgotten, card.text])


def generated_text(card: Card, game: Game) -> str:
    lines = [keyword_text(name, game) for name in card.keywords]
    if card.type == "block" and game.synergy.enabled:
        bonus = f"{game.synergy.atk:+}/{game.synergy.defense:+}"
        lines.append(f"In a conflict, your {card.color.title()} Creatures beside this get {bonus}.")
    lines += [effect_text(effect, game) for effect in card.effects]
    return "\n".join(lines)


def reminder(name: str, game: Game) -> str:
    keyword = game.keywords.get(name)
    if keyword is None:
        return ""
    text = keyword.text or ("Worth {energy} energy in the Energy Zone." if keyword.energy != 1 else "")
    return text.replace("{energy}", str(keyword.energy))


def keyword_text(name: str, game: Game) -> str:
    text = reminder(name, game)
    if text.lower().startswith(name):
        return text
    return f"{_heading(name)} ({text})" if text else _heading(name)


def effect_text(effect: Effect, game: Game) -> str:
    known = game.effects.get(effect.kind)
    if effect.text:
        text = effect.text
    elif known and known.text:
        amount = 1 if effect.amount is None else effect.amount
        text = known.text.replace("{amount}", str(amount)).replace("{s}", "" if amount == 1 else "s")
    else:
        text = _heading(effect.kind) + ("." if effect.amount is None else f" {effect.amount}.")
    lead = [_TRIGGERS.get(effect.when) or _heading(effect.when)] if effect.when else []
    if effect.cost:
        lead.append(f"{'pay' if lead else 'Pay'} {effect.cost}")
    return f"{', '.join(lead)}: {text}" if lead else text


def _heading(name: str) -> str:
    return name.replace("_", " ").capitalize()
