"""Reading a whole text: its asides, its sentences and its lines."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from validator.english.book.lexicon import Lexicon
from validator.english.meaning.assembly import Assembly
from validator.english.meaning.statements import Statement, statements
from validator.english.parsing.blanks import FILLERS
from validator.english.parsing.scan import Scan, Unreadable
from validator.english.parsing.sentences import Endings, parse
from validator.english.unread.salvage import Salvage, salvage, whole_gap
from validator.english.words import is_named
from validator.model.ability import Ability, Gap
from validator.model.game import Game

_ASIDE = re.compile(r"\((?=[^()]*[^\W\d_]{2})[^()]*\)")
_SENTENCE = re.compile(
    r"""(?:[^.!"“]++|["“][^"“”]*+["”](?<![.!]["”])|\.(?=\d)(?<=\d\.)|["“](?![^"“”]*+["”]))*+(?:["“][^"“”]*+["”])?"""
)


class Text(NamedTuple):
    keywords: list[str]
    abilities: list[Ability]
    gaps: list[Gap]
    asides: list[Gap]  # parentheses, which only the card as a whole can excuse


class TextReader:
    """Reads the texts of one game. Cards share sentences, so each is parsed once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.lexicon = Lexicon(game)
        self._sentences: dict[tuple[str, tuple[str, ...]], Salvage] = {}
        self._endings: Endings = {}

    def read(self, text: str, names: tuple[str, ...] = ()) -> Text:
        """`names` are the card's own, as far as the text uses them."""
        outline = self._outline(text, names)
        asides = []
        for found in _ASIDE.finditer(outline) if "(" in outline else ():
            start, end = found.span()
            asides.append(whole_gap(text[start:end], "reminder")._replace(start=start))
            text, outline = (one[:start] + " " * (end - start) + one[end:] for one in (text, outline))
        assembly = Assembly(self.game)
        gaps: list[Gap] = []
        unfinished = None
        for start, sentence, (read, unread) in self._read_sentences(text, outline, names):
            starts_line = "\n" in text[len(text[:start].rstrip()) : start] if start else True
            if unread:
                assembly.skip_unread()
            for index, statement in enumerate(read):
                try:
                    assembly.add(_without_credit(statement) if unread else statement, starts_line or index > 0)
                except Unreadable:
                    unread = unread or [whole_gap(sentence)]
            if unread:
                assembly.skip_unread()
                gaps += [gap._replace(start=start + gap.start) for gap in unread]
            if not assembly.is_unfinished or unread:
                unfinished = None
            elif unfinished and any(statement.triggers for statement in read):
                gaps.append(unfinished)
            elif unfinished is None:
                unfinished = whole_gap(sentence)._replace(start=start)
        keywords, abilities = assembly.finish()
        return Text(keywords, abilities, [*gaps, unfinished] if unfinished else gaps, asides)

    def _outline(self, text: str, names: tuple[str, ...]) -> str:
        """The text with the periods and brackets of names and of the game's own phrases hidden."""
        patterns = [re.compile(re.escape(name), re.IGNORECASE) for name in names if re.search("[.!(]", name)]
        for pattern in (*patterns, *self.lexicon.unsplit):
            text = pattern.sub(lambda found: "x" * len(found[0]), text)
        return text

    def _read_sentences(
        self, text: str, outline: str, names: tuple[str, ...]
    ) -> Iterator[tuple[int, str, Salvage]]:
        for found in _SENTENCE.finditer(outline):
            if not (whole := text[found.start() : found.end()]).strip():
                continue
            # A line break ends an ability, unless the lines make sense only together.
            lines = [(found.start() + line.start(), line[0].rstrip()) for line in re.finditer(r"\S.*", whole)]
            results = [(start, line, self._sentence(line, names)) for start, line in lines]
            if lines[1:] and any(result.gaps for _, _, result in results):
                joined = self._sentence(whole.strip(), names)
                if not joined.gaps or all(line[0].islower() for _, line in lines[1:]):
                    results = [(lines[0][0], whole.strip(), joined)]
            yield from results

    def _sentence(self, sentence: str, names: tuple[str, ...]) -> Salvage:
        names = names and tuple(name for name in names if is_named(name, sentence))
        if (known := self._sentences.get((sentence, names))) is None:
            known = self._sentences[sentence, names] = self._parse(sentence, names)
        return known

    def _parse(self, sentence: str, names: tuple[str, ...]) -> Salvage:
        scan = Scan(sentence, self.lexicon, FILLERS, names)
        try:
            if (parts := parse(scan, 0, scan.end, None if names else self._endings)) is not None:
                return Salvage(statements(parts), [])
            return salvage(scan) if scan.end else Salvage([], [])
        except Unreadable:
            return Salvage([], [whole_gap(scan.text)])


def _without_credit(statement: Statement) -> Statement:
    """The unread words may undo a drawback, so it earns nothing, as if it were optional."""
    links = [
        link._replace(action=link.action and link.action._replace(optional=True)) for link in statement.links
    ]
    return statement._replace(links=tuple(links))
