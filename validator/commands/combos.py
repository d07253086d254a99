"""`combos`: a pool's loops and early openings, step by step."""

from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from validator.commands.lines import (
    Found,
    caveats,
    find_lines,
    line_drawing,
    loop_title,
    opening_title,
    records,
)
from validator.model.card import TOKEN, Card
from validator.model.game import Game
from validator.model.page import Heading, Page, Table
from validator.model.reading import Reading
from validator.output.writers.records import Record
from validator.output.writers.yaml import Inline, dump_yaml
from validator.play.combos.chances import chance_of
from validator.play.combos.search import Search
from validator.play.combos.telling import scenario_of
from validator.play.solitaire.games import score
from validator.play.solitaire.runs import player_of
from validator.play.solitaire.setups import first_turn_setup
from validator.pricing.scoring import score_cards
from validator.project.decks import open_deck
from validator.project.projects import Loaded, open_around, open_project
from validator.project.scope import GameOptions
from validator.system.output import Saved, save_sealed
from validator.system.progress import progress
from validator.text.names import slug
from validator.text.wording import count, percent

_HANDS = 400


class FirstTurn(NamedTuple):
    """The cost of what an opening hand puts into play on turn 1."""

    mean: float
    one_in_ten: float
    most: float


class Combos(NamedTuple):
    found: Found
    chances: dict[str, float | None] | None  # in the deck, by card
    first_turn: dict[str, FirstTurn] | None


def run(paths: Sequence[str], deck: str | None, settings: GameOptions) -> Combos:
    loaded = _open(paths, deck, settings)
    project, game = loaded.project, loaded.game
    listed = open_deck(project, deck).cards if deck else None
    cards = [card for card, _ in listed] if listed else [card for card in project.cards if card.type != TOKEN]
    copies = {card.id: many for card, many in listed} if listed else None
    asked = [card for card in cards if deck or loaded.focus.covers(card.origin.file)]
    search = Search(cards, game, copies)
    found = find_lines(search, asked)
    chances = first_turn = None
    if listed and copies:
        chances = {}
        for done, opening in enumerate(found.openings):
            progress.show("Working out the chance of each opening", done, len(found.openings))
            chances[opening.card.id] = chance_of(opening, search.openings, listed)
        playable = [
            (card if one else card._replace(effects=(), reading=Reading(card.keywords)), many)
            for (card, many), (_, one) in zip(listed, score_cards(cards, game), strict=True)
        ]
        first_turn = {name: _first_turn(playable, game, name == "on") for name in ("on", "off")}
    return Combos(found, chances, first_turn)


def _open(paths: Sequence[str], deck: str | None, settings: GameOptions) -> Loaded:
    if deck and not paths:
        return Loaded(open_around(None, deck, settings))
    loaded = open_project(paths, settings)
    loaded.require_every_card("nothing was searched")
    return loaded


def _first_turn(cards: Sequence[tuple[Card, int]], game: Game, with_effects: bool) -> FirstTurn:
    player = player_of(first_turn_setup(cards, game, with_effects))
    totals = sorted(score(player.play(0, number)) for number in range(_HANDS))
    return FirstTurn(round(fmean(totals), 2), totals[-_HANDS // 10], totals[-1])


def page(result: Combos) -> Page:
    found = result.found
    blocks: Page = [Heading(count(len(found.loops), "loop"))]
    blocks += [line_drawing(loop_title(loop), loop.line, found.game) for loop in found.loops]
    blocks.append(Heading(count(len(found.openings), "opening")))
    for opening in found.openings:
        chance = (result.chances or {}).get(opening.card.id)
        share = "" if chance is None else f": {percent(chance)} of games"
        blocks.append(line_drawing(opening_title(opening) + share, opening.line, found.game))
    if result.first_turn:
        rows = [
            (f"effects {name}", f"{one.mean:.1f}", f"{one.one_in_ten:g}", f"{one.most:g}")
            for name, one in result.first_turn.items()
        ]
        blocks += [
            Heading("The cost of what is in play after turn 1"),
            Table((f"in {_HANDS} hands", ">mean", ">1 hand in 10", ">most"), rows),
        ]
    if found.loops or found.openings:
        blocks.append("A blank is any card that is used only as energy.")
    blocks += caveats(found)
    if result.chances and None in result.chances.values():
        blocks.append(
            "An opening with no chance beside it had too many ways to play for that to be worked out."
        )
    return blocks


def data(result: Combos) -> Record:
    found, chances = result.found, result.chances or {}
    lines = records(found)
    for opening in lines["openings"]:
        chance = chances.get(opening["card"])
        opening["chance"] = None if chance is None else round(chance, 3)
    first_turn = {f"effects_{name}": one._asdict() for name, one in (result.first_turn or {}).items()} or None
    return {
        "complete": not (found.cut_short or found.unconfirmed or None in chances.values()),
        "left_out": [card.id for card in found.partly_known],
        "not_finished": [card.id for card in found.cut_short],
        **lines,
        "first_turn": first_turn,
    }


def write(result: Combos, folder: str, force: bool) -> Saved:
    lines = [("loop", loop.cards, loop_title(loop), loop.line) for loop in result.found.loops]
    lines += [("opening", (one.card,), opening_title(one), one.line) for one in result.found.openings]
    files: dict[Path, bytes] = {}
    for kind, cards, title, line in lines:
        name = "-".join([kind, *(slug(card.id)[:40] for card in cards)])
        path = next(
            one
            for end in ("", *(f"-{at}" for at in range(2, len(files) + 3)))
            if (one := Path(folder, f"{name}{end}.yaml")) not in files
        )
        scenario = scenario_of(line, title, result.found.game)
        scenario |= {"steps": [Inline(step) for step in scenario["steps"]]}
        files[path] = dump_yaml(scenario).encode()
    return save_sealed(files, f"{count(len(files), 'scenario')} in {folder}", force)
