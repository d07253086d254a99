"""The one test of every excuse: is the card no stronger now than then?

It is no stronger if only what does not play has changed, or if it is plainly weaker. Whatever else has
changed counts as stronger, so this never rests on a price alone.
"""

import re
from decimal import Decimal
from typing import NamedTuple

from validator.english.printed import effect_text, words_of
from validator.english.shorthand.styling import plain
from validator.model.card import Card
from validator.model.game import Definition, Game, Mechanic
from validator.model.score import Score
from validator.pricing.bodies import ZERO
from validator.pricing.lesser import is_lesser
from validator.pricing.own_words import Word, own_words, sections_of
from validator.pricing.problems import unpriced_abilities
from validator.pricing.scoring import score_card
from validator.text.wording import clip, listing, quote


class Version(NamedTuple):
    """A card, and the game whose words it was read in."""

    card: Card
    game: Game


def how_stronger(then: Version, now: Version, field: str = "") -> str:
    """What it was, as in "cost was 1R + 6 any". Empty if it is no stronger.

    `field` is that of the finding in question. Flavor plays only where it was found to be an ability.
    """
    names = (then.card.name, now.card.name)
    if field == "flavor" and words_of(then.card.flavor, *names) != words_of(now.card.flavor, *names):
        return f"flavor was {quote(then.card.flavor or '')}"
    changed = _changed_words(then, now.game)
    if was := _body(then.card, now.card) or _own_words(changed, then, now):
        return was
    old, new = then.card, now.card
    if _is_printed_alike(old, new) and not changed:  # it plays as it did, however it is read today
        old = old._replace(reading=new.reading)
    elif was := _keywords(old, new, now.game) or _text(then, now, changed):
        return was
    return _by_price(old, new, now.game)


def _body(old: Card, new: Card) -> str:
    if (old.type, old.own_type) != (new.type, new.own_type):
        return f"type was {old.type if old.own_type == new.own_type else old.type_name}"
    if old.color != new.color:
        return f"color was {old.color}"
    if not new.cost.is_at_least(old.cost):
        return f"cost was {old.cost}"
    stats = (("ATK", old.atk or 0, new.atk or 0), ("DEF", old.defense or 0, new.defense or 0))
    return listing(f"{name} was {before}" for name, before, after in stats if after > before)


def _keywords(old: Card, new: Card, game: Game) -> str:
    """It may lose a benefit, or gain a drawback."""

    def prices(name: str) -> list[Decimal]:
        return game.keywords[name].prices if name in game.keywords else []

    for name in new.all_keywords:
        is_drawback = any(prices(name)) and max(prices(name)) <= 0
        if name not in old.all_keywords and not is_drawback:
            return f"it did not have {name}"
    for name in old.all_keywords:
        if name not in new.all_keywords and min(prices(name), default=-1) < 0:
            return f"it had {name}"
    return ""


def _changed_words(then: Version, game: Game) -> list[Word]:
    before, after = sections_of(then.game), sections_of(game)
    return [
        word
        for word in own_words(*then)
        if _meaning(before[word.section][word.name]) != _meaning(after[word.section].get(word.name))
    ]


def _meaning(entry: object) -> object:
    """Without what does not play, such as a mechanic's reminder or a token's art."""
    if isinstance(entry, Card):
        return entry.color, entry.atk, entry.defense, _says(entry)
    if isinstance(entry, Definition):
        return entry._replace(colors=None, types=None, text=" ".join(words_of(entry.text)))
    return words_of(entry.means) if isinstance(entry, Mechanic) else entry


def _own_words(changed: list[Word], then: Version, now: Version) -> str:
    """What a mechanic, a synonym or a token's stats come to is in the card's tree, if that is whole."""
    before, after = sections_of(then.game), sections_of(now.game)
    for section, name in changed:
        old, new = before[section][name], after[section].get(name)
        if isinstance(old, Definition) and isinstance(new, Definition):
            is_harmless = _is_no_dearer(old, new)
        elif isinstance(old, Decimal) and isinstance(new, Decimal):
            is_harmless = new <= old
        elif isinstance(old, Card) and isinstance(new, Card) and _says(old) != _says(new):
            is_harmless = False
        else:
            is_harmless = new is not None and not (then.card.gaps or now.card.gaps)
        if not is_harmless:
            return _word_was(Word(section, name))
    return ""


def _word_was(word: Word) -> str:
    return f"the {word.section.removesuffix('s')} {word.name} was not as it is now"


def _is_no_dearer(old: Definition, new: Definition) -> bool:
    """Its price is all that is known of how strong it is."""
    is_alike = (words_of(old.text), old.harms) == (words_of(new.text), new.harms)
    prices = [
        (getattr(old, key) or ZERO, getattr(new, key) or ZERO)
        for key in ("points", "per_atk", "per_def", "per_amount", "times", "energy")
    ]
    prices += zip(old.by_amount or (), new.by_amount or (), strict=False)
    return is_alike and all(after <= before for before, after in prices)


def _says(card: Card, *names: str) -> object:
    """A line break ends an ability, so it counts."""
    lines = [words_of(line, *names) for line in plain(card.text or card.means or "").splitlines()]
    effects = [(one._replace(text=None), words_of(one.text, *names)) for one in card.effects]
    return [line for line in lines if line], sorted(card.keywords), effects


def _is_printed_alike(old: Card, new: Card) -> bool:
    return _says(old, old.name, new.name) == _says(new, old.name, new.name)


def _text(then: Version, now: Version, changed: list[Word]) -> str:
    old, new, game = then.card, now.card, now.game
    names = (old.name, new.name)
    is_reworded = words_of(old.text, *names) != words_of(new.text, *names)
    has_unread_edit = _unread(old, names) != _unread(new, names) or (is_reworded and (old.means or new.means))
    if not has_unread_edit:
        if old.abilities == new.abilities:
            return ""
        is_priced = not any(unpriced_abilities(old, game)) and not any(unpriced_abilities(new, game))
        if is_priced and is_lesser(old, new, game):
            return ""
    if _is_printed_alike(old, new):
        return _word_was(changed[0])
    text = old.text or old.means or " ".join(effect_text(effect, then.game) for effect in old.effects)
    shown = clip(" ".join(plain(text).split()), 200)
    return f'text was "{shown}"' if shown else "it had no text"


def _unread(card: Card, names: tuple[str, str]) -> object:
    """The sentences with unread words and, since those may bear on the others, all but the numbers of those."""
    if not card.gaps:
        return None
    text = card.means or card.text or ""
    sentences = [
        words_of(found[0], *names)
        for found in re.finditer(r"[^.\n]+", text)
        if any(gap.start < found.end() and found.start() < gap.start + len(gap.words) for gap in card.gaps)
    ]
    return sentences, [word for word in words_of(text, *names) if not word.isdigit()]


def _by_price(old: Card, new: Card, game: Game) -> str:
    """Dearer or smaller is not always weaker, as with "deal damage equal to its cost"."""
    if (old.cost, old.atk, old.defense) == (new.cost, new.atk, new.defense):
        return ""
    before, after = (score_card(one, game) for one in (old._replace(rarity=new.rarity), new))
    if before is None or after is None or _strength(after) <= _strength(before):
        return ""
    return f"cost was {old.cost}" if old.cost != new.cost else "its stats were larger, and it gains by that"


def _strength(score: Score) -> Decimal:
    return score.delta + sum(max(use.excess, ZERO) for use in score.free_uses)
