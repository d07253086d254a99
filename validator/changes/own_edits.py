"""Cards that pass through an edit of their own: a buff under an open waiver, a lower custom price, or a
text that no longer is what its `means` was written for."""

from collections.abc import Iterator
from decimal import Decimal

from validator.changes.baseline import same_cards
from validator.english.cards import CardTexts, read_cards
from validator.english.printed import words_of
from validator.model.card import CUSTOM, Card, Waiver
from validator.model.effect import Effect
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.project import Project
from validator.pricing.bodies import ZERO
from validator.pricing.scoring import score_card
from validator.project.projects import Loaded
from validator.text.wording import number, signed


def by_own_edits(earlier: Project, loaded: Loaded, failing: set[str | None]) -> Iterator[Finding]:
    """`failing` are the ids of the cards that have an error anyway."""
    project, focus = loaded
    game, texts = project.game, CardTexts(project.game)

    def delta(card: Card) -> Decimal | None:
        is_known = card.rarity is None or card.rarity in game.rarities
        score = score_card(read_cards([card], texts)[0], game) if is_known else None
        return score.delta if score else None

    for old, new in _same_or_renamed(earlier, project):
        if _outran_its_means(old, new) and focus.covers(new.origin.file):
            message = f"the text of {new.label} was edited, and its means, which is what is priced, was not"
            hint = "edit means to match; if it still does, change a word of it, so that a reviewer sees both"
            yield Finding(new.origin.at("text"), message, hint, new.id, field="means")
        if not (new.waivers or old.effects) or new.id in failing or not focus.covers(new.origin.file):
            continue
        if old.origin.content() == new.origin.content() or (now := delta(new)) is None:
            continue
        waiver = _budget_waiver(new, game)
        if waiver and waiver.up_to is None and _budget_waiver(old, game):
            if (then := delta(old)) is not None and now > max(then, game.budget.over):
                message = f"{new.label} goes from {signed(then)} to {signed(now)} under an open waiver"
                yield Finding(
                    new.origin.at(),
                    message,
                    f"add up_to: {number(now)} to the waiver, if that is meant",
                    new.id,
                )
        elif not waiver and now <= game.budget.over:
            at_old_prices = delta(new._replace(effects=_at_old_prices(old.effects, new.effects)))
            if at_old_prices is not None and at_old_prices > game.budget.over:
                was = signed(at_old_prices)
                message = f"{new.label} would be {was}, but its custom price was lowered"
                hint = "make the change of price a pull request of its own"
                yield Finding(new.origin.at("effects"), message, hint, new.id)


def _outran_its_means(old: Card, new: Card) -> bool:
    """Spacing, styling and a new name are no edits."""
    if not (new.means and old.means and new.text and old.text):
        return False
    then, now = ([words_of(text, card.name) for text in (card.text, card.means)] for card in (old, new))
    return then[0] != now[0] and then[1] == now[1]


def _same_or_renamed(earlier: Project, project: Project) -> list[tuple[Card, Card]]:
    pairs = same_cards(earlier, project)
    paired = {card.origin for pair in pairs for card in pair}
    left = {card.id: card for card in earlier.cards if card.origin not in paired}
    return pairs + [
        (left[card.id], card) for card in project.cards if card.origin not in paired and card.id in left
    ]


def _budget_waiver(card: Card, game: Game) -> Waiver | None:
    return next((waiver for waiver in card.waivers if game.rule(waiver.rule).is_over_budget), None)


def _at_old_prices(old: tuple[Effect, ...], new: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """Custom effects are paired by their text, and the rest of them in order."""
    by_text = {effect.text: effect.points for effect in old if effect.kind == CUSTOM}
    reworded = [points for text, points in by_text.items() if all(effect.text != text for effect in new)]
    effects = []
    for effect in new:
        if effect.points is not None and (effect.text in by_text or reworded):
            points = by_text[effect.text] if effect.text in by_text else reworded.pop(0)
            effect = effect._replace(points=max(effect.points, points or ZERO))
        effects.append(effect)
    return tuple(effects)
