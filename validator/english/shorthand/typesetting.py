"""What print does with a line of text: symbols are drawn, reminders are italic, and bullets are alike."""

import re
from collections.abc import Iterator
from itertools import pairwise

from validator.english.shorthand.styling import Run
from validator.english.shorthand.symbols import EXHAUST, GENERIC, SYMBOL
from validator.english.words import BULLETS
from validator.model.game import Game
from validator.text.names import fold

_BULLET = re.compile(rf"^\s*(?:[{BULLETS}]|[-*](?=\s))\s*")
_REMINDER = re.compile(r"\((?=[^()]*\s)[^()]*\)")  # "(2)" and "(ready)" belong to their sentence
_MOST_REPEATED = 3  # more pips than this are one symbol, with a number


def typeset(line: list[Run], game: Game) -> list[Run]:
    if line:
        line = [line[0]._replace(text=_BULLET.sub("• ", line[0].text)), *line[1:]]
    return [part for run in _with_reminders(line) for part in _with_symbols(run, game)]


def _with_reminders(line: list[Run]) -> Iterator[Run]:
    spans = [found.span() for found in _REMINDER.finditer("".join(run.text for run in line))]
    start = 0
    for run in line:
        end = start + len(run.text)
        cuts = sorted({start, end, *(cut for span in spans for cut in span if start < cut < end)})
        for first, last in pairwise(cuts):
            is_reminder = any(opens <= first < closes for opens, closes in spans)
            yield run._replace(text=run.text[first - start : last - start], italic=run.italic or is_reminder)
        start = end


def _with_symbols(run: Run, game: Game) -> Iterator[Run]:
    done = 0
    for found in re.finditer(f"{SYMBOL}|[↷⟳]", run.text):
        if symbols := _symbols(found, game):
            if found.start() > done:
                yield run._replace(text=run.text[done : found.start()])
            for index, (symbol, color) in enumerate(symbols):
                yield run._replace(text="" if index else found[0], symbol=symbol, color=color)
            done = found.end()
    if done < len(run.text):
        yield run._replace(text=run.text[done:])


def _symbols(found: re.Match[str], game: Game) -> list[tuple[str, str | None]]:
    if EXHAUST.fullmatch(found[0]):
        return [("exhaust", None)]
    times, name = int(found[1] or 1), fold(found[2])
    letters = {fold(color.letter): own for own, color in game.colors.items()}
    if color := game.color_names.get(name) or letters.get(name):
        letter = game.colors[color].letter
        return [(letter, color)] * times if 0 < times <= _MOST_REPEATED else [(f"{times}{letter}", color)]
    if name in GENERIC:
        return [(str(times), None)]
    return [(name, None)] if name.isdigit() and len(name) < 3 and not found[1] else []
