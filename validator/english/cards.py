"""The stage after loading: each card's text, keywords and listed effects become one `Reading`."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from decimal import Decimal
from functools import cached_property
from typing import TYPE_CHECKING, Any

from validator.english.listed import compared, spelled_out, with_lead
from validator.english.own_names import own_names
from validator.english.printed import mechanic_named
from validator.english.shorthand.styling import unstruck
from validator.english.words import CUSTOM_SENTENCE, Units, is_named, literal_pattern, stems_of
from validator.model.ability import (
    THIS,
    Ability,
    Action,
    Custom,
    Filter,
    If,
    Moment,
    Quoted,
    Said,
    Stats,
    Token,
)
from validator.model.card import CUSTOM, Card
from validator.model.effect import Effect
from validator.model.game import Game, Synergy
from validator.model.limits import MAX_ACTIONS
from validator.model.reading import Gap, Reading
from validator.model.walk import actions_in, rebuilt
from validator.system.progress import progress
from validator.text.names import fold

if TYPE_CHECKING:
    from validator.english.spelling.speller import Spelled, Speller
    from validator.english.texts import TextReader

_GENERATIONS = 3


def read_cards(cards: Sequence[Card], reader: "CardTexts") -> Sequence[Card]:
    progress.show("Reading the cards' text")
    return [card._replace(reading=reader.reading(card)) for card in cards]


def text_to_read(card: Card, game: Game) -> str:
    """What the card means or prints, and the mechanics that it only lists."""
    text = card.means or card.text or ""
    listed = [name for name in card.keywords if mechanic_named(name, game) and not is_named(name, text)]
    return "\n".join([text, *listed]) if listed else text


class CardTexts:
    """Reads the cards of one game. Those that say the same share a reading."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._readings: dict[object, Reading] = {}
        self._knows_tokens = not game.tokens

    @cached_property
    def texts(self) -> "TextReader":
        from validator.english.texts import TextReader  # a pool with no text has no use for the grammar

        return TextReader(self.game)

    @cached_property
    def speller(self) -> "Speller":
        from validator.english.spelling.speller import Speller

        return Speller(self.texts)

    def reading(self, card: Card) -> Reading:
        text = text_to_read(card, self.game)
        if not self._knows_tokens:
            self._learn_tokens()
        names = own_names(card.name, text, self.texts.lexicon.known_words) if text else ()
        key = (text, names, card.keywords, card.effects, card.plays_as, card.plays_as == "block" and card.color)
        if (reading := self._readings.get(key)) is None:
            card = card._replace(type=card.plays_as)
            reading = self._read(card, text, names) if text else Reading(card.keywords)
            reading = self._readings[key] = self._with_listed(reading, card) if card.effects else reading
        return reading

    def _with_listed(self, reading: Reading, card: Card) -> Reading:
        """What only the list has is priced too, but a drawback that is not printed earns nothing."""

        def read(line: str) -> list[Ability]:
            text = self.texts.read(line, card.type)
            return [] if text.gaps or text.asides else text.abilities

        unprinted, unlisted = compared(card.effects, list(reading.abilities), card.type == "trap")
        has_text = bool(card.means or card.text)
        said = Counter(effect.kind for effect in unlisted)
        abilities = list(reading.abilities)
        for effect in unprinted:
            said[effect.kind] -= 1  # the text may have it with another amount, trigger or cost
            if said[effect.kind] < 0 and not (has_text and _is_drawback(effect, self.game)):
                abilities += spelled_out(effect, read, self.game)
        reading = replace(reading, abilities=tuple(abilities))
        if not has_text:
            return reading
        only_prices = all(effect.kind == CUSTOM for effect in card.effects)
        return replace(reading, unprinted=tuple(unprinted), unlisted=() if only_prices else tuple(unlisted))

    def _learn_tokens(self) -> None:
        """A token may create tokens, even itself. Each round prices one more generation of them."""
        self._knows_tokens = True
        cards = tuple(card._replace(reading=Reading(card.keywords)) for card in self.game.tokens)
        for _ in range(_GENERATIONS):
            self.texts.learn_tokens({fold(card.name): _token_of(card) for card in cards})
            self._readings.clear()
            if any(card.text or card.means or card.effects for card in cards):
                cards = tuple(read_cards(cards, self))

    def _read(self, card: Card, typed: str, names: tuple[str, ...]) -> Reading:
        customs = [effect for effect in card.effects if effect.kind == CUSTOM and effect.text]
        spelled = self.speller.spelled(typed, card, lambda text: _custom_sentences(text, customs))
        units = _custom_sentences(spelled.text, customs)
        read = self.texts.read(spelled.text, card.type, names, units)
        listed = (name for name in card.keywords if not mechanic_named(name, self.game))
        keywords = tuple(dict.fromkeys((*listed, *read.keywords)))
        if sum(len(actions_in(ability.steps)) for ability in read.abilities) > MAX_ACTIONS:
            why = f"it is over the limit of {MAX_ACTIONS} effects on one card"
            gap = Gap(typed.strip(), 0, "unclear", "", why=why, hint="split it into several cards")
            return Reading(keywords, gaps=(gap,))
        printed = (
            [one for ability in read.abilities for one in _with_customs(ability, customs)]
            if units
            else read.abilities
        )
        abilities = self._without_synergy(printed, card)
        asides = [
            aside for aside in read.asides if not self._adds_nothing(aside, keywords, card, names, spelled)
        ]
        return Reading(
            keywords=keywords,
            abilities=tuple(abilities),
            gaps=spelled.gaps_as_typed([*read.gaps, *asides]),
            named=tuple(read.keywords),
            mechanics=spelled.mechanics,
            names_synergy=len(abilities) < len(printed)
            or any("+" in one.words for one in read.asides if one not in asides),
        )

    def _adds_nothing(
        self, aside: Gap, keywords: tuple[str, ...], card: Card, names: tuple[str, ...], spelled: "Spelled"
    ) -> bool:
        """It names keywords that the card has, or says in other words what one of its mechanics means."""
        read = self.texts.read(aside.words[1:-1], card.type, names)
        abilities = self._without_synergy(read.abilities, card)
        if read.gaps or read.asides or not set(read.keywords) <= set(keywords):
            return False
        return not abilities or any(
            self.texts.read(one, card.type).abilities == abilities for one in spelled.meanings
        )

    def _without_synergy(self, abilities: list[Ability], card: Card) -> list[Ability]:
        """A Block pays for Color Synergy whether it prints that or not."""
        for index, ability in enumerate(abilities if card.type == "block" else ()):
            if self.game.synergy.enabled and _is_synergy(ability, card.color, self.game.synergy):
                return abilities[:index] + abilities[index + 1 :]
        return abilities


def _token_of(card: Card) -> Token:
    abilities = card.abilities
    return Token(
        card.plays_as,
        card.atk or 0,
        card.defense or 0,
        card.all_keywords,
        colors=(card.color,) if card.color else (),
        text=Quoted(abilities) if abilities else None,
    )


def _is_synergy(ability: Ability, color: str, synergy: Synergy) -> bool:
    step = ability.steps[0]
    if isinstance(step, If) and step.condition == Moment("conflict"):
        step = step.steps[0]
    if ability.kind != "static" or not isinstance(step, Action) or step.target is None:
        return False
    target = step.target
    filters = {
        one._replace(value=color) if one[:2] == ("color", "is") and one.value == THIS else one
        for one in target.filters
    }
    return (
        step == Action("boost", target, what=Stats(synergy.atk, synergy.defense))
        and target.side != "enemy"
        and filters == {Filter("adjacent", "is", THIS), Filter("color", "is", color)}
    )


def _custom_sentences(text: str, customs: list[Effect]) -> Units:
    """Where the text has each custom effect's sentence. The longest is looked for first."""
    units: list[tuple[int, int, str]] = []
    for index, effect in sorted(enumerate(customs), key=lambda item: -len(item[1].text or "")):
        words = (effect.text or "").replace("{", "{ ")
        for found in re.finditer(literal_pattern(words), text) if stems_of(words.rstrip(". ")) else ():
            if all(found.end() <= start or end <= found.start() for start, end, _ in units):
                units.append((*found.span(), f"{CUSTOM_SENTENCE}{index}"))
                break
    return tuple(sorted(units))


def _with_customs(ability: Ability, customs: list[Effect]) -> list[Ability]:
    """Custom effects get their points, and their own `when` and `cost` if the text around them has none."""

    def priced(node: Any) -> Any:
        if not (isinstance(node, Action) and node.kind == CUSTOM and isinstance(node.number, int)):
            return node
        effect = customs[node.number]
        words = unstruck(effect.text or "")
        return node._replace(what=Custom(effect.points or Decimal(0), words), said=Said(words))

    kept, own = [], []
    for step in ability.steps:
        first, *others = actions_in([step])
        effect = customs[first.number] if first.kind == CUSTOM and isinstance(first.number, int) else None
        if ability.kind == "spell" and effect and not others and (effect.when or effect.cost is not None):
            own.append(with_lead(step, effect))
        else:
            kept.append(step)
    return [rebuilt(one, priced) for one in (ability._replace(steps=tuple(kept)), *own) if one.steps]


def _is_drawback(effect: Effect, game: Game) -> bool:
    known = game.effects.get(effect.kind)
    return any(price < 0 for price in (known.prices if known else [effect.points or 0]))
