"""The finding that `overstatted` and `understatted` share."""

from validator.model.card import Card
from validator.model.finding import Finding, on_card
from validator.model.score import Score, Term
from validator.pricing.fixes import smallest_fixes
from validator.rules.run import Run
from validator.text.wording import clip, number, signed


def off_budget(card: Card, score: Score, run: Run) -> Finding:
    def payable(fixed: Card) -> bool:
        """A new cost must not trade this finding for another, here or in a deck that lists the card."""
        for mix in (run.mix, *run.mixes_with(card)):
            before, after = run.judge(card, mix), run.judge(fixed, mix)
            if not before.unpayable and (after.unpayable or (after.hard and not before.hard)):
                return False
        return True

    limit = run.game.budget.over if score.delta > 0 else -run.game.budget.under
    partial = ", and its score is partial" if score.partial else ""
    message = (
        f"{card.label} spends {number(score.spent)} points of a budget of {number(score.budget)}"
        f" ({signed(score.delta)}, limit {signed(limit)}{partial})"
    )
    # Cards that are alike, and in no deck, share their fixes.
    alike = (
        card.type,
        card.color,
        card.cost,
        card.atk,
        card.defense,
        card.rarity,
        card.keywords,
        card.effects,
        card.reading,
        bool(card.text),
    )
    key = (alike, card.id if run.mixes_with(card) else None)
    if key not in run.fixes:
        run.fixes[key] = () if score.partial else smallest_fixes(card, score, run.scorer, payable)
    without_fixes = (
        f"no one change of stats or cost clears it: {'drop' if score.delta > 0 else 'add'} an ability,"
        " change both, or waive it under allow with a reason"
    )
    if score.partial:
        without_fixes = "price the rest of its text first"
    note = clip(f"{_sum(score.spent_terms)}, against {_sum(score.budget_terms)}", 400)
    return on_card(
        card, message, without_fixes, fixes=run.fixes[key], notes=(note,), extent=score.delta.copy_abs()
    )


def _sum(terms: tuple[Term, ...]) -> str:
    return " + ".join(f"{term.label} {number(term.points)}" for term in terms) or "nothing"
