"""Bold, italics and line breaks, as Markdown and HTML have them, and the stand-ins for a card's name."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from validator.english.shorthand.rewriting import Edit, Rewritten

_TAG = re.compile(r"(?i)<(/?)(b|strong|i|em)>|<br\s*/?>")
# A star with a space after it is a bullet, and one between digits multiplies.
_PAIRED = re.compile(r"(?<![\w*])(\*{1,3}|_{1,2})(?=[^\s*_])(.{1,1000}?)(?<=\S)\1(?![*_])")
_STRUCK = re.compile(r"~~(?=\S)[^~]{1,1000}~~|<(s|del|strike)>.{1,1000}?</\1>", re.IGNORECASE | re.DOTALL)
_OWN_NAME = re.compile(r"(?<![\w~])(?:~|CARDNAME)(?![\w~])")


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    # Of a symbol: what it shows, and its color's name. `text` then has it as it was typed, or nothing.
    symbol: str | None = None
    color: str | None = None


class _Mark(NamedTuple):
    edit: Edit
    bold: int = 0  # 1 where it starts, and -1 where it ends
    italic: int = 0


def styling_edits(text: str) -> list[Edit]:
    return [mark.edit for mark in _marks(text)] if re.search(r"[*_<\\]|~~", text) else []


def plain(text: str) -> str:
    return Rewritten(text).edited(styling_edits(text)).text


def unstruck(text: str) -> str:
    """Without the words that are struck out, or the space after them."""
    return re.sub(f"(?:{_STRUCK.pattern}) ?", "", text, flags=_STRUCK.flags)


def with_name(text: str, name: str) -> str:
    return _OWN_NAME.sub(lambda _: name, text)


def styled_lines(text: str) -> list[list[Run]]:
    lines: list[list[Run]] = [[]]
    bold = italic = done = 0
    for mark in [*sorted(_marks(text)), _Mark(Edit(len(text), len(text)))]:
        for index, words in enumerate((text[done : mark.edit.start] + mark.edit.new).split("\n")):
            if index:
                lines.append([])
            if words:
                lines[-1].append(Run(words, bold > 0, italic > 0))
        bold, italic, done = max(0, bold + mark.bold), max(0, italic + mark.italic), mark.edit.end
    return lines


def italic_last_line(text: str) -> str:
    """As flavor is often typed. It is empty if there is none."""
    lines = [line for line in styled_lines(text) if any(run.text.strip() for run in line)]
    is_italic = bool(lines) and all(run.italic or not re.search(r"\w", run.text) for run in lines[-1])
    return "".join(run.text for run in lines[-1]).strip() if is_italic else ""


def _marks(text: str) -> Iterator[_Mark]:
    for struck in _STRUCK.finditer(text):
        yield _Mark(Edit(*struck.span()))
    text = _STRUCK.sub(lambda struck: " " * len(struck[0]), text)
    for typed in re.finditer(r"\\n", text):  # as spreadsheets have a line break typed
        yield _Mark(Edit(*typed.span(), "\n"))
    for tag in _TAG.finditer(text):
        step, name = -1 if tag[1] else 1, (tag[2] or "").lower()
        edit = Edit(*tag.span(), "" if name else "\n")
        yield _Mark(edit, step if name in ("b", "strong") else 0, step if name in ("i", "em") else 0)
    yield from _paired(text.replace("\\n", "\n\n"), 0)


def _paired(text: str, offset: int) -> Iterator[_Mark]:
    for pair in _PAIRED.finditer(text):
        bold, italic = int(len(pair[1]) > 1), len(pair[1]) % 2
        yield _Mark(Edit(offset + pair.start(), offset + pair.start(2)), bold, italic)
        yield from _paired(pair[2], offset + pair.start(2))
        yield _Mark(Edit(offset + pair.end(2), offset + pair.end()), -bold, -italic)
