"""`cardlint explain`."""

from dataclasses import replace
from typing import Annotated

import typer

from validator.analysis.explain import card_page, rule_page
from validator.cli.options import GameFile, Overrides, PageFormat, ProjectPath, settings_of
from validator.cli.showing import show
from validator.model.errors import CardlintError
from validator.model.words import closest, quote
from validator.pipeline.check import check_project
from validator.pipeline.projects import open_project
from validator.rules import RULES

_RULES = {rule.name: rule for rule in RULES}


def command(
    name: Annotated[
        str,
        typer.Argument(
            metavar="CARD|RULE", help="A card's id or name, or a rule.", autocompletion=lambda: list(_RULES)
        ),
    ],
    path: ProjectPath = None,
    format_name: PageFormat = "text",
    game: GameFile = None,
    overrides: Overrides = None,
) -> None:
    """Show a card's points, odds and fixes, or a rule's manual."""
    if name in _RULES:
        show(rule_page(_RULES[name]), format_name)
        return
    project = open_project([path] if path else [], settings_of(game, overrides))
    if (card := project.find(name)) is None:
        message, hint = project.why_missing(name)
        if not project.find_unread(name) and "?" not in hint and (rule := closest(name, tuple(_RULES))):
            hint = f"did you mean the rule {quote(rule)}?"
        raise CardlintError(message, hint)
    report = check_project(replace(project, chosen=None))
    show(
        card_page(next(scored for scored in report.cards if scored.card is card), report, project.game),
        format_name,
    )
