"""A card is off budget by our best estimate, but by no more than its price may be wrong.

What it does:
Fires when only its doubt keeps a card from being `overstatted`, `understatted` or a `free-effect`. It is no
graver than that rule, so on the weak side it is a warning, and a waiver of that rule covers it too.

Why it matters:
The price of a trigger or a condition is a guess. cardlint cannot tell, so a person has to.

Example:

    {name: Imp, type: creature, color: red, cost: 2 any, atk: 3, def: 2,
     text: "At the start of your turn, deal 1 damage."}

Instead:

    {name: Imp, type: creature, color: red, cost: 2 any, atk: 2, def: 2,
     text: "At the start of your turn, deal 1 damage."}
"""

from collections.abc import Iterator

from validator.model.finding import Finding
from validator.pricing.scoring import budget_verdict
from validator.rules.free_effect import too_free
from validator.rules.off_budget import off_budget
from validator.rules.run import Run

_SIGN = "sign it with cardlint review"
_YOU_DECIDE = "cardlint cannot tell; you decide"


def check(run: Run) -> Iterator[Finding]:
    for card, score in run.cards:
        if score is None:
            continue
        doubtful = [too_free(card, use) for use in score.free_uses if 0 < use.excess <= use.term.doubt]
        doubtful = [finding._replace(if_sure="free-effect") for finding in doubtful]
        if budget_verdict(score, run.game) == "close-call":
            if score.delta > 0:
                doubtful.append(off_budget(card, score, run)._replace(if_sure="overstatted"))
            elif not (score.partial or score.is_too_free):
                doubtful.append(off_budget(card, score, run)._replace(if_sure="understatted"))
        for finding in doubtful:
            if finding.if_sure != "understatted" and _SIGN not in finding.hint:
                finding = finding._replace(hint=f"{finding.hint}. If it plays fairly, {_SIGN}")
            yield finding._replace(message=f"{finding.message}: {_YOU_DECIDE}")
