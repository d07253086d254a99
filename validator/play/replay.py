"""Replaying a scenario through the rules of energy and of the board."""

from collections.abc import Iterator
from typing import NamedTuple

from validator.model.card import Card
from validator.model.deck import Mention
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.lookup import CardIndex
from validator.model.position import Position
from validator.model.scenario import Cell, Outcome, Refused, Replay, Scenario, Standing, Step
from validator.play import state as rules
from validator.play.board import Board, Piece, flip, place, standing
from validator.play.payment import Source
from validator.text.wording import clip

PLAYER = 1


class _Table(NamedTuple):
    state: rules.State
    board: Board


def replay(scenario: Scenario, index: CardIndex, game: Game) -> Replay:
    """Raises `BadValue` if the scenario names an unknown card or starts from an impossible board."""
    cards = {mention: index.require(mention) for mention in scenario.mentions()}
    table = _set_up(scenario, cards, game)
    outcomes = []
    turn = 1
    for step in scenario.steps:
        before, reason = table, None
        try:
            table = _take(step, table, cards, game)
        except Refused as refusal:
            reason = str(refusal)
        state = table.state
        if step.action == "turn" and state.my_turn:
            turn += 1
        exhausted = _exhausted(before.state, state) if step.action in ("play", "activate") else ()
        whose = f"{turn} {'mine' if state.my_turn else 'theirs'}"
        outcomes.append(Outcome(step, reason, whose, state.ready, len(state.hand), exhausted))
    board = {cell: standing(table.board, cell, game.synergy) for cell in sorted(table.board)}
    surprises = (*_wrong_steps(scenario, outcomes), *_wrong_stats(scenario, board))
    return Replay(scenario, tuple(outcomes), tuple(board.values()), surprises)


def _exhausted(before: rules.State, after: rules.State) -> tuple[str, ...]:
    pairs = zip(before.sources, after.sources, strict=True)
    return tuple(new.card.id for old, new in pairs if old.ready and not new.ready)


def _set_up(scenario: Scenario, cards: dict[Mention, Card], game: Game) -> _Table:
    board: Board = {}
    for placement in scenario.board:
        try:
            board = place(board, placement.cell, Piece(cards[placement.card], placement.owner))
        except Refused as refusal:
            raise BadValue(str(refusal), "take it off the board", placement.card.position) from refusal
    state = rules.State(
        hand=tuple(cards[mention] for mention in scenario.hand),
        sources=tuple(Source(cards[mention], game.energy(cards[mention])) for mention in scenario.energy),
        deck=tuple(cards[step.target] for step in scenario.steps if step.action == "draw"),
        field=tuple(piece.card for piece in board.values() if piece.owner == PLAYER),
    )
    return _Table(state, board)


def _take(step: Step, table: _Table, cards: dict[Mention, Card], game: Game) -> _Table:
    state, board = table
    if step.action == "turn":
        return _Table(rules.start_turn(state, step.target.name == "mine"), board)
    if step.action == "flip" and step.cell:
        board = flip(board, step.cell)
        return _Table(rules.change_sides(state, board[step.cell].card, board[step.cell].owner == PLAYER), board)
    card = cards[step.target]
    discard = tuple(cards[mention] for mention in step.discard)
    pay = None if step.pay is None else tuple(cards[mention] for mention in step.pay)
    match step.action:
        case "energize":
            state = rules.energize(state, card, game.energy(card))
        case "activate":
            state = rules.activate(state, card, discard, pay, step.effect or 1)
        case "play":
            state = rules.play(state, card, discard, pay)
            board = place(board, step.cell, Piece(card, PLAYER)) if step.cell else board
        case "draw":
            state = rules.draw(state, card)
        case "reclaim":
            state = rules.reclaim(state, card)
        case "set":
            state = rules.set_trap(state, card)
    return _Table(state, board)


def _wrong_steps(scenario: Scenario, outcomes: list[Outcome]) -> Iterator[Finding]:
    for number, outcome in enumerate(outcomes, start=1):
        step, reason = outcome.step, outcome.reason
        if step.legal == (reason is None):
            continue
        if reason:
            result, hint = f"is refused: {reason}", "mend the step or the card, or mark the step legal: false"
        else:
            result, hint = (
                "is legal, but the file says legal: false",
                "mend the step or the card, or remove that",
            )
        message = f"step {number} ({clip(str(step))}) {result}"
        yield surprise(scenario, step.target.position, message, hint, str(step), result)


def _wrong_stats(scenario: Scenario, board: dict[Cell, Standing]) -> Iterator[Finding]:
    for cell, atk, defense, position in scenario.expect:
        if (found := board.get(cell)) is None:
            message = f"{cell} has no card at the end"
        else:
            wrong = [
                f"{label} {'none' if actual is None else actual} where the file expects {wanted}"
                for label, wanted, actual in (("ATK", atk, found.atk), ("DEF", defense, found.defense))
                if wanted is not None and wanted != (actual or 0)
            ]
            if not wrong:
                continue
            message = f"in a conflict, {found.card.label} on {cell} has {' and '.join(wrong)}"
        yield surprise(scenario, position, message, "mend the card, the board or expect", str(cell), message)


def surprise(
    scenario: Scenario, position: Position, message: str, hint: str, field: str, evidence: str = ""
) -> Finding:
    message = f"{clip(scenario.title)}: {message}"
    return Finding(
        position, message, hint, subject=f"scenario {scenario.title}", field=field, evidence=evidence
    )
