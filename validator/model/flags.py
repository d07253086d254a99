"""The flags that a node can have under `how`. The phrase book sets no others, and mypy checks each use."""

from typing import Literal

# Of an action. Where a card goes, and how it arrives:
Arrival = Literal[
    "top", "bottom", "shuffled", "ready", "exhausted", "even_exhausted", "face_down", "played", "free",
    "additional", "on_entry", "reveal", "attach",
]  # fmt: skip
# Which way a card is moved on the board, or reaches:
Heading = Literal[
    "push", "pull", "away", "toward", "forward", "back", "upright", "sideways", "any_direction", "straight",
    "diagonally", "over_blocks",
]  # fmt: skip
# How its amount counts:
Sizing = Literal[
    "extra", "sets", "counters", "divided", "evenly", "randomly", "up_to", "all", "any_number", "each_turn",
    "again", "also", "doubled",
]  # fmt: skip
# What it forbids, allows, stops or shields from:
Scope = Literal[
    "play", "put", "activate", "set", "reclaim", "energize", "draw", "to_pay", "hand_payment", "off_turn",
    "attack", "attacks", "nor_defend", "conflict", "damage", "all_damage", "flip", "swapped", "returned",
    "affected", "effects", "enemy_effects", "activated", "keywords", "itself",
]  # fmt: skip
# What it changes or chooses:
Aspect = Literal[
    "atk", "def", "color", "type", "row", "column", "line", "frozen", "becomes", "gets", "gives", "as_block",
    "any_color", "as_energy",
]  # fmt: skip
# What it is paid as: an additional cost of its card, or the cost that is printed there.
Payment = Literal["as_cost", "printed"]
Manner = Arrival | Heading | Sizing | Scope | Aspect | Payment

# Of a trigger: what tells apart the events that share one.
Occasion = Literal[
    "start", "end", "would", "played", "enters", "beside", "sacrificed", "in_conflict", "survives", "lethal",
    "with", "attacking", "or_destroys", "effects", "enemy_effects", "to_pay", "together", "second", "ready",
    "set", "ability",
]  # fmt: skip

# Of something that has happened to a card.
Circumstance = Literal["to_pay", "only", "from_energy"]
