"""Finding the cards that a change gets past the check by loosening it."""

import os
from collections.abc import Iterator
from dataclasses import replace

from validator.changes.baseline import only_new
from validator.changes.excuses import outgrown_prices, outgrown_waivers
from validator.changes.versions import Versions
from validator.model.card import Card
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.position import Position
from validator.model.project import Contents, Project
from validator.output.report import Report
from validator.project.check import check_project
from validator.project.decks import ChosenDeck
from validator.project.discovery import exclusion, is_sheet
from validator.project.projects import Loaded, read_project
from validator.project.scope import GameOptions, Scope
from validator.project.trees import Tree, working_tree

_APART = "make the change of settings a pull request of its own, or sign this with cardlint review --base"
_DROPPED = "delete it or, if it is meant to stay unchecked, sign this with cardlint review --base"


class Change:
    def __init__(
        self,
        versions: Versions,
        loaded: Loaded,
        report: Report,
        deck: ChosenDeck,
        scope: Scope,
        settings: GameOptions,
        revision: Tree,
    ) -> None:
        self.versions = versions
        self.earlier = versions.earlier
        self.project, self.focus = loaded
        self.report = report
        self.deck = deck
        self.scope = scope
        self.settings = settings
        self.revision = revision
        self.sources: dict[str, str] = {}  # of files that are no longer in the project
        self.left_out: list[Card] = []  # of those files
        self.failing = _failing(report)

    def loosened(self, before: Report, blamed: Report) -> list[Finding]:
        """`before` is the base's report, and `blamed` what is new or worse now."""
        findings = [
            *self._by_settings(before, blamed),
            *self._moved_out_of_sight(),
            *outgrown_waivers(self.report, self.versions),
            *(one for one in outgrown_prices(self.versions) if self.focus.covers(one.file)),
        ]
        return list(
            {(finding.file, finding.cards, finding.field): finding for finding in reversed(findings)}.values()
        )

    def _under(self, game: Game) -> Loaded:
        """The changed files, as another game has them."""
        tree = working_tree(self.scope, self.settings)
        loaded, _ = read_project(self.scope, self.settings, tree, self.project, game)
        self.sources |= loaded.project.sources
        return loaded

    def _by_settings(self, before: Report, blamed: Report) -> Iterator[Finding]:
        old, new = self.earlier.game, self.project.game
        if old.settings == new.settings:
            return
        crossed = self._under(old)
        yield from self._left_out(crossed)
        yield from self._passed(crossed, before, blamed)
        if (old.sheets, old.exclude) != (new.sheets, new.exclude):
            # Cards that only the new settings reach are held to the base's other settings too.
            reaching = self._under(old._replace(sheets=new.sheets, exclude=new.exclude))
            yield from self._passed(reaching, before, blamed)

    def _left_out(self, crossed: Loaded) -> Iterator[Finding]:
        """What the base's settings would read or report, and the new ones do not."""
        tabs_differ = {spec[:2] for spec in self.earlier.game.sheets} != {
            spec[:2] for spec in self.project.game.sheets
        }
        checked = {card.id for card in self.project.cards} | {unread.id for unread in self.project.unread}
        for name, contents in crossed.project.files.items():
            is_read = name in self.project.files
            if (
                crossed.focus.covers(name)
                and os.path.exists(name)
                and (not is_read or (tabs_differ and is_sheet(name)))
            ):
                # A sheet's cards may have moved to another file.
                cards = [card for card in contents.cards if not is_sheet(name) or card.id not in checked]
                lost = Contents(cards=cards, unread=() if is_read else contents.unread)
                yield from self._dropped(
                    lost, f"the new settings leave its {'sheet' if is_read else 'file'} out"
                )
        said = {(one.file, one.message) for one in (*self.earlier.strays, *self.report.findings)}
        for stray in crossed.project.strays if self.earlier.game.severities["unchecked"] != "off" else ():
            is_silenced = (
                stray.file not in self.project.files or self.project.game.severities["unchecked"] == "off"
            )
            if is_silenced and (stray.file, stray.message) not in said and crossed.focus.covers(stray.file):
                message = "the new settings silence a warning that this change brings"
                yield Finding(
                    stray.position, message, "mend that first", notes=(stray.message,), field=stray.field
                )

    def _passed(self, crossed: Loaded, before: Report, blamed: Report) -> Iterator[Finding]:
        unchanged = {card.origin.content() for card in _maybe_unchanged(self.earlier, self.project)}
        edited = {
            card.id: card
            for card in self.project.cards
            if _is_edited(card, self.earlier, self.project, unchanged)
        }
        if not edited:
            return
        report = check_project(crossed, self.deck)
        if any(report.rule(one).lacks_price and one.card in edited for one in report.findings):
            # A newly priced word is honest, but must not hide the rest of its card.
            priced = check_project(self._under(_with_new_prices(crossed.game, self.project.game)), self.deck)
            yield from self._still_unpriced(priced, edited)
            report = replace(report, findings=tuple(dict.fromkeys((*report.findings, *priced.findings))))
        # A card that fails either way is let through as an old offender, unless it is worse.
        versions = Versions(self.earlier, crossed.project)
        worse = only_new(report, crossed, before, versions, "").findings if self.failing else ()
        excused = (self.failing - {one.card for one in worse if not report.rule(one).lacks_price}) | _failing(
            blamed
        )
        for finding in report.findings:
            card = edited.get(finding.card or "")
            is_error = finding.severity == "error" and not report.rule(finding).lacks_price
            if card and is_error and card.id not in excused and self.focus.covers(card.origin.file):
                yield _passes_only(card, finding)

    def _still_unpriced(self, priced: Report, edited: dict[str, Card]) -> Iterator[Finding]:
        """Words that the change's new prices and meanings leave unread, and its other settings excuse."""
        reported = {(one.card, one.rule, one.severity) for one in self.report.findings}
        for finding in priced.findings:
            card = edited.get(finding.card or "")
            if card is None or not priced.rule(finding).lacks_price or card.id in self.failing:
                continue
            is_meant = card.means and not card.gaps  # it may be in a newly mapped column
            is_reported = (card.id, finding.rule, finding.severity) in reported
            if not is_reported and not is_meant and self.focus.covers(card.origin.file):
                yield _passes_only(card, finding)

    def _moved_out_of_sight(self) -> Iterator[Finding]:
        """Cards that went into a file which `exclude` already matched, and new files that it matches."""
        game = self.project.game
        kept = {old.id for old, _ in self.versions.pairs}
        gone = {card.id for card in self.earlier.cards} - kept - {card.id for card in self.project.cards}
        if not game.exclude:
            return
        new = self._new_hidden_files() if game.exclude == self.earlier.game.exclude else set()
        if not (new or gone):
            return
        everything = self._under(game._replace(exclude=()))
        then, _ = read_project(self.scope, self.settings, self.revision, None, game._replace(exclude=()))
        were_there = {(card.origin.file, card.id) for card in then.project.cards}
        were_hidden = {card.id for card in then.project.cards}
        for name, contents in everything.project.files.items():
            moved = [card for card in contents.cards if card.id in gone and (name, card.id) not in were_there]
            yield from self._dropped(Contents(cards=moved), "it is now in a file that exclude matches")
            if name in new:
                added = [card for card in contents.cards if card not in moved and card.id not in were_hidden]
                yield from self._dropped(Contents(cards=added), "it is in a new file that exclude matches")
        for stray in everything.project.strays:
            if stray.file in new:
                hint = "if that is meant, put its own name under exclude"
                yield Finding(stray.position, "exclude matches this new file", hint, notes=(stray.message,))

    def _new_hidden_files(self) -> set[str]:
        """Those that the base lacks, and that a glob excludes without naming them."""
        globs, tree = self.project.game.exclude, working_tree(self.scope, self.settings)
        hidden = set(tree.walk("", exclusion(()))) - set(tree.walk("", exclusion(globs))) - set(globs)
        paths = (os.path.join(self.scope.root, path) for path in hidden if not self.revision.has_file(path))
        return set(map(self.scope.name, paths))

    def _dropped(self, contents: Contents, why: str) -> Iterator[Finding]:
        self.left_out += contents.cards
        known: list[tuple[Position, str | None, str]] = [
            (card.origin.at(), card.id, card.label) for card in contents.cards
        ]
        known += [(unread.position, unread.id, unread.name or "this") for unread in contents.unread]
        for position, card_id, label in known:
            yield Finding(position, f"{label} is not checked: {why}", _DROPPED, card_id)


def _passes_only(card: Card, finding: Finding) -> Finding:
    message = f"{card.label} passes only because this change also edits the game file"
    note = f"under the base's settings: {finding.severity}[{finding.rule}] {finding.message}"
    return Finding(card.origin.at(), message, _APART, card.id, notes=(note,))


def _failing(report: Report) -> set[str | None]:
    return {one.card for one in report.findings if one.severity == "error" and report.is_cards_own(one)}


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
        mechanics={**new.mechanics, **old.mechanics},
    )
