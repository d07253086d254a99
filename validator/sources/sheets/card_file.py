"""Cards as a YAML file that looks typed by a person."""

import re
from typing import NamedTuple

from validator.output.writers.yaml import dump_yaml
from validator.sources.sheets.cards import Data


class CardFile(NamedTuple):
    text: str
    starts: list[int]  # the first line of each card


def card_file(cards: list[Data]) -> CardFile:
    head = ""
    if len({card.get("set") for card in cards}) == 1 and "set" in cards[0]:
        head = dump_yaml({"set": cards[0]["set"]})
        cards = [{key: value for key, value in card.items() if key != "set"} for card in cards]
    parts, starts = [head + "cards:\n"], []
    line = parts[0].count("\n") + 1
    for card in cards:
        parts.append(re.sub(r"(?m)^(?=.)", "  ", dump_yaml([card])) + "\n")
        starts.append(line)
        line += parts[-1].count("\n")
    return CardFile("".join(parts).rstrip("\n") + "\n", starts)
