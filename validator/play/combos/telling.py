"""A line in the game's words, and as a scenario."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from validator.model.game import Game
from validator.model.scenario import LAYOUT
from validator.play.combos.lines import Layout, Line, Taken, plain_table
from validator.play.engine.choices import Named
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit
from validator.play.engine.resolving import Endless
from validator.play.engine.steps import take
from validator.play.engine.table import Table
from validator.play.replay import totals_of
from validator.text.wording import count, listing

_PLACES = {
    ("board", True): "in play",
    ("hand", True): "in hand",
    ("energy", True): "ready in your Energy Zone",
    ("energy", False): "exhausted in your Energy Zone",
    ("discards", True): "in your discards",
    ("deep", True): "in your deck",
}
_GAINS = {"energy": "energy", "card": "a card", "token": "a token", "sight": "the sight of a new card"}
_MOST_EFFECTS = 8


def gain_words(gains: Iterable[str]) -> str:
    return listing(_GAINS.get(gain, gain.replace("_", " ")) for gain in gains)


def told(line: Line, game: Game) -> list[str]:
    """The layout, and then each step with what comes of it."""
    words = [_layout_words(line.layout)]
    steps = list(_played(line.lead + line.cycle, plain_table(line, game)))
    words += [_step_words(*one) for one in steps]
    if line.cycle and not steps[-1][2]:
        words.append(f"You have all that you had before step {len(line.lead) + 2}. Go on from there.")
    return words


def _played(steps: Sequence[Taken], table: Table) -> Iterator[tuple[Taken, Table, bool]]:
    """Each step, the table after it, and whether it had no end."""
    for taken in steps:
        try:
            table = take(table, taken.move, Named(taken.choose))
        except Endless as chain:
            yield taken, chain.table, True
            return
        yield taken, table, False


def _cards(kits: Iterable[Kit]) -> str:
    def words(kit: Kit, many: int) -> str:
        return (
            kit.label
            if many == 1
            else count(many, "blank")
            if kit is BLANK
            else f"{many} copies of {kit.label}"
        )

    return listing(words(*item) for item in Counter(kits).items())


def _layout_words(layout: Layout) -> str:
    parts = [
        f"{_cards(kits)} {words}"
        for place, words in _PLACES.items()
        if (kits := [spot.kit for spot in layout.spots if spot[1:] == place])
    ]
    for color, many in Counter(layout.gained).items():
        kind = {ANY_COLOR: "", "none": "colorless "}.get(color, f"{color} ")
        parts.append(f"{many} {kind}energy gained this turn")
    return f"Start with {'; '.join(parts)}."


def _step_words(taken: Taken, after: Table, is_endless: bool) -> str:
    move = taken.move
    deed = {
        "mine": "End your turn, and start turn 2",
        "trigger": f"Let anything set off {move.kit.label}",
        "spend": "Pay 1 for anything",
    }.get(move.action, f"{move.action.capitalize()} {move.kit.label}")
    gained = sum(coin.kind == "gained" for coin in after.paid)
    paid = [f"spending {gained} gained energy"] if gained else []
    paid += [
        f"{verb} {_cards(kits)}"
        for verb, kits in (("exhausting", move.offer.sources), ("discarding", move.offer.discard))
        if kits
    ]
    effects = []
    for effect, many in list(Counter(after.log).items())[:_MOST_EFFECTS]:
        times = f" (×{many})" if many > 1 and not is_endless else ""
        effects.append(f"{effect.rstrip('.')}{times}.")
    if is_endless:
        effects.append("And so on, without end.")
    return " ".join([", ".join([deed, *paid]) + ".", *effects])


def scenario_of(line: Line, title: str, game: Game) -> dict[str, Any]:
    """A loop goes round twice. What it ends with is expected, so that a mended card is noticed."""
    scenario: dict[str, Any] = {"scenario": title}
    for key, zone in LAYOUT.items():
        if ids := [spot.kit.id for spot in line.layout.spots if spot[1:] == (zone, key != "exhausted")]:
            scenario[key] = ids
    if line.layout.gained:
        scenario["gained"] = dict(Counter(line.layout.gained))
    played = list(_played(line.lead + 2 * line.cycle, plain_table(line, game)))
    scenario["steps"] = [_step_record(taken, is_endless) for taken, _, is_endless in played]
    totals = totals_of(played[-1][1])
    if not played[-1][2]:
        scenario["expect"] = {name: totals[name] for name in ("hand", "energy")}
    return scenario


def _step_record(taken: Taken, is_endless: bool) -> dict[str, Any]:
    move, offer = taken.move, taken.move.offer
    first = {"mine": {"turn": "mine"}, "spend": {"spend": move.effect}}.get(
        move.action, {move.action: move.kit.id}
    )
    more = {
        "effect": move.effect if move.effect > 1 and move.action != "spend" else None,
        "discard": [kit.id for kit in offer.discard],
        "pay": [kit.id for kit in offer.sources or ()],
        "choose": list(taken.choose),
        "endless": is_endless,
    }
    return first | {key: value for key, value in more.items() if value}  # type: ignore[operator]
