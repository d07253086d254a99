"""`play`: a replay as a table of steps and a drawing of the board."""

from collections.abc import Sequence

from wcwidth import wcswidth

from validator.model.errors import CardlintError
from validator.model.lookup import CardIndex
from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.model.scenario import Cell, Outcome, Replay, Standing
from validator.output.writers.records import Record, finding_record
from validator.play.replay import replay
from validator.project.projects import contents_of, open_around
from validator.project.scope import GameOptions, existing
from validator.text.wording import cell, clip, count, listing, printable

_MOST_EFFECTS = 20  # shown for one step


def run(file: str, path: str | None, settings: GameOptions) -> Replay:
    project = open_around(path, existing(file), settings)
    contents = contents_of(project, file)
    scenarios = contents.scenarios
    if len(scenarios) != 1:
        raise CardlintError(
            f"{file} holds {count(len(scenarios), 'scenario')}", "give a file with one scenario"
        )
    result = replay(scenarios[0], CardIndex(project), project.game)
    return result._replace(notices=(*project.game.notices, *contents.notices))


def page(result: Replay) -> Page:
    blocks: list[Block] = [Heading(result.scenario.title)]
    rows = []
    for number, one in enumerate(result.outcomes, start=1):
        rows.append((str(number), one.turn, str(one.step), str(one.ready), str(one.hand), _result(one)))
        rows += [("", "", "", "", "", f"- {effect}") for effect in _shortened(one.effects)]
    if rows:
        blocks.append(Table((">#", "turn", "step", ">ready", ">hand", "result"), rows))
    if result.board:
        blocks += [_drawing(result.board), "Stats are ATK/DEF: as printed > in a conflict."]
    payoffs = [f"{name.partition('.')[2]} {many}" for name, many in result.totals.items() if "." in name]
    if payoffs:
        blocks.append(f"Payoffs: {', '.join(payoffs)}.")
    blocks += [f"{card.label} has unread words, which were not carried out." for card in result.unread]
    blocks += [
        Drawing([f"{one.position}: error[scenario] {one.message}", f"  hint: {one.hint}"])
        for one in result.surprises
    ]
    return blocks if result.surprises else [*blocks, "It goes as the file says."]


def data(result: Replay) -> Record:
    return {
        "scenario": result.scenario.title,
        "steps": [
            {"legal": not one.reason, "reason": one.reason, "ready": one.ready}
            | ({"effects": one.effects} if one.effects else {})
            | ({} if one.endless is None else {"endless": True})
            for one in result.outcomes
        ],
        "end": {name: many for name, many in result.totals.items() if "." not in name},
        "payoffs": {name.partition(".")[2]: many for name, many in result.totals.items() if "." in name},
        "board": {str(one.cell): {"atk": one.atk, "def": one.defense} for one in result.board},
        "cells": {str(one.cell): {"card": one.card.id, "owner": one.owner} for one in result.board},
        "findings": [
            finding_record(one) | {"rule": "scenario", "severity": "error"} for one in result.surprises
        ],
    }


def _shortened(effects: Sequence[str]) -> list[str]:
    more = len(effects) - _MOST_EFFECTS
    shown = [clip(effect) for effect in effects[:_MOST_EFFECTS]]
    return [*shown, f"and {more} more"] if more > 0 else shown


def _result(outcome: Outcome) -> str:
    if outcome.endless is not None:
        return f"stopped: {listing(outcome.endless)} would trigger without end"
    if outcome.reason:
        return f"{'REFUSED' if outcome.step.legal else 'refused, as expected'}: {outcome.reason}"
    paid = f", exhausts {', '.join(outcome.exhausted)}" if outcome.exhausted else ""
    return ("ok" if outcome.step.legal else "ALLOWED, but expected to be refused") + paid


def _drawing(board: Sequence[Standing]) -> Drawing:
    boxes = {standing.cell: _box(standing) for standing in board}
    columns = _span([place.column for place in boxes])
    widths = {
        column: max(
            (wcswidth(line) for place, box in boxes.items() if place.column == column for line in box),
            default=1,
        )
        for column in columns
    }
    rule = "   +" + "+".join("-" * (widths[column] + 2) for column in columns) + "+"
    lines = [
        "    " + " ".join(str(Cell(column, 0))[0].center(widths[column] + 2) for column in columns).rstrip(),
        rule,
    ]
    for row in _span([place.row for place in boxes]):
        for line in range(3):
            texts = ((boxes.get(Cell(column, row), ("",) * 3)[line], widths[column]) for column in columns)
            inner = " | ".join(text + " " * (width - wcswidth(text)) for text, width in texts)
            lines.append(f"{row if line == 1 else '':>2} | {inner} |")
        lines.append(rule)
    return Drawing(lines)


def _span(used: list[int]) -> list[int]:
    """The rows or columns in use, and one empty one in each gap, so that neighbors look like neighbors."""
    return sorted({*used, *(index + 1 for index in used if index < max(used))})


def _box(standing: Standing) -> tuple[str, str, str]:
    card = standing.card
    printed = f"{cell(card.atk) or '-'}/{cell(card.defense) or '-'}"
    stats = f"{printed} > {standing.atk}/{standing.defense}" if card.type == "creature" else printed
    return printable(clip(card.name, 20)), printable(f"P{standing.owner} {card.color} {card.type}"), stats
