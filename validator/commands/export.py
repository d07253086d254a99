"""`export`: card lists, sheets to print and virtual decks. `output/exporters/` writes each format."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from validator.changes.history import project_at
from validator.model.card import TOKEN, Card
from validator.model.errors import LostCards
from validator.model.lookup import CardIndex
from validator.model.project import Project
from validator.model.tokens import tokens_made
from validator.output.exporters import FORMATS, export
from validator.output.exporters.faces import art_file, face, printed_copies
from validator.output.exporters.job import Entry, Job, Options
from validator.pricing.scoring import score_cards
from validator.project.check import check_project
from validator.project.decks import deck_warnings, open_deck
from validator.project.projects import Loaded, listed_sheets, open_scope, project_inputs
from validator.project.scope import GameOptions, Scope, find_scope, scope_around
from validator.project.selection import select
from validator.system.git import Repository, is_same_file
from validator.system.output import Saved, refuse_source, save, save_sealed
from validator.text.wording import count


class Choice(NamedTuple):
    where: str | None = None
    sort: str | None = None
    playable_in: str | None = None
    deck: str | None = None
    changed_since: str | None = None


class Exported(NamedTuple):
    """With neither of the last two, no card had changed."""

    warnings: list[str]
    notes: list[str]
    for_stdout: bytes | None = None
    saved: Saved | None = None


def run(
    paths: Sequence[str],
    settings: GameOptions,
    format_name: str,
    choice: Choice,
    options: Options,
    force: bool,
) -> Exported:
    output = options.output
    FORMATS[format_name].check(format_name, options)
    if output:
        refuse_source(output)
    scope = scope_around(None, choice.deck) if choice.deck and not paths else find_scope(paths)
    loaded = open_scope(scope, settings)
    loaded.require_every_card("nothing was exported")
    has_tokens = FORMATS[format_name].draws_cards or format_name == "cockatrice"
    job = _job(loaded, choice, options, scope, settings, has_tokens)
    if FORMATS[format_name].draws_cards and not job.deck:
        entries = [Entry(scored, printed_copies(scored.card, job.warnings)) for scored, _ in job.entries]
        job = job._replace(entries=[entry for entry in entries if entry.copies])
    if choice.changed_since and not job.entries:
        return Exported([], [])
    made = export(format_name, job)
    if isinstance(made, bytes) and output is None:
        return Exported(job.warnings, job.notes, for_stdout=made)
    target = output or Path()
    files = {target: made} if isinstance(made, bytes) else {target / name: part for name, part in made.items()}
    inputs = [
        *project_inputs(loaded.project),
        *listed_sheets(str(target.parent)),
        choice.deck,
        options.template,
    ]
    for path in files:
        refuse_source(path)
    what = f"{target} with {count(sum(entry.copies for entry in job.entries), 'card')}"
    if FORMATS[format_name].is_table or format_name == "pdf":
        return Exported(job.warnings, job.notes, saved=save(files, what, inputs))
    return Exported(job.warnings, job.notes, saved=save_sealed(files, what, force, inputs))


def _job(
    loaded: Loaded, choice: Choice, options: Options, scope: Scope, settings: GameOptions, has_tokens: bool
) -> Job:
    """With `has_tokens`, a deck comes with the tokens that its cards create."""
    project, game = loaded.project, loaded.game
    deck = None if choice.deck is None else open_deck(project, choice.deck)
    given = [card for card in project.cards if loaded.focus.covers(card.origin.file)]
    copies = {card.id: many for card, many in deck.cards} if deck else {}
    chosen = [card for card, _ in deck.cards] if deck else given
    tokens = [card for card in project.cards if card.type == TOKEN]
    made = tokens_made(chosen, tokens) if deck and has_tokens else []
    cards = score_cards(chosen + made, game)
    cards = select(cards, game, choice.where, choice.sort, choice.playable_in)
    if choice.changed_since is not None:
        changed = _changed_since(choice.changed_since, project, scope, settings)
        cards = [scored for scored in cards if changed(scored.card)]
    warnings = [*loaded.notices(), *(deck_warnings(deck, project) if deck else [])]
    _refuse_cut_texts(project, {scored.id for scored in cards})
    if game.severities["unchecked"] != "off":
        strays = (one for one in project.strays if loaded.focus.covers(one.file))
        warnings += [f"{one.position}: {one.message}; {one.hint}" for one in strays]
    if unscored := sum(scored.score is None and scored.card.type != TOKEN for scored in cards):
        warnings.append(f"{count(unscored, 'card has', 'cards have')} an unpriced ability, and so no score")
    if partial := sum(bool(scored.card.gaps) for scored in cards):
        warnings.append(
            f"{count(partial, 'card has', 'cards have')} words with no price, and so a partial score"
        )
    return Job(
        entries=[Entry(scored, copies.get(scored.id, 1)) for scored in cards],
        game=game,
        root=Path(project.root),
        deck=deck.deck if deck else None,
        options=options,
        findings=cache(lambda: check_project(loaded).rules_by_card()),
        warnings=warnings,
        notes=[],
        find=CardIndex(project).find,
    )


def _refuse_cut_texts(project: Project, ids: set[str]) -> None:
    """Such a card would be printed without its end."""
    severities = project.game.severities
    cut = [one for one in project.faults if one.readable and one.card in ids and severities[one.rule] != "off"]
    if cut:
        raise LostCards(
            "nothing was exported", [one._replace(severity="error") for one in cut], project.sources
        )


def _changed_since(ref: str, project: Project, scope: Scope, settings: GameOptions) -> Callable[[Card], bool]:
    repository = Repository(scope.root)
    commit = repository.commit(ref)
    earlier = project_at(repository, commit, scope, settings, project).project
    printed = {repr(face(card, earlier.game)) for card in earlier.cards}
    root = Path(project.root)
    pictures = {card.art: art_file(card, root) for card in project.cards if card.art}
    then = repository.files(commit, repository.inside(project.root) or ".") if pictures else {}
    blobs = {
        art: then.get(path.relative_to(root.resolve()).as_posix()) for art, path in pictures.items() if path
    }
    old = repository.read(filter(None, blobs.values()))
    repainted = {
        art
        for art, path in pictures.items()
        if path and not is_same_file(old.get(blobs[art] or "", b""), path.read_bytes())
    }
    return lambda card: card.art in repainted or repr(face(card, project.game)) not in printed
