"""Running the phrase book backward: the first phrase that sets just these fields."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from validator.english.book.notation import FLAGS, PLURAL, Blank, Either, Pattern, Setting, Word
from validator.english.words import stems
from validator.model.ability import YOU, Target

Fields = dict[str, Any]
# A blank's words for a value, or None if it cannot take that. The value is None where the field is not set.
BlankWords = Callable[[str, Any], str | None]

_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do", "was": "were"}
_NOT_VERBS = ("'s", "as", "its", "this", "less")


def worded(patterns: Iterable[Pattern], fields: Fields, blank_words: BlankWords) -> str | None:
    wanted = {field: value for field, value in fields.items() if value not in (None, (), "")}
    for pattern in patterns:
        for words in _ways(pattern, wanted, blank_words, None):
            text = " ".join(filter(None, words)).replace("this 's", "this card 's")
            return text.replace(" 's", "'s").replace(" \bs", "s").replace(" ,", ",")
    return None


def _ways(pattern: Pattern, left: Fields, blank_words: BlankWords, last: Any) -> Iterator[list[str]]:
    """`last` is the value of the blank just before, which a verb or a noun has to agree with."""
    if not pattern:
        if not left:
            yield []
        return
    first, rest = pattern[0], pattern[1:]
    if isinstance(first, Either):
        options = [()] if first.is_noise and first.options[0] == () else first.options
        for option in options:
            yield from _ways(option + rest, left, blank_words, last)
    elif isinstance(first, Setting):
        if (fewer := _after(first, left)) is not None:
            yield from _ways(rest, fewer, blank_words, last)
    elif first == PLURAL:
        yield from (["" if last == 1 else "\bs", *more] for more in _ways(rest, left, blank_words, None))
    elif isinstance(first, Blank):
        value = left.get(first.field)
        if (words := blank_words(first.kind, value)) is not None:
            fewer = {field: one for field, one in left.items() if field != first.field}
            subject = YOU if value is None and first.field else value
            subject = last if isinstance(last, int) and first.kind in ("plus", "minus") else subject
            if first.kind == "counter" and last != 1:
                words += "s"
            yield from ([words, *more] for more in _ways(rest, fewer, blank_words, subject))
    else:
        still = last if isinstance(last, int) or not first.written else None
        still = YOU if first.written == "would" else still
        yield from ([_agreeing(first, last), *more] for more in _ways(rest, left, blank_words, still))


def _after(setting: Setting, left: Fields) -> Fields | None:
    """What is left to say after a setting, or None if it is not wanted."""
    fewer = {field: value for field, value in left.items() if field != setting.field}
    if setting.field != FLAGS:
        return fewer if left.get(setting.field) == setting.value else None
    flags = tuple(flag for flag in left.get(FLAGS, ()) if flag != setting.value)
    if flags == left.get(FLAGS, ()):
        return None
    return fewer | {FLAGS: flags} if flags else fewer


def _agreeing(word: Word, subject: Any) -> str:
    """The phrases are written for "it"."""
    is_plural = isinstance(subject, Target) and (subject.is_several or subject[:2] == YOU[:2])
    if not (is_plural and word.written.endswith("s")) or word.written in _NOT_VERBS:
        return word.written
    return _PLURAL_VERBS.get(word.written) or stems(word.written)[0]
