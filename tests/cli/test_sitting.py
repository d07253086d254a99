"""`cardlint review`, in a real terminal."""

import os
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.commands.test_review import CALL, GAME, MOLE, entries
from tests.helpers import COMMAND, ROOT, card, write

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
pexpect = pytest.importorskip("pexpect")


def sit():
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    return pexpect.spawn(COMMAND[0], [*COMMAND[1:], "review"], env=environment, encoding="utf-8", timeout=60)


def press(terminal, title, key):
    """Gives what was shown of that card."""
    terminal.expect_exact(title)
    terminal.expect_exact("[q] quit")
    shown = terminal.before
    terminal.send(key)
    return shown


def status(terminal):
    terminal.expect(pexpect.EOF)
    terminal.close()
    return terminal.exitstatus


def test_accept_fix_skip_and_quit(cli):
    cards = [CALL, card(atk=6), MOLE, MOLE | {"name": "Skipped"}, MOLE | {"name": "Last"}]
    write({**GAME, "a.yaml": cards})
    terminal = sit()
    shown = press(terminal, "1 of 5: Call", "?\x1b[Aa")
    for words in (
        "printed  Destroy a Creature.",
        "read as  Destroy",
        "destroy  ",
        "you decide",
        "[f] raise the cost",
    ):
        assert words in shown
    terminal.expect_exact("Your reason")
    terminal.sendline("yes")
    terminal.expect_exact("is not a reason")
    terminal.sendline("12 games")
    assert "[f] lower ATK to 4   [c] raise the cost to 1R + 2 any" in press(terminal, "2 of 5: Imp", "f")
    assert "[f]" not in press(terminal, "3 of 5: Mole", "A")
    terminal.expect_exact('Enter for "12 games"')
    terminal.sendline("")
    press(terminal, "4 of 5: Skipped", "s")
    press(terminal, "5 of 5: Last", "q")
    assert (status(terminal), "2 cards wait for a person, and 2 are signed." in terminal.before) == (0, True)
    assert {name: one["reason"] for name, one in entries().items()} == {"call": "12 games", "mole": "12 games"}
    assert [one["card"] for one in cli("check --format json").json["findings"]] == ["skipped", "last"]


def test_an_interrupt_loses_no_answer():
    write({**GAME, "a.yaml": [CALL, MOLE]})
    terminal = sit()
    press(terminal, "1 of 2: Call", "a")
    terminal.expect_exact("Your reason")
    terminal.sendline("Played")
    press(terminal, "2 of 2: Mole", "\x03")
    assert (status(terminal), "Traceback" in terminal.before, list(entries())) == (130, False, ["call"])


def test_the_fix_for_a_workbook_is_its_cells():
    book = openpyxl.Workbook()
    book.active.append(["Name", "Type", "Color", "Cost", "ATK", "DEF"])
    book.active.append(["Imp", "creature", "red", "1R + 1 any", 6, 2])
    book.save("s.xlsx")
    write({"game.yaml": "sheets: [s.xlsx]"})
    before, terminal = Path("s.xlsx").read_bytes(), sit()
    press(terminal, "1 of 1: Imp", "f")
    assert (status(terminal), "Sheet!E2 (ATK) 6 → 4" in terminal.before) == (0, True)
    assert Path("s.xlsx").read_bytes() == before


def test_answers_may_be_typed_ahead():
    write({**GAME, "a.yaml": [CALL, MOLE, MOLE | {"name": "Worm"}]})
    terminal = sit()
    press(terminal, "1 of 3: Call", "aPlayed\nsa\n")
    assert (status(terminal), list(entries())) == (0, ["call", "worm"])
