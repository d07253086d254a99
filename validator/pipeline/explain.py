"""What `explain` was asked about: a rule, or else a card."""

from dataclasses import replace

from validator.analysis.explain import card_page, rule_page
from validator.model.errors import CardlintError
from validator.model.page import Page
from validator.model.words import closest, quote
from validator.pipeline.check import check_project
from validator.pipeline.projects import open_project
from validator.pipeline.scope import Settings
from validator.rules import RULES


def explain(name: str, path: str | None, settings: Settings) -> Page:
    rules = {rule.name: rule for rule in RULES}
    if name in rules:
        return rule_page(rules[name])
    project = open_project([path] if path else [], settings)
    if (card := project.find(name)) is None:
        message, hint = project.why_missing(name)
        if not project.find_unread(name) and "?" not in hint and (rule := closest(name, tuple(rules))):
            hint = f"did you mean the rule {quote(rule)}?"
        raise CardlintError(message, hint)
    report = check_project(replace(project, chosen=None))
    return card_page(next(scored for scored in report.cards if scored.card is card), report, project.game)
