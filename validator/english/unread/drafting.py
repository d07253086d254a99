"""Drafting a mechanic's entry for the game file, from the reminder that a card prints."""

import json
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from validator.english.words import NUMBER_WORDS, stems_of
from validator.model.game import EFFECT, Game, Mechanic
from validator.model.reading import Gap

if TYPE_CHECKING:
    from validator.english.cards import CardTexts

_LEAD = re.compile(r"(?i)\b(?:whenever|when|if|while|as long as|at the|during|after|once)\b[^,.;]*")
_THEN_DO_THIS = re.compile(
    r"(?i)(?:,| to) (?:do|apply|get|activate|use|trigger) (?:this|the following)[\w ]*\W*$"
)
_LONGEST_REMINDER = 400


def mechanic_entry(gap: Gap, reader: "CardTexts", is_shared: bool) -> str | None:
    """For a label, and for a keyword if its reminder reads or it has a number."""
    from validator.english.declared import unread_words  # a clean run has no use for these
    from validator.english.spelling.labels import is_numbered_name

    if gap.role not in ("mechanic", "keyword") and not is_numbered_name(gap):
        return None
    name, has_amount, _ = gap.phrase.partition(" {amount}")
    reminder = gap.reminder[:_LONGEST_REMINDER]
    if has_amount:
        typed = gap.words.split()[-1].lower()
        spellings = [typed, *(word for word, value in NUMBER_WORDS.items() if str(value) == typed)]
        reminder = re.sub(rf"(?i)\b(?:{'|'.join(map(re.escape, spellings))})\b", "{amount}", reminder)
    drafts = _ability_words(reminder) if gap.role == "mechanic" else filter(None, [reminder])
    fitting = (one for one in drafts if ("{amount}" in one) == bool(has_amount))
    means = next((one for one in fitting if not unread_words(Mechanic(one), reader)), None)
    if means is None and gap.role != "mechanic" and not (has_amount and (is_shared or reminder)):
        return None
    unknown = "WHAT_IT_MEANS_WITH {amount}" if has_amount else "WHAT_IT_MEANS"
    if gap.role == "mechanic":
        unknown += f", {EFFECT}"
    fields = {"means": means or unknown, "text": reminder}
    given = ", ".join(f"{key}: {json.dumps(text, ensure_ascii=False)}" for key, text in fields.items() if text)
    return f"{name}: {{{given}}}"


def _ability_words(reminder: str) -> Iterator[str]:
    """From "When you discard this, do this", and from "This has the bonus while it is beside a Block"."""
    if _THEN_DO_THIS.search(reminder):
        yield _THEN_DO_THIS.sub(lambda end: f"{',' if end[0][0] == ',' else ' to'} {EFFECT}", reminder)
    leads = [re.sub(r"(?i)^((?:\w+ ){1,3})it\b", r"\1this", lead.strip()) for lead in _LEAD.findall(reminder)]
    if leads:
        words = ", ".join(leads)
        yield f"{words[0].upper()}{words[1:]}, {EFFECT}"


def misused_mechanic(gap: Gap, game: Game) -> str | None:
    """A hint, if the words are those of a declared mechanic that is not written as it was declared."""
    words = [word for word in stems_of(gap.words) if word.isalpha()]
    for name, mechanic in game.mechanics.items():
        stems = stems_of(name.replace("_", " "))
        if words[: len(stems)] == stems:
            shape = f"{name.title()} 2" if mechanic.has_amount else name.title()
            if mechanic.has_effect:
                shape += " — Draw a card."
            return f'write the mechanic {name} as in "{shape}", and check that all it means can be read here'
    return None
