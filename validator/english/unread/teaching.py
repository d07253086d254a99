"""What to add to a game file so that unread words are read."""

import json
import re
from typing import TYPE_CHECKING

from validator.english.unread.drafting import mechanic_entry, misused_mechanic
from validator.english.unread.slips import respelled
from validator.english.words import stems_of
from validator.model.card import CUSTOM
from validator.model.game import Game
from validator.model.reading import Gap
from validator.text.names import closest, slug
from validator.text.wording import quote

if TYPE_CHECKING:
    from validator.english.book.lexicon import Lexicon
    from validator.english.cards import CardTexts

_ENTRIES = {
    "keyword": ("keywords", "points: PRICE"),
    "effect": ("effects", "points: PRICE"),
    "trigger": ("triggers", "times: MULTIPLIER"),
    "modifier": ("modifiers", "times: MULTIPLIER"),
}
_FILLER = frozenset(stems_of("a the of to when whenever if while this is you your s amount target"))
# Other games' words for things that have a standard name here.
_BORROWED = {**dict.fromkeys(("minion", "follower"), "creature"), "hero": "player"}
_LONGEST_PHRASE = 200
_HINTS = {
    "reminder": "if it is a reminder, make it the text of its keyword or mechanic in game.yaml;"
    " if not, drop the brackets",
    "flavor": "this italic last line is no rules text; if it is flavor, move it to the card's flavor",
}


def _borrowed_word(gap: Gap, reader: "CardTexts") -> str | None:
    words = (word.removesuffix("s") for word in re.findall("[a-z]+", gap.words.lower()))
    return next(
        (word for word in words if word in _BORROWED and word not in reader.game.language.synonyms), None
    )


def lines_to_add(gap: Gap, reader: "CardTexts", is_shared: bool = False) -> list[str]:
    """With words in capitals where the designer has to decide. Some gaps can only be reworded.

    `is_shared` says that several cards have these words.
    """
    if misused_mechanic(gap, reader.game):
        return []
    if word := _borrowed_word(gap, reader):
        return ["synonyms:", f"  {word}: {_BORROWED[word]}"]
    if entry := mechanic_entry(gap, reader, is_shared):
        return ["mechanics:", f"  {entry}"]
    if gap.role == "noun":
        word = slug(gap.phrase).replace("-", " ")
        return [
            f"tribes: [{_key(word)}]",
            f"# or, if it is your word for a standard one: synonyms: {{{_key(word)}: creature}}",
        ]
    if gap.role == "reminder":
        return ["keywords:", f"  ITS_KEYWORD: {{text: {_quoted(gap.words.strip('() '))}}}"]
    blanks = re.sub(r"\{(amount|target)\}", "", gap.phrase)
    is_teachable = re.search(r"[^\W\d_]", blanks) and not re.search("[{}]", blanks)
    if gap.role not in _ENTRIES or len(gap.phrase) > _LONGEST_PHRASE or not is_teachable:
        return []
    section, price = _ENTRIES[gap.role]
    fields = [price.replace("points", "per_amount") if "{amount}" in gap.phrase else price]
    if "{target}" in gap.phrase:
        fields.append("harms: TRUE_OR_FALSE")
    if gap.role != "keyword":
        fields.append(f"says: [{_quoted(gap.phrase)}]")
    elif gap.reminder:
        fields.append(f"text: {_quoted(gap.reminder)}")
    return [f"{section}:", f"  {_key(_entry_name(gap, reader.game))}: {{{', '.join(fields)}}}"]


def _entry_name(gap: Gap, game: Game) -> str:
    """A keyword's is its words, since a card's list may have it. No other may be one that the game has."""
    if gap.role == "keyword":
        return gap.phrase
    words = slug(gap.phrase).split("-")
    name = "_".join([word for word in words if stems_of(word)[0] not in _FILLER][:3] or words[:3]) or "own"
    is_taken = name in (*game.effects, *game.triggers, *game.modifiers, CUSTOM)
    return f"{name}_own" if is_taken else name


def _key(name: str) -> str:
    return name if re.fullmatch(r"\w[\w -]*", name) and name != "null" else _quoted(name)


def _quoted(words: str) -> str:
    return json.dumps(words, ensure_ascii=False)


def gap_hint(gap: Gap, reader: "CardTexts", has_means: bool = False, guesses_slip: bool = True) -> str:
    """An invented price comes last."""
    if gap.hint:
        return f"{gap.hint}; or sign the card as it is with cardlint review"
    if gap.role in _HINTS:
        return _HINTS[gap.role]
    if misuse := misused_mechanic(gap, reader.game):
        return misuse
    lines = lines_to_add(gap, reader)
    entry = (
        lines[0]
        if lines[:1] and lines[0].startswith("tribes")
        else lines and f"{lines[0]} {{{lines[1].strip()}}}"
    )
    say = "" if has_means else " say the whole text in plain words under the card's means,"
    sign = "or sign the card as it is with cardlint review"
    if lines and (lines[0] in ("mechanics:", "synonyms:") or gap.role == "noun"):
        hint = f"reword it, {sign}, or add to game.yaml: {entry}"
    elif gap.role == "keyword":
        hint = f"reword it, say what it means under mechanics in game.yaml, {sign}"
        hint += f"; failing that, price it: {entry}"
    elif lines:
        hint = f"reword it,{say} {sign}; failing that, price it in game.yaml: {entry}"
    else:
        hint = f"reword it in short sentences that name what each one affects,{say} {sign}"
    slip = guesses_slip and likely_slip(gap, reader.texts.lexicon)
    return f"did you mean {quote(slip)}? If not, {hint}" if slip else hint


def likely_slip(gap: Gap, lexicon: "Lexicon") -> str | None:
    if gap.role == "mechanic":
        return closest(gap.phrase.removesuffix(" {amount}"), tuple(lexicon.game.mechanics))
    return next(
        filter(None, (respelled(word.lower(), lexicon) for word in re.findall(r"\w+", gap.words))), None
    )
