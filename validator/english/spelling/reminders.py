"""Keywords' reminders, which say nothing that the keyword does not."""

import re
from collections.abc import Collection, Iterator

from validator.english.printed import names_itself, reminder
from validator.english.shorthand.rewriting import Edit
from validator.english.words import literal_pattern
from validator.model.game import Game


class Reminders:
    def __init__(self, game: Game) -> None:
        self._patterns: list[
            tuple[str, re.Pattern[str], re.Pattern[str]]
        ] = []  # of a name, and of its reminder
        for name in game.keywords:
            if not (text := reminder(name, game)):
                continue
            own_name = literal_pattern(name.replace("_", " ").replace("-", " "))
            if names_itself(name, game):
                text = re.sub(rf"{own_name}[\s:.–—-]*", "", text, count=1)
            if words := text.strip("() ."):
                pattern = literal_pattern(words).removeprefix("(?i)")
                either = rf"(?i)\(\s*{pattern}[\s.]*\)|(?P<bare>(?:[:–—-]\s*)?{pattern}(?=\s*(?:[.\n]|$)))"
                self._patterns.append((name, re.compile(own_name), re.compile(either)))

    def edits(self, text: str, listed: Collection[str]) -> Iterator[Edit]:
        """`listed` are the keywords that the card has apart from its text."""
        for name, own_name, pattern in self._patterns:
            named = own_name.search(text)
            for found in pattern.finditer(text) if named or name in listed else ():
                before = text[: found.start()].rstrip(" .")
                follows_name = named is not None and len(before) == named.end()
                # Outside brackets, the same words further on may be an ability of their own.
                if not found["bare"] or follows_name or (not named and not before):
                    yield Edit(*found.span(), " ")
