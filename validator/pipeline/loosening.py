"""Finding the cards that a change gets past the check by loosening it."""

from collections.abc import Iterator
from decimal import Decimal

from validator.abilities.bodies import ZERO
from validator.abilities.reading import CardTexts, read_cards
from validator.budget.scoring import score_card
from validator.loading.discovery import is_sheet
from validator.model.card import CUSTOM, Card, Effect, Waiver
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.position import Position
from validator.model.project import Contents, Project
from validator.pipeline.baseline import same_cards
from validator.pipeline.check import check_project
from validator.pipeline.decks import ChosenDeck
from validator.pipeline.projects import Loaded, read_project
from validator.pipeline.scope import GameOptions, Scope
from validator.pipeline.trees import Tree, working_tree
from validator.report import Report
from validator.text.wording import number, signed

_APART = "make the change of settings a pull request of its own"


class Change:
    def __init__(
        self,
        earlier: Project,
        loaded: Loaded,
        report: Report,
        deck: ChosenDeck,
        scope: Scope,
        settings: GameOptions,
        revision: Tree,
    ) -> None:
        self.earlier = earlier
        self.project, self.focus = loaded
        self.report = report
        self.deck = deck
        self.scope = scope
        self.settings = settings
        self.revision = revision
        self.sources: dict[str, str] = {}  # of files that are no longer in the project
        self.failing = {
            one.card for one in report.findings if one.severity == "error" and report.is_cards_own(one)
        }

    def loosened(self) -> list[Finding]:
        findings = [*self._by_settings(), *self._moved_out_of_sight(), *self._by_own_edits()]
        return list({(finding.file, finding.card): finding for finding in reversed(findings)}.values())

    def _under(self, game: Game) -> Loaded:
        """The changed files, as another game has them."""
        tree = working_tree(self.scope, self.settings)
        loaded, _ = read_project(self.scope, self.settings, tree, self.project, game)
        self.sources |= loaded.project.sources
        return loaded

    def _by_settings(self) -> Iterator[Finding]:
        if self.earlier.game.settings == self.project.game.settings:
            return
        crossed = self._under(self.earlier.game)
        for name, contents in crossed.project.files.items():
            if name not in self.project.files and crossed.focus.covers(name):
                yield from _dropped(contents, "the new settings leave its file out")
        unchanged = {card.origin.content() for card in _maybe_unchanged(self.earlier, self.project)}
        edited = {
            card.id: card
            for card in self.project.cards
            if _is_edited(card, self.earlier, self.project, unchanged)
        }
        if not edited:
            return
        report = check_project(crossed, self.deck)
        findings = list(report.findings)
        if any(report.rule(one).lacks_price and one.card in edited for one in findings):
            # A newly priced word is honest, but must not hide the rest of its card.
            priced = self._under(_with_new_prices(self.earlier.game, self.project.game))
            findings += check_project(priced, self.deck).findings
        for finding in findings:
            card = edited.get(finding.card or "")
            is_error = finding.severity == "error" and not report.rule(finding).lacks_price
            if card and is_error and card.id not in self.failing and self.focus.covers(card.origin.file):
                message = f"{card.label} passes only because this change also edits the game file"
                note = f"under the base's settings: error[{finding.rule}] {finding.message}"
                yield Finding(card.origin.at(), message, _APART, card.id, notes=(note,))

    def _moved_out_of_sight(self) -> Iterator[Finding]:
        """Cards that went into a file which `exclude` already matched."""
        game = self.project.game
        kept = {old.id for old, _ in same_cards(self.earlier, self.project)}
        gone = {card.id for card in self.earlier.cards} - kept - {card.id for card in self.project.cards}
        if not (gone and game.exclude):
            return
        everything = self._under(game._replace(exclude=()))
        then, _ = read_project(self.scope, self.settings, self.revision, None, game._replace(exclude=()))
        were_there = {(card.origin.file, card.id) for card in then.project.cards}
        for name, contents in everything.project.files.items():
            moved = [card for card in contents.cards if card.id in gone and (name, card.id) not in were_there]
            yield from _dropped(Contents(cards=moved), "it is now in a file that exclude matches")

    def _by_own_edits(self) -> Iterator[Finding]:
        game, texts = self.project.game, CardTexts(self.project.game)

        def delta(card: Card) -> Decimal | None:
            is_known = card.rarity is None or card.rarity in game.rarities
            score = score_card(read_cards([card], texts)[0], game) if is_known else None
            return score.delta if score else None

        for old, new in same_cards(self.earlier, self.project):
            if (
                not (new.waivers or old.effects)
                or new.id in self.failing
                or not self.focus.covers(new.origin.file)
            ):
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


def _is_untouched(name: str, earlier: Project, project: Project) -> bool:
    return (
        name in earlier.files
        and name in project.files
        and earlier.files[name].text == project.files[name].text != ""
        and not is_sheet(name)
    )


def _maybe_unchanged(earlier: Project, project: Project) -> list[Card]:
    """The earlier cards of the files that the change touches."""
    return [card for card in earlier.cards if not _is_untouched(card.origin.file, earlier, project)]


def _is_edited(card: Card, earlier: Project, project: Project, unchanged: set[str]) -> bool:
    return not _is_untouched(card.origin.file, earlier, project) and card.origin.content() not in unchanged


def _dropped(contents: Contents, why: str) -> Iterator[Finding]:
    known: list[tuple[Position, str | None, str]] = [
        (card.origin.at(), card.id, card.label) for card in contents.cards
    ]
    known += [(unread.position, unread.id, unread.name or "this") for unread in contents.unread]
    for position, card_id, label in known:
        yield Finding(position, f"{label} is not checked: {why}", _APART, card_id)


def _with_new_prices(old: Game, new: Game) -> Game:
    longer_tables = {
        name: known._replace(
            by_amount=known.by_amount + (new.effects[name].by_amount or ())[len(known.by_amount) :]
        )
        for name, known in old.effects.items()
        if known.by_amount and name in new.effects
    }
    return old._replace(
        keywords={**new.keywords, **{name: known for name, known in old.keywords.items() if known.prices}},
        effects={
            **new.effects,
            **{name: known for name, known in old.effects.items() if known.prices},
            **longer_tables,
        },
        triggers={**new.triggers, **old.triggers},
        modifiers={**new.modifiers, **old.modifiers},
        language=new.language,
    )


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
