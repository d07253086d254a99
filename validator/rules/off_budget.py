"""The finding that `overstatted`, `understatted` and `close-call` share."""

from validator.model.card import Card
from validator.model.finding import Finding, on_card
from validator.model.game import Game
from validator.model.score import Score
from validator.output.writers.hints import fixes_hint
from validator.output.writers.scores import sums
from validator.pricing.fixes import smallest_fixes
from validator.pricing.weights import value_of, weight_name
from validator.rules.causes import Cause
from validator.rules.run import Run
from validator.text.wording import number, signed

_AS_A_SPELL = "on a spell, a trigger is priced as lasting; if it happens once, its type is trap"


def waits_like_a_trap(card: Card) -> bool:
    return card.type == "spell" and any(
        one.kind == "triggered" and one.zone == "board" for one in card.abilities
    )


def off_budget(card: Card, score: Score, run: Run) -> Finding:
    def payable(fixed: Card) -> bool:
        """A new cost must not trade this finding for another, here or in a deck that lists the card."""
        for mix in (run.mix, *run.mixes_with(card)):
            before, after = run.judge(card, mix), run.judge(fixed, mix)
            if not before.unpayable and (after.unpayable or (after.hard and not before.hard)):
                return False
        return True

    # Cards that are alike, and in no deck, share their fixes.
    alike = (
        card.type_name,
        card.color,
        card.cost,
        card.atk,
        card.defense,
        card.rarity,
        card.reading,
        bool(card.text),
    )
    key = (alike, card.id if run.mixes_with(card) else None)
    if key not in run.fixes:
        run.fixes[key] = () if score.partial else smallest_fixes(card, score, run.scorer, payable)
    note = sums(score)
    cause = run.causes.get(card.id)
    return on_card(
        card,
        spending(card, score, run.game),
        _shared(cause, run.game) if cause else fixes_hint(run.fixes[key]) or _without_fixes(score),
        fixes=run.fixes[key],
        notes=(note, _AS_A_SPELL) if score.delta > 0 and waits_like_a_trap(card) else (note,),
        extent=score.delta.copy_abs(),
        cause=weight_name(cause.weight) if cause else "",
    )


def _without_fixes(score: Score) -> str:
    if score.partial:
        return "make it weaker or, if the unread words hold it back, sign it with cardlint review"
    none = "no one change of stats or cost clears it"
    if score.delta < 0:
        return f"{none}: add an ability, change both, or waive it under allow"
    return f"{none}: drop an ability, change both, or sign it with cardlint review"


def _shared(cause: Cause, game: Game) -> str:
    section, name = cause.weight[:2]
    cards = {"budget": "Blocks", "keywords": f"cards with {name}"}.get(
        str(section), f"cards with the trigger {name}"
    )
    return (
        f"{len(cause.off)} of the {cause.sharing} {cards} are {cause.verdict}, so their shared weight may be at"
        f" fault: {weight_name(cause.weight)}={cause.value:g} (now {value_of(cause.weight, game):g}) would"
        f" clear {cause.cleared}. Try it with --set, or else change the cards"
    )


def spending(card: Card, score: Score, game: Game) -> str:
    limit = game.budget.over if score.delta > 0 else -game.budget.under
    doubt = f" give or take {number(score.doubt)}" if score.doubt else ""
    partial = ", and its score is partial" if score.partial else ""
    return (
        f"{card.label} spends {number(score.spent)} points of a budget of {number(score.budget)}"
        f" ({signed(score.delta)}{doubt}, limit {signed(limit)}{partial})"
    )
