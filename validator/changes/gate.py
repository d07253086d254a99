"""`check --base`: what is new or worse, what was loosened, and what else the change did to the check."""

from collections.abc import Iterator
from dataclasses import replace

from validator.changes.baseline import only_new
from validator.changes.comparing import setting_changes
from validator.changes.excuses import big_buffs
from validator.changes.history import Revision
from validator.changes.loosening import Change
from validator.changes.versions import Versions
from validator.model.errors import BadValue, CardlintError
from validator.model.position import Position
from validator.model.project import Base, Project
from validator.output.report import Baseline, Note, Report
from validator.output.writers.records import setting_words
from validator.project.check import check_project
from validator.project.decks import OWN_COLOR, ChosenDeck, resolve_deck
from validator.project.projects import Loaded, read_project
from validator.project.scope import GameOptions, Scope
from validator.project.signatures import with_signatures
from validator.project.waivers import new_waivers
from validator.rules import REGISTRY
from validator.rules.engine import run_rules
from validator.rules.run import Run
from validator.system.git import Repository
from validator.text.names import fold
from validator.text.wording import listing, number

_ANYWHERE = Position("")


def check_against(ref: str, loaded: Loaded, chosen: ChosenDeck, scope: Scope, settings: GameOptions) -> Report:
    repository = Repository(scope.root)
    revision = Revision(repository, repository.merge_base(ref), scope, settings)
    try:
        earlier = read_project(scope, settings, revision, loaded.project)[0].project
    except BadValue as error:
        return _all_new(
            check_project(loaded, chosen), ref, f"the game file at {ref} cannot be read ({error.message})"
        )
    no_cards = f"{ref} has no cards in {scope.name(scope.root)}"
    is_empty = all(contents.empty for contents in earlier.files.values())
    if is_empty and not earlier.game_file:
        return _all_new(check_project(loaded, chosen), ref, no_cards)
    versions = Versions(earlier, loaded.project)
    changed_then, changed_now = versions.changed()
    base = Base.of(earlier)._replace(changed=changed_now)
    # All of it, since a card may have moved into the given paths from anywhere in the project.
    before = check_project(Loaded(earlier), _deck_then(chosen, earlier), base._replace(changed=changed_then))
    now = check_project(loaded, chosen, base)
    change = Change(versions, loaded, now, chosen, scope, settings, revision)
    report = only_new(now, loaded, before, versions, ref)
    base = base._replace(
        loosened=tuple(change.loosened(before, report)), big_buffs=tuple(big_buffs(now, versions, changed_now))
    )
    report = _with_findings_of(change, base, report)
    notices = [
        f"{name} is in Git LFS and not fetched for {ref}, so its findings count as new; run git lfs fetch"
        for name in revision.not_fetched
    ]
    report = replace(
        report, changes=tuple(_honest_changes(versions, loaded, report)), notices=(*report.notices, *notices)
    )
    return _all_new(report, ref, no_cards) if is_empty else report


def _all_new(report: Report, ref: str, why: str) -> Report:
    notice = f"{why}, so every finding counts as new"
    return replace(report, baseline=Baseline(ref, 0, 0), notices=(*report.notices, notice))


def _deck_then(chosen: ChosenDeck, earlier: Project) -> ChosenDeck:
    """A deck file is judged as it was, so that an edit to it is blamed for what it does."""
    if chosen.deck is None:
        return chosen
    try:
        return resolve_deck(earlier, earlier.files[chosen.deck.position.file].decks[0])
    except LookupError:
        return chosen
    except CardlintError:
        return OWN_COLOR


def _with_findings_of(change: Change, base: Base, report: Report) -> Report:
    rules = [rule for rule in REGISTRY if rule.info.set_by_base]
    findings, _ = run_rules(Run(change.earlier, [], base=base), rules)
    own = replace(report, findings=tuple(findings), left_out=tuple(change.left_out))
    own = with_signatures(own, change.project)
    merged = sorted((*report.findings, *own.findings), key=lambda finding: finding.position.start)
    return replace(own, findings=tuple(merged), sources={**change.sources, **report.sources})


def _honest_changes(versions: Versions, loaded: Loaded, report: Report) -> Iterator[Note]:
    earlier, pairs = versions.earlier, versions.pairs
    known = [one._replace(position=_ANYWHERE) for one in earlier.reviews.signatures]
    names = {fold(card.id): card.label for card in (*loaded.project.cards, *report.left_out)}
    for one in loaded.project.reviews.signatures:
        if one._replace(position=_ANYWHERE) not in known:
            who = f"{names[fold(one.id)]} ({one.id})" if fold(one.id) in names else one.id
            yield Note("signature", f"{who} is signed for {listing(one.rules)}: {one.reason}")
    for key, then, now in setting_changes(earlier.game, loaded.game):
        yield Note("setting", f"{key}: {setting_words(then)} → {setting_words(now)}")
    meant = {new.origin: old.means for old, new in pairs}
    for card in loaded.project.cards:
        if card.means and card.means != meant.get(card.origin) and loaded.focus.covers(card.origin.file):
            printed = f'"{" ".join(card.text.split())}" ' if card.text else ""
            yield Note("means", f'{card.id}: {printed}means "{" ".join(card.means.split())}"')
    new_ids = {old.id: new.id for old, new in pairs}
    for waiver in new_waivers(Loaded(earlier), loaded, new_ids):
        holder = waiver.id + (f" in {waiver.deck}" if waiver.deck else "")
        limit = "" if waiver.up_to is None else f" up to {number(waiver.up_to)}"
        yield Note("waiver", f"{holder} waives {waiver.rule}{limit}: {waiver.reason}")
