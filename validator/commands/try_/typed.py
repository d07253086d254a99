"""What the live prompt knows of a line as it is typed."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from validator.commands.try_.bench import STATS, Bench, Idea
from validator.commands.try_.pages import facts, verdict
from validator.commands.vocabulary import known_in
from validator.english.costs import parse_cost
from validator.model.errors import BadValue, CardlintError
from validator.pricing.free_uses import WAYS
from validator.pricing.scoring import budget_verdict, score_card
from validator.text.names import fold
from validator.text.wording import listing, number, quote

HELP = "Type a cost, stats and text, as in: 1R + 1 any 3/2 When this enters, deal 2 damage."
_LONGEST_COST = 9  # words
_MOST_COMPLETIONS = 12


class Glance(NamedTuple):
    mood: str  # "ok", "warning" or "error"; empty if there is no verdict
    lines: tuple[str, ...]
    unread: tuple[tuple[int, int], ...] = ()  # where in the line


class Typing:
    def __init__(self, bench: Bench, usual: Idea) -> None:
        """`usual` has what a line does not say."""
        self.bench = bench
        self.usual = usual
        self._last = ("", Glance("", (HELP,)))

    def idea(self, line: str) -> Idea:
        """A type, a color, a cost and stats may come before the text, in any order."""
        given: dict[str, str] = {}
        rest = line.lstrip()
        while part := self._first_part(rest, given):
            given[part[0]], rest = part[1], rest[len(part[1]) :].lstrip(" |")
        return self.usual._replace(text=rest, **given)

    def _first_part(self, rest: str, given: dict[str, str]) -> tuple[str, str] | None:
        words = list(re.finditer(r"[^\s|]+", rest))[:_LONGEST_COST]
        if not words:
            return None
        first, following = words[0][0], words[1][0] if words[1:] else ""
        is_a_block = "cost" in given and self.bench.types.get(fold(given.get("type", ""))) == "block"
        if ("/" in first or is_a_block) and "stats" not in given and STATS.fullmatch(first):
            return "stats", first
        # "Red Creatures get…" and "Creature dies" are text.
        is_label = first.islower() or not following[:1].isalpha()
        for field, names in (("type", self.bench.types), ("color", self.bench.game.color_names)):
            if is_label and field not in given and fold(first) in names:
                return field, first
        for word in reversed(words) if "cost" not in given else ():
            if re.match(r"[A-Z][a-z]+ +(?i:creature|spell|trap|block|card|source)", rest[word.start() :]):
                continue  # "2 Red Creatures get…"
            with suppress(BadValue):
                parse_cost(rest[: word.end()], self.bench.game)
                return "cost", rest[: word.end()]
        if "cost" not in given and re.fullmatch("[0-9]+[A-Z]+", first):
            return "cost", first  # to be told what is wrong with it
        return None

    def glance(self, line: str) -> Glance:
        if line != self._last[0]:
            try:
                self._last = line, self._glance(line) if line.strip() else Glance("", (HELP,))
            except CardlintError as error:
                self._last = line, Glance("error", (error.message, error.hint))
        return self._last[1]

    def _glance(self, line: str) -> Glance:
        idea, game = self.idea(line), self.bench.game
        card = self.bench.card(self.bench.fields(idea))
        start, has_cost = len(line) - len(idea.text), idea.cost is not None
        unread = tuple((start + gap.start, start + gap.start + len(gap.words)) for gap in card.gaps)
        if (score := score_card(card, game)) is None:
            return Glance("error", ("One of its abilities has no price in this game.",), unread)
        terms = " + ".join(f"{term.label} {number(term.points)}" for term in score.spent_terms)
        lines = [verdict(score, game, has_cost), f"{facts(card, has_cost)}: {terms or 'nothing yet'}"]
        lines += [
            f"Too much works {WAYS[use.way]}, where its cost is never paid."
            for use in score.free_uses
            if use.excess > 0
        ]
        if card.gaps:
            lines.append(f"Unread: {listing(quote(gap.words) for gap in card.gaps)}")
        name = budget_verdict(score, game) if has_cost else ""
        if name == "overstatted" or score.is_too_free:
            return Glance("error", tuple(lines), unread)
        mood = "warning" if card.gaps or name not in ("ok", "") else name
        return Glance(mood, tuple(lines), unread)

    @cached_property
    def phrases(self) -> list[str]:
        examples = (
            one for row in known_in(self.bench.game) for one in _examples(row.section, row.name, row.examples)
        )
        return list(dict.fromkeys(one.partition(" (")[0].rstrip(".") for one in examples if "{" not in one))

    def completions(self, before: str) -> list[tuple[int, str]]:
        """Phrases that go on from the end of the text, each with how much of it is typed."""
        text, found = self.idea(before).text, []
        for word in list(re.finditer(r"\S+", text))[-6:]:
            typed = text[word.start() :]
            for phrase in self.phrases if len(typed) > 1 else ():
                if phrase.lower().startswith(typed.lower()) and len(phrase) > len(typed):
                    found.append((len(typed), typed + phrase[len(typed) :]))
        return found[:_MOST_COMPLETIONS]

    def warm_up(self) -> None:
        """The grammar unfolds as it is used, which would slow the first keys."""
        for phrase in self.phrases:
            self.glance(f"2 2/2 {phrase}")


def _examples(section: str, name: str, examples: list[str]) -> Iterator[str]:
    yield from [name.replace("_", " ").title()] if section in ("mechanics", "synonyms", "tribes") else examples
