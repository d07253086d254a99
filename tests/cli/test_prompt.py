"""The live prompt, in a real terminal."""

import os
import sys

import pytest

from tests.helpers import COMMAND, ROOT
from validator.commands.try_.bench import Idea, open_bench
from validator.commands.try_.typed import Typing
from validator.project.scope import GameOptions

UP, CLEAR_LINE = "\x1b[A", "\x15"


@pytest.mark.parametrize(
    ("line", "idea"),
    [
        ("1R + 1 any 3/2 Draw a card.", Idea("Draw a card.", "1R + 1 any", "3/2")),
        ("3/2 2 Draw a card.", Idea("Draw a card.", "2", "3/2")),
        ("trap blue 2 | When", Idea("When", "2", None, "trap", "blue")),
        ("Block 1G -/4", Idea("", "1G", "-/4", "Block")),
        ("block 1G 3 Guard", Idea("Guard", "1G", "3", "block")),
        ("3RR 4/4", Idea("", "3RR", "4/4")),
        ("2 fire + 1 Red Creatures get +1/+1", Idea("Red Creatures get +1/+1", "2 fire + 1")),
        ("2 Red Creatures get +1/+1", Idea("Red Creatures get +1/+1", "2")),
        ("Red Creatures get +1/+1", Idea("Red Creatures get +1/+1")),
        ("2/2 1R: Heal 1.", Idea("1R: Heal 1.", None, "2/2")),
    ],
)
def test_the_parts_of_a_line(line, idea):
    assert Typing(open_bench(None, GameOptions()), Idea()).idea(line) == idea


class Terminal:
    def __init__(self):
        import pexpect
        import pyte

        env = os.environ | {"TERM": "xterm", "PYTHONPATH": str(ROOT), "NO_COLOR": ""}
        self.screen = pyte.Screen(140, 60)
        self.screen.write_process_input = lambda answer: self.child.send(answer)
        self.stream = pyte.ByteStream(self.screen)
        self.child = pexpect.spawn(COMMAND[0], [*COMMAND[1:], "try"], dimensions=(60, 140), env=env)

    def after(self, keys, words):
        """Type, and wait until the words are on the screen."""
        self.child.send(keys)
        while words not in "\n".join(self.screen.display):
            self.stream.feed(self.child.read_nonblocking(65536, timeout=60))

    def underlined(self):
        rows = self.screen.buffer.values()
        return "".join(row[column].data for row in rows for column in sorted(row) if row[column].underscore)


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_session():
    terminal = Terminal()
    terminal.after("", "Type a cost, stats and text")
    terminal.after("1R + 1 any 3/2 ", "On budget: it spends 5 points of 5.5 (-0.5).")
    terminal.after("When this ent", "When this enters a conflict")
    terminal.after("\t, blorp", 'Unread: "blorp"')
    assert terminal.underlined() == "blorp"
    terminal.after("\x7f" * 5 + "deal 3 damage.", "Overstatted: it spends 7.7 points")
    assert terminal.underlined() == ""
    terminal.after("\r", "To paste:")
    terminal.after("9 Heal 1.", "Understatted")
    terminal.after(CLEAR_LINE, "Type a cost, stats and text")
    terminal.after(UP, "Red creature, 1R + 1 any, 3/2: ATK 3 + DEF 2 + damage 2.7")
    terminal.after(CLEAR_LINE, "Type a cost, stats and text")
    terminal.child.sendeof()
    terminal.child.read()
    assert (terminal.child.wait(), os.listdir()) == (0, [])
