"""`cardlint review`."""

import sys
from typing import Annotated

import typer

from validator.cli import terminal
from validator.cli.options import Base, GameFile, Overrides, PageFormat, Paths, settings_of
from validator.cli.showing import show
from validator.cli.sitting import sit
from validator.commands import review
from validator.commands.review import pages
from validator.model.errors import CardlintError
from validator.text.wording import count, listing


def command(
    paths: Paths = None,
    accept: Annotated[
        list[str] | None, typer.Option(metavar="IDS", help="Sign these cards, as in call,moon.")
    ] = None,
    accept_all: Annotated[bool, typer.Option("--accept-all", help="Sign every card that waits.")] = False,
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="Why they are fine.")] = None,
    shows_all: Annotated[
        bool, typer.Option("--all", help="Show every card as it is printed and as it was read.")
    ] = False,
    base: Base = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Sign or mend the cards that cardlint cannot pass by itself."""
    is_signing = accept is not None or accept_all
    if accept is not None and accept_all:
        raise CardlintError("--accept and --accept-all each choose the cards", "give one of them")
    is_sitting = sys.stdin.isatty() and sys.stdout.isatty() and format_name == "text"
    is_sitting = is_sitting and not (is_signing or shows_all)
    if reason is not None and not (is_signing or is_sitting):
        raise CardlintError("--reason is for the cards that you sign", "add --accept IDS, or --accept-all")
    reason = review.checked_reason(reason) if is_signing or reason else ""

    desks = review.open_desks(paths or (), settings_of(game, overrides), base)
    terminal.note(notice for desk in desks for notice in desk.report.notices)
    if is_signing:
        cases = review.waiting(desks) if accept is None else review.named(accept, desks)
        review.accept(cases, reason)
        names = listing(case.card.label for case in cases)
        terminal.tell(f"Signed {count(len(cases), 'card')}: {names}." if cases else "Signed nothing new.")
    elif is_sitting:
        sit(desks, reason)
    dropped = [] if shows_all else [card_id for desk in desks for card_id in desk.tidy()]
    if dropped:
        terminal.tell(f"Dropped {count(len(dropped), 'signature')} that covered nothing: {listing(dropped)}.")

    if (is_signing or is_sitting) and format_name != "json":
        terminal.emit(f"{pages.standing(desks)}\n", format_name)
    else:
        page = pages.proofs_page if shows_all else pages.waiting_page
        show(desks, page, lambda desks: pages.data(desks, dropped, shows_all), format_name)
