"""The rules text that a card's abilities stand for."""

import re

from validator.english.shorthand.styling import Run, plain, styled_lines, with_name
from validator.english.words import literal_pattern
from validator.model.card import Card
from validator.model.effect import Effect
from validator.model.game import Game, Mechanic
from validator.text.names import fold

_TRIGGERS = {"enter": "When this enters", "death": "When this dies"}


def rules_text(card: Card, game: Game) -> str:
    return with_name(card.text or card.means or generated_text(card, game), card.name)


def printed_text(card: Card, game: Game) -> str:
    """For a card's face where there is no styling."""
    return with_name(plain(_face_text(card, game)), card.name)


def printed_lines(card: Card, game: Game, text: str | None = None) -> list[list[Run]]:
    """Of its rules, or else of `text`."""
    from validator.english.shorthand.typesetting import typeset  # only print needs it

    lines = (typeset(line, game) for line in styled_lines(_face_text(card, game) if text is None else text))
    return [[run._replace(text=with_name(run.text, card.name)) for run in line] for line in lines]


def _face_text(card: Card, game: Game) -> str:
    """It shows all that the card pays for, once. What its text leaves out comes first."""
    if not (text := card.text or card.means):
        return generated_text(card, game)
    forgotten = [keyword_text(name, game) for name in card.keywords if not _is_printed(name, card, game)]
    synergy = [] if card.reading.names_synergy else synergy_text(card, game)
    return "\n".join([*forgotten, *synergy, text])


def mechanic_named(keyword: str, game: Game) -> Mechanic | None:
    """For an entry of a card's keywords, such as "bulwark 2"."""
    return game.mechanics.get(keyword.rstrip("0123456789 "))


def _is_printed(keyword: str, card: Card, game: Game) -> bool:
    if not mechanic_named(keyword, game):
        return keyword in card.reading.named
    return bool(re.search(literal_pattern(keyword.replace("_", " ").replace("-", " ")), card.text or ""))


def synergy_text(card: Card, game: Game) -> list[str]:
    if card.type != "block" or not game.synergy.enabled:
        return []
    bonus = f"{game.synergy.atk:+}/{game.synergy.defense:+}"
    return [f"In a conflict, your {game.color_of(card).label} Creatures beside this get {bonus}."]


def generated_text(card: Card, game: Game) -> str:
    keywords = [keyword_text(name, game) for name in card.keywords]
    effects = [effect_text(effect, game) for effect in card.effects]
    return "\n".join([*keywords, *synergy_text(card, game), *effects])


def reminder(name: str, game: Game) -> str:
    if mechanic := mechanic_named(name, game):
        return mechanic.text.replace("{amount}", name.split()[-1])
    if (keyword := game.keywords.get(name)) is None:
        return ""
    text = keyword.text or ("Worth {energy} energy in the Energy Zone." if keyword.energy != 1 else "")
    return text.replace("{energy}", str(keyword.energy))


def names_itself(name: str, game: Game) -> bool:
    return reminder(name, game).lower().startswith(name)


def keyword_text(name: str, game: Game) -> str:
    text = reminder(name, game)
    if names_itself(name, game):
        return text
    return f"{_heading(name)} ({text})" if text else _heading(name)


def effect_text(effect: Effect, game: Game) -> str:
    """The line that a card prints for a listed effect."""
    lead = [_TRIGGERS.get(effect.when) or _heading(effect.when)] if effect.when else []
    if effect.cost:
        lead.append(f"{'pay' if lead else 'Pay'} {effect.cost}")
    sentence = effect_sentence(effect, game)
    return f"{', '.join(lead)}: {sentence}" if lead else sentence


def effect_sentence(effect: Effect, game: Game) -> str:
    known = game.effects.get(effect.kind)
    if effect.text:
        return effect.text
    if known and known.text:
        amount = 1 if effect.amount is None else effect.amount
        return known.text.replace("{amount}", str(amount)).replace("{s}", "" if amount == 1 else "s")
    return _heading(effect.kind) + ("." if effect.amount is None else f" {effect.amount}.")


def _heading(name: str) -> str:
    return name.replace("_", " ").capitalize()


def words_of(text: str | None, *names: str) -> list[str]:
    """For telling whether two versions of a text differ, but for styling, spacing and the card's own names."""
    words = fold(with_name(plain(text or ""), "~")).replace("’", "'")
    for name in sorted(names, key=len, reverse=True):
        words = re.sub(rf"(?<!\w){re.escape(fold(name))}(?!\w)", "~", words)
    return re.findall(r"\w+|[^\w\s.]", words)
