"""Reading scenario files."""

import re

from validator.model.deck import Mention
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.position import Position
from validator.model.scenario import ACTIONS, LAYOUT, TOTALS, Cell, Expectation, Placement, Scenario, Step
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import Node
from validator.text.wording import listing, quote

# The actions that each optional key of a step goes with.
_OPTIONS = {
    "discard": ("play", "activate", "spend"),
    "pay": ("play", "activate", "spend"),
    "at": ("play",),
    "effect": ("activate", "trigger"),
}


def read_scenario(raw: Node, scenarios: list[Scenario]) -> list[Finding]:
    """Add the scenario to `scenarios`, or return its faults."""
    node, faults = shape("scenario").read(raw)
    if faults or not all(flaw.readable for flaw in raw.data.flaws):
        return faults
    try:
        scenarios.append(_scenario(node))
    except BadValue as error:
        return [Finding(error.position or node.at(), error.message, error.hint, rule="schema")]
    return []


def _scenario(node: Node) -> Scenario:
    data = node.data
    board = tuple(
        Placement(_cell(name, node.key_at("board", name)), _mention(node.child("board", name, "card")), owner)
        for name, placed in data.get("board", {}).items()
        for owner in [placed.get("owner", 1)]
    )
    expect = tuple(
        Expectation(_cell(name, position), stats.get("atk"), stats.get("def"), position)
        for name, stats in data.get("expect", {}).items()
        if name not in (*TOTALS, "payoffs")
        for position in [node.key_at("expect", name)]
    )
    steps = tuple(map(_step, node.child("steps").items())) if "steps" in data else ()
    layout = tuple((key, mention) for key in LAYOUT for mention in _mentions(node, key))
    gained = tuple(
        (Mention(name, node.key_at("gained", name)), many) for name, many in data.get("gained", {}).items()
    )
    totals = _totals(node.child("expect")) if "expect" in data else ()
    return Scenario(
        data["scenario"],
        layout,
        board,
        steps,
        expect,
        node.at(),
        node.content(),
        gained,
        totals,
    )


def _totals(node: Node) -> tuple[tuple[Mention, int], ...]:
    counts = [(Mention(name, node.key_at(name)), node.data[name]) for name in TOTALS if name in node.data]
    payoffs = node.data.get("payoffs", {}).items()
    return (
        *counts,
        *((Mention(f"payoffs.{kind}", node.key_at("payoffs", kind)), many) for kind, many in payoffs),
    )


def _step(node: Node) -> Step:
    data = node.data
    actions = [action for action in ACTIONS if action in data]
    if len(actions) != 1:
        message = f"a step does one thing, and this one has {listing(actions) or 'none'}"
        raise BadValue(message, f"give each step one of {listing(ACTIONS)}", node.at())
    action = actions[0]
    for option, owners in _OPTIONS.items():
        if option in data and action not in owners:
            hint = f"remove it; it goes with {listing(owners)}"
            raise BadValue(f"the step {action} takes no {option}", hint, node.key_at(option))
    cell_key = "flip" if action == "flip" else "at"
    return Step(
        action,
        _mention(node.child(action)),
        data.get("legal", True),
        _mentions(node, "discard"),
        _mentions(node, "pay") if "pay" in data else None,
        _cell(data[cell_key], node.at(cell_key)) if cell_key in data else None,
        data.get("effect"),
        tuple(data.get("choose", ())),
        data.get("endless", False),
    )


def _cell(name: str, position: Position) -> Cell:
    if not re.fullmatch("[A-Za-z][1-9][0-9]?", name):
        hint = "a cell is a letter and a number from 1 to 99, such as B3"
        raise BadValue(f"{quote(name.upper())} is not a cell", hint, position)
    return Cell(ord(name[0].upper()) - ord("A") + 1, int(name[1:]))


def _mention(node: Node) -> Mention:
    return Mention(str(node.data), node.at())


def _mentions(node: Node, key: str) -> tuple[Mention, ...]:
    return tuple(map(_mention, node.child(key).items())) if key in node.data else ()
