"""What to add to a game file so that unread words are read."""

import json
import re
from functools import lru_cache
from typing import TYPE_CHECKING

from validator.english.parsing.values import starts_amount
from validator.english.words import stems_of
from validator.model.reading import Gap
from validator.text.names import slug
from validator.text.wording import quote

if TYPE_CHECKING:
    from validator.english.book.lexicon import Lexicon

_ENTRIES = {
    "keyword": ("keywords", "points: PRICE"),
    "effect": ("effects", "points: PRICE"),
    "trigger": ("triggers", "times: MULTIPLIER"),
    "modifier": ("modifiers", "times: MULTIPLIER"),
}
_FILLER = frozenset(
    [
        "a",
        "an",
        "the",
        "of",
        "to",
        "when",
        "whenever",
        "if",
        "while",
        "this",
        "is",
        "you",
        "your",
        "s",
        "amount",
        "target",
    ]
)


def lines_to_add(gap: Gap) -> list[str]:
    """With words in capitals where the designer has to decide. Some gaps can only be reworded."""
    phrase = json.dumps(gap.phrase, ensure_ascii=False)
    if gap.role == "noun":
        word = slug(gap.phrase).replace("-", " ")
        return [
            f"tribes: [{word}]",
            f"# or, if it is your word for a standard one: synonyms: {{{word}: creature}}",
        ]
    if gap.role == "reminder":
        return [
            "keywords:",
            f"  ITS_KEYWORD: {{text: {json.dumps(gap.words.strip('() '), ensure_ascii=False)}}}",
        ]
    if gap.role not in _ENTRIES or len(gap.phrase) > 200:
        return []
    section, price = _ENTRIES[gap.role]
    words = slug(gap.phrase).split("-")
    name = "_".join([word for word in words if word not in _FILLER][:3] or words[:3])
    if gap.role == "keyword":  # as it is, since a card's list may have it
        name = gap.phrase if re.fullmatch(r"\w[\w -]*", gap.phrase) else phrase
    fields = [price.replace("points", "per_amount") if "{amount}" in gap.phrase else price]
    if "{target}" in gap.phrase:
        fields.append("harms: TRUE_OR_FALSE")
    if gap.role != "keyword":
        fields.append(f"says: [{phrase}]")
    return [f"{section}:", f"  {name}: {{{', '.join(fields)}}}"]


def gap_hint(gap: Gap, lexicon: "Lexicon") -> str:
    if gap.role == "reminder":
        return (
            "if it is a keyword's reminder, make it that keyword's text in game.yaml; if not, drop the brackets"
        )
    if not (lines := lines_to_add(gap)):
        return "reword it in short sentences that name what each one affects, or price it as a custom effect"
    entry = lines[0] if gap.role == "noun" else f"{lines[0]} {{{lines[1].strip()}}}"
    teach = f"reword it, or add to game.yaml: {entry}"
    if slip := likely_slip(gap, lexicon):
        return f"did you mean {quote(slip)}? If not, {teach}"
    return teach


def likely_slip(gap: Gap, lexicon: "Lexicon") -> str | None:
    unknown = [word for word in stems_of(gap.words) if word.isalpha() and word not in lexicon.known_words]
    unknown = [word for word in unknown if not starts_amount(word)]
    return _nearest(unknown[0], lexicon.known_words) if len(unknown) == 1 else None


@lru_cache(maxsize=1024)
def _nearest(word: str, known: frozenset[str]) -> str | None:
    from difflib import get_close_matches  # a clean run has no use for it

    alike = sorted(
        other for other in known if len(other) > 3 and other[0] == word[0] and abs(len(other) - len(word)) <= 2
    )
    return next(iter(get_close_matches(word, alike, n=1, cutoff=0.8)), None)
