"""Fixes in words."""

from collections.abc import Iterable

from validator.model.fix import AmountFix, CostFix, Fix, StatsFix


def fixes_hint(fixes: Iterable[Fix]) -> str:
    return ", or ".join(f"{'raise' if fix.raises else 'lower'} {_change(fix)}" for fix in fixes)


def _change(fix: Fix) -> str:
    match fix:
        case StatsFix(atk, defense):
            stats = (("ATK", atk), ("DEF", defense))
            return " and ".join(f"{label} to {value}" for label, value in stats if value is not None)
        case AmountFix():
            name = fix.effect if fix.place is None else f"{fix.effect} (effect {fix.place})"
            return f"{name} to {fix.amount}" + (" (in the text too)" if fix.also_in_text else "")
        case CostFix(cost):
            return f"the cost to {cost}"
