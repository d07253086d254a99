"""Reading a whole text: its asides, its sentences and its lines."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from validator.english.book.lexicon import Lexicon
from validator.english.drafts import Unreadable
from validator.english.meaning.abilities import Finisher
from validator.english.meaning.assembly import Assembly
from validator.english.meaning.remarks import goes_without_saying
from validator.english.meaning.statements import statements
from validator.english.parsing.blanks import FILLERS
from validator.english.parsing.clauses import Clause
from validator.english.parsing.scan import Scan
from validator.english.parsing.sentences import Mark, parse
from validator.english.salvage import Sentence, is_unknown, nothing_read, salvage, whole_gap
from validator.english.words import Units, is_named
from validator.model.ability import (
    COUNTERS,
    THIS,
    Ability,
    Action,
    Filter,
    Quoted,
    Stat,
    Token,
    Trigger,
    Unsure,
)
from validator.model.card import STAYS_IN_PLAY
from validator.model.game import Game
from validator.model.reading import Gap
from validator.model.walk import actions_in, nodes_in

_PLACED = ("adjacent", "diagonal", "around", "row", "column", "line")
_ASIDE = re.compile(r"\((?=[^()]*[^\W\d_]{2})[^()]*\)")
_NAMES_SOMETHING = re.compile(r"(?i)[0-9]|token|counter|named|called")  # which may be any word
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
        self._sentences: dict[tuple[str, tuple[str, ...], Units], Sentence] = {}
        self.lexicon.read_quote = self._quote

    def learn_tokens(self, tokens: dict[str, Token]) -> None:
        self.lexicon.tokens = tokens
        self._sentences.clear()

    def _quote(self, words: str) -> Quoted | None:
        read = self.read(words, "creature")
        is_whole = read.abilities and not (read.gaps or read.asides or read.keywords)
        return Quoted(tuple(read.abilities)) if is_whole else None

    def read(self, text: str, card_type: str, names: tuple[str, ...] = (), units: Units = ()) -> Text:
        """`names` are the card's own, as far as the text uses them. `units` are its custom sentences."""
        outline = self._outline(text, names, units)
        asides = []
        for found in _ASIDE.finditer(outline) if "(" in outline else ():
            start, end = found.span()
            if self._only_qualifies(inside := text[start + 1 : end - 1]):
                text, outline = (f"{one[:start]} {inside} {one[end:]}" for one in (text, outline))
                continue
            asides.append(whole_gap(text[start:end], "reminder")._replace(start=start))
            text, outline = (one[:start] + " " * (end - start) + one[end:] for one in (text, outline))
        assembly = Assembly(self.game, card_type)
        sentences = list(self._read_sentences(text, outline, names, units))
        gaps = list(_assembled(assembly, text, sentences))
        finisher = Finisher(self.game, card_type)
        abilities = finisher.abilities(assembly.drafts, bool(assembly.references.referred))
        gaps = (
            gaps or _idle_steps(abilities, text, card_type) or _untrue_remarks(sentences, abilities, card_type)
        )
        return Text(finisher.keywords, abilities, gaps, asides)

    def is_a_sentence(self, words: str, names: tuple[str, ...]) -> bool:
        """Whether all of it is in the grammar. It is quick for prose, and never works out what is at fault."""
        scan = Scan(words, self.lexicon, FILLERS, names)
        has_new_word = any(is_unknown(scan, place) for place in range(scan.end))
        if has_new_word and not _NAMES_SOMETHING.search(words):
            return False
        with suppress(Unreadable):
            return parse(scan, 0, scan.end) is not None
        return False

    def _only_qualifies(self, aside: str) -> bool:
        """Such as "(once per turn)". One with a verb of its own may be a reminder."""
        scan = Scan(aside.rstrip(".! "), self.lexicon, FILLERS)
        with suppress(Unreadable):
            parts = parse(scan, 0, scan.end) or []
            says_something = any(not isinstance(one, Mark) or one.name == "remark" for one in parts)
            return says_something and not any(isinstance(one, Clause | Trigger) for one in parts)
        return False

    def _outline(self, text: str, names: tuple[str, ...], units: Units) -> str:
        """The text with the periods and brackets of names and of the game's own phrases hidden."""
        for start, end, _ in units:
            text = text[:start] + "x" * (end - start) + text[end:]
        patterns = [re.compile(re.escape(name), re.IGNORECASE) for name in names if re.search("[.!(]", name)]
        for pattern in (*patterns, *self.lexicon.unsplit):
            text = pattern.sub(lambda found: "x" * len(found[0]), text)
        return text

    def _read_sentences(
        self, text: str, outline: str, names: tuple[str, ...], units: Units
    ) -> Iterator[tuple[int, str, Sentence]]:
        def read(start: int, end: int) -> tuple[int, str, Sentence]:
            own = tuple(
                (first - start, last - start, form)
                for first, last, form in units
                if start <= first < last <= end
            )
            return start, text[start:end], self._sentence(text[start:end], names, own)

        for found in _SENTENCE.finditer(outline):
            # A line break ends an ability, unless the lines make sense only together.
            lines = [
                (found.start() + line.start(), found.start() + line.start() + len(line[0].rstrip()))
                for line in re.finditer(r"\S.*", found[0])
            ]
            results = [read(start, end) for start, end in lines]
            if lines[1:] and any(sentence.gaps for _, _, sentence in results):
                joined = read(lines[0][0], lines[-1][1])
                if not joined[2].gaps or all(text[start].islower() for start, _ in lines[1:]):
                    results = [joined]
            yield from results

    def _sentence(self, sentence: str, names: tuple[str, ...], units: Units) -> Sentence:
        names = names and tuple(name for name in names if is_named(name, sentence))
        if (known := self._sentences.get((sentence, names, units))) is None:
            known = self._sentences[sentence, names, units] = _parsed(
                Scan(sentence, self.lexicon, FILLERS, names, units)
            )
        return known


def _parsed(scan: Scan) -> Sentence:
    try:
        if (parts := parse(scan, 0, scan.end)) is not None:
            return Sentence(statements(parts))
        return salvage(scan) if scan.end else Sentence([])
    except Unreadable as error:
        sentence = nothing_read(scan)
        return sentence._replace(gaps=(sentence.gaps[0]._replace(why=error.why, hint=error.hint),))


def _assembled(assembly: Assembly, text: str, sentences: list[tuple[int, str, Sentence]]) -> Iterator[Gap]:
    """Adds the sentences, and gives the words that could not be added."""
    unfinished = None
    end = 0
    for start, words, sentence in sentences:
        starts_line = not end or "\n" in text[end:start]
        end = start + len(words)
        unread = list(sentence.gaps)
        if unread:
            assembly.skip_unread(narrows_last=sentence.narrows_last)
        doubt = Unsure(sentence.narrows) if unread else None
        for index, statement in enumerate(sentence.statements):
            try:
                assembly.add(statement, starts_line or index > 0, doubt)
            except Unreadable as error:
                unread = unread or [whole_gap(words)._replace(why=error.why, hint=error.hint)]
        if unread:
            assembly.skip_unread(narrows_next=sentence.narrows_next)
            yield from (gap._replace(start=start + gap.start) for gap in unread)
        if not assembly.is_unfinished or unread:
            unfinished = None
        elif unfinished and any(statement.triggers for statement in sentence.statements):
            yield unfinished
        elif unfinished is None:
            unfinished = whole_gap(words)._replace(start=start)
    if unfinished:
        yield unfinished


def _untrue_remarks(
    sentences: list[tuple[int, str, Sentence]], abilities: list[Ability], card_type: str
) -> list[Gap]:
    return [
        whole_gap(remark.words)._replace(start=start + max(0, words.find(remark.words)))
        for start, words, sentence in sentences
        for statement in sentence.statements
        for remark in statement.remarks
        if not goes_without_saying(remark.fields["about"], abilities, card_type)
    ]


def _idle_steps(abilities: list[Ability], text: str, card_type: str) -> list[Gap]:
    """A card that is chosen, or a counter that is put on one, and never spoken of again has some unsaid use."""
    actions = [action for ability in abilities for action in actions_in(ability.steps)]
    idle = [one for one in actions if one.kind == "choose" and one.target and not one.label and actions[1:]]
    idle += [one for one in actions if one.kind == "add_counters" and not _is_used(one.name or "", abilities)]
    # "Any Creature that attacks this takes 1 damage" does not happen as this is played.
    at_once = [one for ability in abilities if ability.kind == "spell" for one in actions_in(ability.steps)]
    idle += [
        one
        for one in (at_once if card_type in STAYS_IN_PLAY else ())
        if one.target and Filter("attacks", "is", THIS) in one.target.filters
    ]
    idle += [one for one in actions if card_type == "spell" and _is_about_its_place(one)]
    return [whole_gap(one.said.words)._replace(start=max(0, text.find(one.said.words))) for one in idle]


def _is_about_its_place(action: Action) -> bool:
    """Nothing is adjacent to a spell, or has less ATK than it."""
    return any(
        (isinstance(node, Filter) and node.attribute in _PLACED and node.value == THIS)
        or (isinstance(node, Stat) and node.name in ("atk", "def") and node.of == THIS)
        for node in nodes_in(action)
    )


def _is_used(counter: str, abilities: list[Ability]) -> bool:
    names = (counter, "")
    return any(
        (isinstance(node, Action) and node.kind == "remove_counters" and (node.name or "") in names)
        or (isinstance(node, Stat) and node.name in (f"{counter}_{COUNTERS}", COUNTERS))
        or (isinstance(node, Filter) and node.attribute == "counter" and node.value in names)
        for node in nodes_in(tuple(abilities))
    )
