"""Every line of the phrase book has an example, whose tree was written from the text."""

from functools import cache

import pytest

from tests.english.lines import effects, modifiers, targets, texts, triggers
from tests.english.reading import reader
from tests.english.trees import DRAW, THIS
from validator.english.book.lexicon import Lexicon
from validator.english.book.notation import BadLine
from validator.english.book.standard import SECTIONS, checked_line, standard_phrases
from validator.english.parsing.scan import Scan
from validator.english.texts import TextReader
from validator.english.wording.abilities import ability_words
from validator.model.flat import action_of

GAME = reader().game
# Each text, its card's type, how to find a part of its tree, and that part.
EXAMPLES = [
    *((text, "spell", lambda read: read[0].steps, (action,)) for text, action in effects.ACTIONS.items()),
    *(
        (f"{text}, draw a card.", "creature", lambda read: read[0][1:3], ((DRAW,), (trigger,)))
        for text, trigger in triggers.TRIGGERS.items()
    ),
    *(
        (f"This fights {text}." if target.is_player else f"Choose {text}.", "creature",
         lambda read: read[0].steps,
         (action_of("fight", THIS, other=target) if target.is_player else action_of("choose", target),))
        for text, target in targets.TARGETS.items()
    ),
    *(
        (f"When this enters, a Creature gets +1/+1 {text}.", "creature", lambda read: read[0].steps, (step,))
        for text, step in modifiers.STEPS.items()
    ),
    *((text, "creature", list, abilities) for text, abilities in texts.TEXTS.items()),
]  # fmt: skip
LINES = [
    (section, rank, name)
    for section in SECTIONS
    for rank, name in enumerate((name for name, lines in standard_phrases(section).items() for _ in lines), 1)
]
each_example = pytest.mark.parametrize(
    ("text", "kind", "part", "tree"), EXAMPLES, ids=[one[0] for one in EXAMPLES]
)


def meaning(text, kind, texts=None):
    """None if it is not read whole."""
    read = (texts or reader().texts).read(text, kind, ("Zork",))
    return None if read.gaps else (read.keywords, read.abilities)


@each_example
def test_its_tree(text, kind, part, tree):
    read = reader().texts.read(text, kind, ("Zork",))
    assert not read.gaps
    assert part(read.abilities) == tree


@each_example
def test_worded_and_read_it_is_itself(text, kind, part, tree):
    _, abilities = meaning(text, kind)
    assert meaning("\n".join(ability_words(one, GAME) for one in abilities), kind)[1] == abilities


@cache
def lines_matched(text, kind):
    """Those that match any of its words, with the words, whether or not that reading wins."""
    matched, follow = set(), Scan.follow

    def noted(scan, branch, start, values):
        found = follow(scan, branch, start, values)
        matched.update((one.entry.section, one.entry.rank, *scan.forms[start : one.end]) for one in found)
        return found

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Scan, "follow", noted)
        texts = TextReader(GAME)
        texts.lexicon = reader().texts.lexicon
        meaning(text, kind, texts)
    return matched


@pytest.mark.parametrize(("section", "rank", "name"), LINES)
def test_each_line_is_needed_by_an_example(section, rank, name):
    class Lacking(Lexicon):
        def _add(self, pattern, *entry):
            if entry[:2] != (rank, section):
                super()._add(pattern, *entry)

    lacking = TextReader(GAME)
    lacking.lexicon = Lacking(GAME)
    tried = [
        one[:2] for one in EXAMPLES if any(line[:2] == (section, rank) for line in lines_matched(*one[:2]))
    ]
    assert any(meaning(*one, lacking) != meaning(*one) for one in tried)


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("<ready | exhaust> {source}", "not declared to be noise"),
        ("draw [exactly] {amount}", "not declared to be noise"),
        ("gain {amount} ({color})? energy", "declared to be noise set different fields"),
        ("(top @top | bottom @bottom)", "declared to be noise set different fields"),
        ("{piece} fights {victim}", "target is set twice"),
        ("draw {size:amount}", "no field size"),
        ("draw {amount} @quickly", "no flag quickly"),
        ("draw (a | one", "bracket is missing"),
    ],
)
def test_a_line_that_would_lose_words_is_refused(line, fault):
    with pytest.raises(BadLine, match=fault):
        checked_line("effects", line)
