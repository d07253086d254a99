"""`cardlint review` on a terminal: one card at a time, and one key for each."""

import sys
from collections.abc import Sequence

from validator.cli import terminal
from validator.cli.keys import read_key
from validator.commands import review
from validator.commands.review import Case, Desk
from validator.commands.review.pages import card_page
from validator.model.errors import CardlintError
from validator.model.fix import CostFix, StatsFix
from validator.output.reporters.pages import render_page
from validator.output.writers.hints import fixes_hint
from validator.text.wording import printable


def sit(desks: Sequence[Desk], reason: str) -> None:
    """Each answer is saved as it is given. `reason` is the one to offer first."""
    answered: set[tuple[Desk, str]] = set()
    try:
        while cases := [one for one in review.waiting(desks) if (one.desk, one.card.id) not in answered]:
            case = cases[0]
            title = f"{len(answered) + 1} of {len(answered) + len(cases)}: {case.card.label}"
            terminal.emit("\n" + render_page(card_page(case, title), "text") + "\n")
            reason = _answer(case, reason)
            answered.add((case.desk, case.card.id))
    except EOFError:  # q, or Ctrl+D
        terminal.emit("\n")
    for desk in {desk for desk, _ in answered}:
        desk.check()


def _answer(case: Case, reason: str) -> str:
    """Gives the reason to offer next."""
    fixes = _fixes(case)
    while True:
        offers = [f"[{key}] {fixes_hint([fix])}" for key, fix in fixes.items()]
        key = _key("   ".join(["[a] accept", *offers, "[s] skip", "[q] quit"]), "asq" + "".join(fixes))
        if key == "q":
            raise EOFError
        if key == "s":
            return reason
        if key == "a" and (given := _reason(reason)):
            case.desk.sign([case], given)
            _say(f"Signed {case.card.label}.")
            return given
        if key in fixes and _apply(case, fixes.pop(key)):
            return reason


def _fixes(case: Case) -> dict[str, StatsFix | CostFix]:
    """By their keys. Rules text is never edited, so one of an amount is only a hint."""
    found = [fix for one in case.findings for fix in one.fixes if isinstance(fix, StatsFix | CostFix)]
    return dict(zip("fc", found, strict=False))


def _key(offers: str, keys: str) -> str:
    terminal.emit(f"{printable(offers)} ")
    while (key := read_key()) not in list(keys):
        pass
    terminal.emit(f"{key}\n")
    return key


def _reason(last: str) -> str:
    """Empty if the person would rather not sign after all."""
    offer = f'Enter for "{printable(last)}"; ' if last else ""
    while True:
        terminal.emit(f"Your reason ({offer}Ctrl+D goes back): ")
        if not (line := sys.stdin.readline()):
            _say("")
            return ""
        try:
            return review.checked_reason(line.strip() or last)
        except CardlintError as error:
            _say(f"{error.message}: say why the card is fine.")


def _apply(case: Case, fix: StatsFix | CostFix) -> bool:
    """Whether that is the end of this card."""
    fixed = case.desk.apply_fix(case, fix)
    for change in fixed.done:
        _say(f"Changed {change.card.label}: {change.words}.")
    for change, cells in fixed.by_hand:
        _say(f"A workbook is never rewritten. In {change.file}, change {'; '.join(cells)}.")
    for _, why in fixed.left:
        _say(f"It was left as it is: {why}.")
    return bool(fixed.done or fixed.by_hand)


def _say(line: str) -> None:
    terminal.emit(f"{printable(line)}\n")
