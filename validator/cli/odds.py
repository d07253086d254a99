"""`cardlint odds`."""

from typing import Annotated

import typer

from validator.analysis.odds import cost_page, deck_page, table_page
from validator.cli import terminal
from validator.cli.options import Colors, DeckChoice, GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.model.errors import CardlintError
from validator.pipeline.odds import odds_question


def command(
    target: Annotated[
        str | None,
        typer.Argument(metavar="[CARD|COST]", help="A card's id or name, or a cost such as '2R + 3 any'."),
    ] = None,
    path: ProjectPath = None,
    color: Colors = None,
    deck: DeckChoice = None,
    turn: Annotated[int | None, typer.Option(min=1, help="Only this turn.")] = None,
    discards: Annotated[int | None, typer.Option(min=0, help="Allow this many discards.")] = None,
    table: Annotated[
        bool, typer.Option("--table", help="How many cards of its color each cost needs.")
    ] = False,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show the exact odds of paying for a card, a cost or a whole deck."""
    rules, chosen, warnings, title, payer = odds_question(
        target, path, color, deck, settings_of(game, overrides)
    )
    terminal.note(warnings, "warning")
    if payer and chosen.mix and not table:
        show(cost_page(title, payer, chosen.mix, rules, turn, discards), format_name)
        return
    if discards is not None:
        rules = rules._replace(playability=rules.playability._replace(discards=discards))
    if table and not payer:
        show(table_page(chosen.mix.size if chosen.mix else rules.deck.size, rules, turn), format_name)
    elif chosen.mix and chosen.deck and not payer:
        show(deck_page(chosen.cards, chosen.mix, rules, turn), format_name)
    else:
        hint = "as in: odds red-dragon, odds '2R + 3 any', odds --deck FILE, or odds --table"
        raise CardlintError("odds needs one of a card, a cost, a deck file and --table", hint)
