"""A game's mechanics, spelled out where a text names them."""

import re
from collections.abc import Callable
from typing import NamedTuple

from validator.english.shorthand.rewriting import Edit
from validator.english.shorthand.styling import plain
from validator.english.words import BULLETS, NUMBER_WORDS, literal_pattern, stems_of
from validator.model.game import EFFECT, Game, Mechanic

DASH = r"[ \t]*(?:[—―:]|--|[–−](?![0-9X])|-(?=\s)|(?<=\s)-(?![0-9X])|-(?=(?-i:[A-Z][a-z])))[ \t]*"
PARENTHESIS = re.compile(r"\([^()]*\)")
_COST = r"[0-9]{1,2}(?-i:[A-Z])\b(?: ?\+ ?[0-9]{1,2}(?: any)?)?|[0-9]{1,2} any\b|(?:\{\w{1,2}\}){2,9}"
_NUMBER = rf"[0-9]{{1,4}}\b|(?:{'|'.join(NUMBER_WORDS)})\b"
_AMOUNT = rf"(?:[ :]*[({{\[]?(?P<amount>{_COST}|{_NUMBER})[)}}\]]?)"
_SENTENCE = re.compile(r"""(?:["“][^"“”\n]*["”](?<![.!]["”])|[^.!\n"“(]|\(\w{1,2}\))*(?:["“][^"“”\n]*["”])?""")
_STARTS_ABILITY = re.compile(rf"""(?:^|[\n.!)"“{BULLETS}]|^[*-]|\n[*-])[ \t]*$""")
_STARTS_CLAUSE = re.compile(r"(?i)(?:[,:;—–]|\b(?:and|then|may|or))\s*$")
_IS_GIVEN = re.compile(r"(?i)\b(?:gains?|gets?|gives?|grants?|has|have|tokens? with)\b[^.!\n:]*$")
_HAS_OBJECT = re.compile(
    r"[ \t]+(?!(?:and|then|or|if|unless|for|twice|when|whenever|at|instead|to|this turn|until)\b)[a-z0-9]"
)
_ENDS_NAME = re.compile(r"[ \t]*(?:[.!,;\n(]|$|and\b|(?-i:[A-Z]))")


class Use(NamedTuple):
    name: str
    edits: list[Edit]
    reminders: set[tuple[str, ...]]  # as `_gist` has them


class Mechanics:
    def __init__(self, game: Game, is_action: Callable[[Mechanic], bool]) -> None:
        """An action, such as "Scry 2", can be one clause of a sentence. Any other is an ability of its own."""
        self.game = game
        self.is_action = is_action
        self._names = {
            name: re.compile(_name_pattern(name) + _AMOUNT * game.mechanics[name].has_amount)
            for name in sorted(game.mechanics, key=len, reverse=True)
        }
        names = "|".join(_name_pattern(name).removeprefix("(?i)") for name in (*game.keywords, *game.mechanics))
        self._in_list = re.compile(rf"(?i)(?:^|[\n.!)])(?:[ \t]*(?:{names})[ \d]*(?:[,;]|and\b|&)?)+[ \t]*$")

    def spelled(self, text: str) -> tuple[list[Edit], list[str]]:
        """The edits that spell them out and drop their reminders, and the names of those that are used."""
        asides = [found for found in PARENTHESIS.finditer(text) if len(found[0]) > 6]
        uses = [
            use
            for name, pattern in self._names.items()
            for found in pattern.finditer(text)
            if not any(aside.start() < found.start() < aside.end() for aside in asides)
            and (use := self._use(name, found, text))
        ]
        known = {gist for use in uses for gist in use.reminders}
        edits = [Edit(*aside.span(), " ") for aside in asides if _gist(aside[0]) in known]
        return [*edits, *(edit for use in uses for edit in use.edits)], [use.name for use in uses]

    def _use(self, name: str, found: re.Match[str], text: str) -> Use | None:
        mechanic = self.game.mechanics[name]
        amount = found["amount"] if mechanic.has_amount else ""
        means = filled(mechanic.means, amount).strip().rstrip(".")
        wordings = (filled(mechanic.text, amount), means.replace(EFFECT, "do this"))
        reminders = {_gist(lead + words) for words in wordings if words for lead in ("", f"{found[0]} ")}
        place = _ability_word if mechanic.has_effect else self._keyword
        edits = place(mechanic, means, found, text, reminders)
        return Use(name, edits, reminders) if edits else None

    def _keyword(
        self, mechanic: Mechanic, means: str, found: re.Match[str], text: str, reminders: set[tuple[str, ...]]
    ) -> list[Edit]:
        start, end = found.span()
        before = text[max(0, start - 200) : start]
        if (dash := re.compile(rf"{DASH}|\. *").match(text, end)) and (
            rest := _SENTENCE.match(text, dash.end())
        ):
            end = rest.end() if _gist(rest[0]) in reminders else end
        is_alone = _STARTS_ABILITY.search(before) or self._in_list.search(before)
        # With an object, as in "Freeze a Creature", the word is left to the grammar.
        if self.is_action(mechanic) and _HAS_OBJECT.match(text, end):
            return []
        if self.is_action(mechanic) and (is_alone or _STARTS_CLAUSE.search(before)):
            return [Edit(start, end, means if is_alone else means[0].lower() + means[1:])]
        if is_alone and _ENDS_NAME.match(text, end):
            joiner = re.compile(r"[ \t]*(?:[,;]|and\b)?").match(text, end)
            start -= len(before) - len(re.sub(r"(?:[,;]|\band|&)[ \t]*$", "", before))
            return [Edit(start, joiner.end() if joiner else end, f"\n{means}.\n")]
        is_filter = re.search(r"(?i)(?<!token )(?<!tokens )\bwith(?:out)? $|\bif\b[^,.]*$", before)
        return [Edit(start, end, f"“{means}”")] if _IS_GIVEN.search(before) and not is_filter else []


def _ability_word(
    mechanic: Mechanic, means: str, found: re.Match[str], text: str, reminders: set[tuple[str, ...]]
) -> list[Edit]:
    """Its effect is the sentence after it. The sentences after that go on as they would after any other."""
    dash = re.compile(rf"(?:[ \t]*\([^()]{{5,}}\))?{DASH}\s*").match(text, found.end())
    effect = dash and _SENTENCE.match(text, dash.end())
    if not (dash and effect and effect[0].strip()):
        return []
    lead, _, tail = means.partition(EFFECT)
    before = text[max(0, found.start() - 200) : found.start()]
    # A condition may go on with the ability before it, as in "Draw a card. Tide — Draw two instead."
    line = "" if _STARTS_ABILITY.search(before) or _STARTS_CLAUSE.search(before) else "\n"
    end = effect.start() + len(effect[0].rstrip())
    aside = PARENTHESIS.search(dash[0])
    kept = f" {aside[0]} " if aside and _gist(aside[0]) not in reminders else ""
    head = Edit(found.start(), dash.end(), line + kept + lead)
    return [head, Edit(end, end, tail)] if tail else [head]


def filled(words: str, amount: str) -> str:
    amount = str(NUMBER_WORDS.get(amount.lower(), amount))
    return plain(words).replace("{amount}", amount).replace("{s}", "" if amount == "1" else "s")


def _name_pattern(name: str) -> str:
    return literal_pattern(name.replace("_", " ").replace("-", " "))


def _gist(words: str) -> tuple[str, ...]:
    """What two printings of a reminder share."""
    stems = (str(NUMBER_WORDS.get(stem, 1 if stem == "a" else stem)) for stem in stems_of(words))
    return tuple(stem for stem in stems if stem.isalnum() or stem in "+-")
