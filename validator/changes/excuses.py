"""Edits that outgrow what excused a card: its waiver, its `means`, its own price, or having been played."""

from collections.abc import Iterator

from validator.changes.versions import Versions
from validator.english.cards import CardTexts
from validator.english.numbers import numbers_in
from validator.english.printed import words_of
from validator.model.card import CUSTOM, Card, Waiver
from validator.model.effect import Effect
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.score import Score
from validator.output.report import Report
from validator.pricing.bodies import ZERO
from validator.pricing.scoring import score_card
from validator.text.wording import number, quote, signed

_OR_SIGN = "if that is meant, sign it with cardlint review --base"


def outgrown_waivers(report: Report, versions: Versions) -> Iterator[Finding]:
    """A waiver that the change leaves as it was covers the card as it was. `up_to` allows what it says."""
    for finding in filter(report.is_about_strength, report.waived):
        is_open = all(one.up_to is None and _is_unchanged(one, versions) for one in finding.waivers)
        if is_open and (lapsed := versions.how_stronger(*finding.cards, field=finding.field)):
            message = f"a waiver of {finding.rule} does not cover this change: {lapsed}"
            hint = f"undo that or, {_OR_SIGN}"
            yield Finding(
                finding.position,
                message,
                hint,
                finding.card,
                notes=(finding.message,),
                steps=finding.steps,
                others=finding.others,
                lapsed=lapsed,
                field=finding.rule,
            )


def _is_unchanged(waiver: Waiver, versions: Versions) -> bool:
    """To give it another reason renews it."""
    old = versions.then(waiver.card)
    return old is not None and any(
        (one.rule, one.up_to, words_of(one.reason)) == (waiver.rule, waiver.up_to, words_of(waiver.reason))
        for one in old.waivers
    )


def outgrown_prices(versions: Versions) -> Iterator[Finding]:
    """A `means` or a custom price stands for its words as they were, so neither may change alone."""
    game = versions.project.game
    texts = CardTexts(game)
    for old, new in versions.pairs:
        if not (old.means or old.effects) or old.origin.content() == new.origin.content():
            continue
        if finding := _reworded(old, new):
            yield finding
            continue
        as_priced = _as_it_was_priced(old, new)
        before, after = (
            score_card(as_priced._replace(reading=texts.reading(as_priced)), game),
            score_card(new, game),
        )
        if before and after and _is_over(before, game) and not _is_over(after, game):
            what = "means was weakened" if as_priced.means != new.means else "custom price was lowered"
            message = f"{new.label} would be {signed(before.delta)}, but its {what}"
            yield Finding(new.origin.at(), message, f"undo that or, {_OR_SIGN}", new.id, field="price")


def _reworded(old: Card, new: Card) -> Finding | None:
    means_the_same = (old.abilities, old.all_keywords) == (new.abilities, new.all_keywords)
    if old.means and new.means and means_the_same and _differs(old.text, new.text, old, new):
        message = f"the text of {new.label} was edited, and its means, which is what is priced, was not"
        hint = f"edit means to match or, {_OR_SIGN}"
        return Finding(new.origin.at("text"), message, hint, new.id, field="means")
    for then, now in _custom_pairs(old, new):
        if _differs(then.text, now.text, old, new) and not _is_priced_afresh(then, now):
            message = (
                f"{new.label} says {quote(now.text)}"
                f" at no more than the price that was set for {quote(then.text)}"
            )
            hint = f"give the new words a price of their own or, {_OR_SIGN}"
            return Finding(new.origin.at("effects"), message, hint, new.id, field="effects")
    return None


def _is_priced_afresh(then: Effect, now: Effect) -> bool:
    """A lower price cannot be for words whose numbers have grown."""
    before, after = (numbers_in(one.text or "") for one in (then, now))
    if any(new > old for old, new in zip(before, after, strict=False)):
        return abs(now.points or ZERO) > abs(then.points or ZERO)
    return now.points != then.points


def _differs(then: str | None, now: str | None, old: Card, new: Card) -> bool:
    return words_of(then, old.name, new.name) != words_of(now, old.name, new.name)


def _custom_pairs(old: Card, new: Card) -> list[tuple[Effect, Effect]]:
    """By their words, and the rest of them in order."""
    gone = [effect for effect in old.effects if effect.kind == CUSTOM]
    pairs, added = [], []
    for now in (effect for effect in new.effects if effect.kind == CUSTOM):
        if then := next((one for one in gone if not _differs(one.text, now.text, old, new)), None):
            gone.remove(then)
            pairs.append((then, now))
        else:
            added.append(now)
    return [*pairs, *zip(gone, added, strict=False)]


def _as_it_was_priced(old: Card, new: Card) -> Card:
    prices = {now: max(then.points or ZERO, now.points or ZERO) for then, now in _custom_pairs(old, new)}
    effects = tuple(one._replace(points=prices.get(one, one.points)) for one in new.effects)
    has_same_words = old.text and old.means and new.means and not _differs(old.text, new.text, old, new)
    return new._replace(effects=effects, means=old.means if has_same_words else new.means)


def _is_over(score: Score, game: Game) -> bool:
    return score.delta > game.budget.over or score.is_too_free


def big_buffs(report: Report, versions: Versions, changed: frozenset[str]) -> Iterator[Finding]:
    """Both sides are priced by today's weights, so that a retune is no buff."""
    game = versions.project.game
    for card, score in report.cards:
        old = versions.then(card.id)
        if not (old and score and card.id in changed):
            continue
        if not score.delta <= game.budget.over < score.delta + score.doubt:
            continue
        before = score_card(old._replace(rarity=card.rarity), game)
        is_big = before and score.delta - before.delta > game.budget.income[card.type].generic
        if before and is_big and (lapsed := versions.how_stronger(card.id)):
            message = (
                f"this change takes {card.label} from {signed(before.delta)} to {signed(score.delta)}, give or"
                f" take {number(score.doubt)}, so it may now be over the limit of {signed(game.budget.over)}"
            )
            hint = "make the buff smaller or, if it plays fairly, sign it with cardlint review --base"
            yield Finding(card.origin.at(), message, hint, card.id, notes=(lapsed,), lapsed=lapsed)
