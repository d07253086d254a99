"""The stage after loading: each card's text, keywords and listed effects become one `Reading`."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from validator.english.own_names import own_names
from validator.english.printed import effect_text, mechanic_named
from validator.english.words import CUSTOM_SENTENCE, Units, is_named, literal_pattern, stems_of
from validator.model.ability import THIS, Ability, Action, Filter, If, May, Moment, Quoted, Said, Token
from validator.model.card import CUSTOM, Card, Effect
from validator.model.game import Game, Synergy
from validator.model.listed import abilities_of, listed_ability
from validator.model.reading import Gap, Reading
from validator.model.walk import actions_in, payments_in, rebuilt
from validator.text.names import fold

if TYPE_CHECKING:
    from validator.english.shorthand.speller import Spelled, Speller
    from validator.english.texts import TextReader

_GENERATIONS = 3


def read_cards(cards: Sequence[Card], reader: "CardTexts") -> Sequence[Card]:
    readings = [reader.reading(card) for card in cards]
    return [
        card if reading is card.reading else card._replace(reading=reading)
        for card, reading in zip(cards, readings, strict=True)
    ]


def text_to_read(card: Card, game: Game) -> str | None:
    """What the card means or prints, unless that is only what its lists stand for."""
    text = card.means or card.text
    if not text and any(effect.text for effect in card.effects):
        text = "\n".join(effect_text(effect, game) for effect in card.effects)
    listed = [name for name in card.keywords if mechanic_named(name, game)] if game.mechanics else []
    return (
        "\n".join([text or "", *(name for name in listed if not is_named(name, text or ""))])
        if listed
        else text
    )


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
        from validator.english.shorthand.speller import Speller

        return Speller(self.texts)

    def reading(self, card: Card) -> Reading | None:
        if not self.game.read_text or not (text := text_to_read(card, self.game)):
            return None
        if not self._knows_tokens:
            self._learn_tokens()
        names = own_names(card.name, text, self.texts.lexicon.known_words)
        key = (text, names, card.keywords, card.effects, card.plays_as, card.plays_as == "block" and card.color)
        if (reading := self._readings.get(key)) is None:
            reading = self._readings[key] = self._read(card._replace(type=card.plays_as), text, names)
        return reading

    def _learn_tokens(self) -> None:
        """A token may create tokens, even itself. Each round prices one more generation of them."""
        self._knows_tokens = True
        cards = tuple(card._replace(reading=None) for card in self.game.tokens)
        for _ in range(_GENERATIONS):
            self.texts.learn_tokens({fold(card.name): _token_of(card) for card in cards})
            self._readings.clear()
            if any(card.text or card.means for card in cards):
                cards = tuple(read_cards(cards, self))

    def _read(self, card: Card, typed: str, names: tuple[str, ...]) -> Reading:
        customs = [effect for effect in card.effects if effect.kind == CUSTOM and effect.text]
        spelled = self.speller.spelled(typed, card, lambda text: _custom_sentences(text, customs))
        units = _custom_sentences(spelled.text, customs)
        read = self.texts.read(spelled.text, card.type, names, units)
        listed = (name for name in card.keywords if not mechanic_named(name, self.game))
        keywords = tuple(dict.fromkeys((*listed, *read.keywords)))
        printed = (
            [one for ability in read.abilities for one in _with_customs(ability, customs)]
            if units
            else read.abilities
        )
        abilities = self._without_synergy(printed, card)
        asides = [
            aside for aside in read.asides if not self._adds_nothing(aside, keywords, card, names, spelled)
        ]
        unprinted = _unprinted(card.effects, abilities) if card.effects else []
        priced = (
            *abilities,
            *(one for one in unprinted if not _is_drawback(actions_in(one.steps)[0], self.game)),
        )
        return Reading(
            keywords=keywords,
            abilities=priced,
            gaps=spelled.gaps_as_typed([*read.gaps, *asides]),
            named=tuple(read.keywords),
            mechanics=spelled.mechanics,
            names_synergy=len(abilities) < len(printed)
            or any("+" in one.words for one in read.asides if one not in asides),
            unprinted=tuple(unprinted),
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
    abilities = abilities_of(card)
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
        step == Action("boost", target, stats=(synergy.atk, synergy.defense))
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
        return node._replace(number=None, points=effect.points, name=effect.text, said=Said(effect.text or ""))

    kept, own = [], []
    for step in ability.steps:
        first, *others = actions_in([step])
        effect = customs[first.number] if first.kind == CUSTOM and isinstance(first.number, int) else None
        if ability.kind == "spell" and effect and not others and (effect.when or effect.cost is not None):
            listed = listed_ability(effect)._replace(is_listed=False)
            outer = listed.steps[0]
            own.append(
                listed._replace(steps=(outer._replace(steps=(step,)) if isinstance(outer, May) else step,))
            )
        else:
            kept.append(step)
    return [rebuilt(one, priced) for one in (ability._replace(steps=tuple(kept)), *own) if one.steps]


def _unprinted(effects: tuple[Effect, ...], printed: list[Ability]) -> list[Ability]:
    kinds = Counter(
        (action.kind, action.points)
        for ability in printed
        for action in (*actions_in(ability.steps), *_custom_payments(ability))
    )
    unprinted = []
    for effect in effects:
        kinds[effect.kind, effect.points] -= 1
        if kinds[effect.kind, effect.points] < 0:
            unprinted.append(listed_ability(effect))
    return unprinted


def _custom_payments(ability: Ability) -> list[Action]:
    return [action for action in payments_in(ability) if action.kind == CUSTOM]


def _is_drawback(action: Action, game: Game) -> bool:
    known = game.effects.get(action.kind)
    return any(price < 0 for price in (known.prices if known else [action.points or 0]))
