"""All the shorthand of a text, spelled out in turn."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import NamedTuple

from validator.english.salvage import whole_gap
from validator.english.shorthand.mechanics import Mechanics, filled
from validator.english.shorthand.rewriting import Edit, Rewritten
from validator.english.shorthand.styling import italic_last_line, styling_edits
from validator.english.shorthand.symbols import symbol_edits, tag_edits
from validator.english.spelling.labels import as_label, label_edits, with_reminders
from validator.english.spelling.reminders import Reminders
from validator.english.texts import TextReader
from validator.english.words import Units
from validator.model.card import Card
from validator.model.game import Mechanic
from validator.model.limits import MAX_SPELLED
from validator.model.reading import Gap


class Spelled(NamedTuple):
    typed: str
    rewritten: Rewritten
    mechanics: tuple[str, ...]
    meanings: tuple[str, ...]  # of those, as they were put in

    @property
    def text(self) -> str:
        return self.rewritten.text

    def gaps_as_typed(self, gaps: list[Gap]) -> tuple[Gap, ...]:
        if not gaps:
            return ()
        gaps = sorted(gaps, key=lambda gap: gap.start)
        flavor = italic_last_line(self.typed)
        if flavor and flavor[0] != "(" and gaps[-1].start >= (start := self.text.rfind(flavor)) >= 0:
            gaps = [
                *(gap for gap in gaps if gap.start < start),
                whole_gap(flavor, "flavor")._replace(start=start),
            ]
        typed = dict.fromkeys(self.rewritten.as_typed(as_label(gap)) for gap in gaps)
        return tuple(with_reminders(list(typed), self.typed))


class Speller:
    def __init__(self, texts: TextReader) -> None:
        self.texts = texts
        self.game = texts.game
        self.reminders = Reminders(self.game)
        self.mechanics = Mechanics(self.game, cache(self._is_action)) if self.game.mechanics else None

    def spelled(self, typed: str, card: Card, custom_sentences: Callable[[str], Units]) -> Spelled:
        """Custom sentences and the game's own phrases are left as they are."""
        lexicon, now = self.texts.lexicon, Rewritten(typed)

        def edited(edits: Iterable[Edit]) -> Rewritten:
            if not (edits := list(edits)):
                return now
            own = (found.span() for pattern in lexicon.verbatim for found in pattern.finditer(now.text))
            return now.edited(edits, [*own, *(unit[:2] for unit in custom_sentences(now.text))])

        now = edited(styling_edits(typed))
        now = edited(self.reminders.edits(now.text, card.keywords))
        now = edited(tag_edits(now.text, self.game))
        names: list[str] = []
        meanings: list[str] = []
        for _ in self.game.mechanics:  # one may be declared by way of another
            edits, used = self.mechanics.spelled(now.text) if self.mechanics else ([], [])
            if (longer := edited(edits)) is now or len(longer.text) > MAX_SPELLED:
                break
            now, names, meanings = longer, names + used, meanings + [edit.new for edit in edits]
        now = edited(symbol_edits(now.text, self.game))
        if re.search("[:—–―−-]", now.text):
            now = edited(label_edits(now.text, card.name, lexicon))
        return Spelled(typed, now, tuple(dict.fromkeys(names)), tuple(dict.fromkeys(meanings)))

    def _is_action(self, mechanic: Mechanic) -> bool:
        abilities = self.texts.read(filled(mechanic.means, "2"), "creature").abilities
        return bool(abilities) and all(ability.kind == "spell" for ability in abilities)
