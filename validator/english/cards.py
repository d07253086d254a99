"""The stage after loading: each card's text, keywords and listed effects become one `Reading`."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from validator.english.printed import effect_text, names_itself, reminder
from validator.english.words import FIRST_CUSTOM, is_named, literal_pattern, stems_of
from validator.model.ability import Ability, Action, Gap, Reading
from validator.model.card import CUSTOM, Card, Effect
from validator.model.game import Game, Synergy
from validator.model.listed import listed_ability

if TYPE_CHECKING:
    from validator.english.texts import TextReader


_TITLE = re.compile("(?:,| the | of ).*")  # as in "Vorrak, the Ashen", whose text says "Vorrak"


def read_cards(cards: Sequence[Card], reader: "CardTexts") -> Sequence[Card]:
    readings = [reader.reading(card) for card in cards]
    return [
        card if reading is card.reading else card._replace(reading=reading)
        for card, reading in zip(cards, readings, strict=True)
    ]


def text_to_read(card: Card, game: Game) -> str | None:
    """What the card prints, unless that is only what its lists stand for."""
    if card.text or not any(effect.text for effect in card.effects):
        return card.text
    return "\n".join(effect_text(effect, game) for effect in card.effects)


class CardTexts:
    """Reads the cards of one game. Those that say the same share a reading."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._readings: dict[object, Reading] = {}

    @cached_property
    def texts(self) -> "TextReader":
        from validator.english.texts import TextReader  # a pool with no text has no use for the grammar

        return TextReader(self.game)

    def reading(self, card: Card) -> Reading | None:
        if not self.game.read_text or not (text := text_to_read(card, self.game)):
            return None
        short_name = _TITLE.sub("", card.name)
        names = (card.name, short_name) if is_named(short_name, text) else ()
        key = (text, names, card.keywords, card.effects, card.type == "block" and card.color)
        if (reading := self._readings.get(key)) is None:
            reading = self._readings[key] = self._read(card, text, names)
        return reading

    def _read(self, card: Card, text: str, names: tuple[str, ...]) -> Reading:
        text = text.replace("\\n", " \n")  # as spreadsheets have a line break typed
        customs = [effect for effect in card.effects if effect.kind == CUSTOM and effect.text]
        read = self.texts.read(self._without_reminders(_marked(text, customs), card), names)
        keywords = tuple(dict.fromkeys((*card.keywords, *read.keywords)))
        printed = [_with_customs(ability, customs) for ability in read.abilities] if customs else read.abilities
        abilities = self._without_synergy(printed, card)
        asides = [aside for aside in read.asides if not self._adds_nothing(aside, keywords, card, names)]
        unprinted = _unprinted(card.effects, abilities) if card.effects else []
        priced = (*abilities, *(one for one in unprinted if not _is_drawback(one.actions[0], self.game)))
        return Reading(
            keywords=keywords,
            abilities=priced,
            kinds=frozenset(kind for ability in priced for kind in _kinds(ability)),
            gaps=tuple(sorted([*read.gaps, *asides], key=lambda gap: gap.start)),
            named=tuple(read.keywords),
            names_synergy=len(abilities) < len(printed)
            or any("+" in one.words for one in read.asides if one not in asides),
            unprinted=tuple(unprinted),
        )

    @cached_property
    def _reminders(self) -> list[tuple[str, re.Pattern[str], re.Pattern[str]]]:
        """Each keyword that has a reminder, with patterns for its name and for that."""
        reminders = []
        for name in self.game.keywords:
            own_name = literal_pattern(name.replace("_", " ").replace("-", " "))
            text = (
                re.sub(rf"{own_name}[\s:.–—-]*", "", reminder(name, self.game), count=1)
                if names_itself(name, self.game)
                else reminder(name, self.game)
            )
            if words := text.strip("() ."):
                pattern = literal_pattern(words).removeprefix("(?i)")
                either = rf"(?i)\(\s*{pattern}[\s.]*\)|(?P<bare>(?:[:–—-]\s*)?{pattern}(?=\s*(?:[.\n]|$)))"
                reminders.append((name, re.compile(own_name), re.compile(either)))
        return reminders

    def _without_reminders(self, text: str, card: Card) -> str:
        for name, own_name, pattern in self._reminders:
            named = own_name.search(text)
            if not named and name not in card.keywords:
                continue
            for found in pattern.finditer(text):
                before = text[: found.start()].rstrip(" .")
                follows_name = named is not None and len(before) == named.end()
                # Outside brackets, the same words further on may be an ability of their own.
                if not found["bare"] or follows_name or (not named and not before):
                    text = text[: found.start()] + " " * len(found[0]) + text[found.end() :]
        return text

    def _adds_nothing(self, aside: Gap, keywords: tuple[str, ...], card: Card, names: tuple[str, ...]) -> bool:
        read = self.texts.read(aside.words[1:-1], names)
        abilities = self._without_synergy(read.abilities, card)
        return not (abilities or read.gaps or read.asides) and set(read.keywords) <= set(keywords)

    def _without_synergy(self, abilities: list[Ability], card: Card) -> list[Ability]:
        """A Block pays for Color Synergy whether it prints that or not."""
        for index, ability in enumerate(abilities if card.type == "block" else ()):
            if self.game.synergy.enabled and _is_synergy(ability, card.color, self.game.synergy):
                return abilities[:index] + abilities[index + 1 :]
        return abilities


def _kinds(ability: Ability) -> list[str]:
    """A payment counts too, unless the player pays with what is their own."""
    aimed = [one for one in ability.payment or () if one.target and one.target.side != "own"]
    return [action.kind for action in (*ability.actions, *aimed)]


def _is_synergy(ability: Ability, color: str, synergy: Synergy) -> bool:
    action = ability.actions[0]
    target = action.target
    if ability != Ability((action,)) or target is None or target.pick != "all" or target.side == "enemy":
        return False
    filters = {(one.name, one.value or color) for one in target.filters}
    return (
        (action.kind, action.stats) == ("boost", (synergy.atk, synergy.defense))
        and filters == {("adjacent", color), ("color", color)}
        and {"additional", "extra", "more"}.isdisjoint(stems_of(action.words))
        and all(modifier.name == "in_conflict" for modifier in action.modifiers)
    )


def _marked(text: str, customs: list[Effect]) -> str:
    """The text with one character in place of each custom effect's sentence."""
    text = re.sub("[\ue000-\uf8ff]", "\ufffd", text)
    for index, effect in sorted(enumerate(customs), key=lambda item: -len(item[1].text or "")):
        words = (effect.text or "").replace("{", "{ ")
        if stems_of(words.rstrip(". ")) and (found := re.search(literal_pattern(words), text)):
            text = text[: found.start()] + chr(FIRST_CUSTOM + index).ljust(len(found[0])) + text[found.end() :]
    return text


def _with_customs(ability: Ability, customs: list[Effect]) -> Ability:
    """Custom effects get their points, and their own `when` and `cost` if the text around them has none."""
    marks = [action.amount or 0 for action in ability.actions if action.kind == CUSTOM]

    def priced(action: Action) -> Action:
        if action.kind != CUSTOM:
            return action
        effect = customs[action.amount or 0]
        return action._replace(amount=None, points=effect.points, words=effect.text or "")

    if marks and not ability.triggers and ability.payment is None and len(ability.actions) == 1:
        ability = listed_ability(customs[marks[0]])._replace(steps=ability.steps)
    return ability.with_actions(priced)


def _unprinted(effects: tuple[Effect, ...], printed: list[Ability]) -> list[Ability]:
    kinds = Counter((action.kind, action.points) for ability in printed for action in ability.actions)
    unprinted = []
    for effect in effects:
        kinds[effect.kind, effect.points] -= 1
        if kinds[effect.kind, effect.points] < 0:
            unprinted.append(listed_ability(effect))
    return unprinted


def _is_drawback(action: Action, game: Game) -> bool:
    known = game.effects.get(action.kind)
    return any(price < 0 for price in (known.prices if known else [action.points or 0]))
