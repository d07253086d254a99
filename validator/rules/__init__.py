"""The rules. Each is a module with a `check` function, whose docstring is its manual."""

from collections.abc import Callable, Iterable
from importlib import import_module
from typing import NamedTuple

from validator.model.finding import Finding
from validator.model.rule import RuleInfo, Severity
from validator.rules.run import Run


class Rule(NamedTuple):
    info: RuleInfo
    check: Callable[[Run], Iterable[Finding]]


def _rule(name: str, default: Severity, **traits: bool) -> Rule:
    """`traits` are fields of `RuleInfo`."""
    module = import_module(f"{__name__}.{name.replace('-', '_')}")
    return Rule(RuleInfo(name, default, (module.__doc__ or name).strip(), **traits), module.check)


# An error is whatever may let through a card that is too strong or was not checked.
# A warning is for a card that is too weak or untidy.
REGISTRY = (
    _rule("syntax", "error", essential=True),
    _rule("schema", "error", essential=True),
    _rule("bad-cost", "error", essential=True),
    _rule("cut-text", "error"),
    _rule("unchecked", "error"),
    _rule("duplicate", "error", blames_card=True),
    _rule("unknown-ability", "error", essential=True, lacks_price=True),
    _rule("misplaced-ability", "error", is_about_strength=True, waivable=True),
    _rule(
        "overstatted",
        "error",
        is_about_strength=True,
        waivable=True,
        has_limit=True,
        has_fixes=True,
        needs_score=True,
    ),
    _rule("understatted", "warning", waivable=True, has_limit=True, has_fixes=True, needs_score=True),
    _rule("close-call", "error", waivable=True, has_limit=True, has_fixes=True, needs_score=True),
    _rule("free-effect", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("unplayable", "error", waivable=True, needs_deck=True),
    _rule("hard-to-pay", "warning", waivable=True, needs_deck=True),
    _rule("unpriced-text", "error", is_about_strength=True, lacks_price=True, waivable=True, needs_score=True),
    _rule("text-mismatch", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("hidden-ability", "error", is_about_strength=True, waivable=True),
    _rule("instant-win", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("endless", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("combo", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("blowout", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("outsized-drawback", "error", is_about_strength=True, waivable=True, needs_score=True),
    _rule("idle-block", "warning", waivable=True),
    _rule("deck", "error"),
    _rule("scenario", "error"),
    _rule("outclassed", "off", waivable=True, needs_score=True),
    _rule("off-plan", "off"),
    _rule("loosened", "error", set_by_base=True),
    _rule("big-buff", "error", set_by_base=True),
    _rule("unused-waiver", "warning"),  # last, since it looks at what the others found
)
RULES = tuple(rule.info for rule in REGISTRY)
