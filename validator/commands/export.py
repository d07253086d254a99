"""Choosing the cards of an export."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from validator.budget.scoring import score_cards
from validator.exporters.faces import art_file, face
from validator.exporters.job import Entry, Job, Options
from validator.model.card import Card
from validator.model.project import Project
from validator.pipeline.check import check_project
from validator.pipeline.decks import deck_warnings, open_deck
from validator.pipeline.scope import GameOptions, Scope
from validator.pipeline.selection import select
from validator.text.wording import count


class Choice(NamedTuple):
    where: str | None = None
    sort: str | None = None
    playable_in: str | None = None
    deck: str | None = None
    changed_since: str | None = None


def export_job(project: Project, choice: Choice, options: Options, scope: Scope, settings: GameOptions) -> Job:
    game = project.game
    deck = None if choice.deck is None else open_deck(project, choice.deck)
    given = [card for card in project.cards if project.reports(card.origin.file)]
    copies = {card.id: many for card, many in deck.cards} if deck else {}
    cards = score_cards([card for card, _ in deck.cards] if deck else given, game)
    cards = select(cards, game, choice.where, choice.sort, choice.playable_in)
    if choice.changed_since is not None:
        changed = _changed_since(choice.changed_since, project, scope, settings)
        cards = [scored for scored in cards if changed(scored.card)]
    warnings = deck_warnings(deck, project) if deck else []
    shown = {scored.id for scored in cards}
    cut = (fault for fault in project.faults if fault.rule == "cut-text" and fault.card in shown)
    warnings += [f"{fault.position}: {fault.message}; {fault.hint}" for fault in cut]
    if unscored := sum(scored.score is None for scored in cards):
        warnings.append(f"{count(unscored, 'card has', 'cards have')} an unpriced ability, and so no score")
    return Job(
        entries=[Entry(scored, copies.get(scored.id, 1)) for scored in cards],
        game=game,
        root=Path(project.root),
        deck=deck.deck if deck else None,
        options=options,
        findings=cache(lambda: check_project(project).rules_by_card()),
        warnings=warnings,
    )


def _changed_since(ref: str, project: Project, scope: Scope, settings: GameOptions) -> Callable[[Card], bool]:
    from validator.pipeline.history import project_at
    from validator.system.git import Repository

    repository = Repository(scope.root)
    commit = repository.commit(ref)
    earlier = project_at(repository, commit, scope, settings, project)
    printed = {repr(face(card, earlier.game)) for card in earlier.cards}
    root = Path(project.root)
    pictures = {card.art: art_file(card, root) for card in project.cards if card.art}
    then = repository.files(commit, repository.inside(project.root) or ".") if pictures else {}
    blobs = {
        art: then.get(path.relative_to(root.resolve()).as_posix()) for art, path in pictures.items() if path
    }
    old = repository.read(filter(None, blobs.values()))
    repainted = {
        art for art, path in pictures.items() if path and old.get(blobs[art] or "") != path.read_bytes()
    }
    return lambda card: card.art in repainted or repr(face(card, project.game)) not in printed
