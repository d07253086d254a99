"""`odds`: for one cost, for every card of a deck, and as a table of how many cards a color needs."""

from collections import Counter
from collections.abc import Sequence

from validator.energy.playability import WHOLE_HAND, Judge, Payer
from validator.model.card import Card
from validator.model.cost import Cost, Pips
from validator.model.deck import Kind, Mix
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.limits import MAX_COST, MAX_DECK
from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.text.wording import cell, count, percent
from validator.writers.records import Record

_MOST_PIPS = 5


def cost_page(title: str, payer: Payer, mix: Mix, game: Game, turn: int | None, discards: int | None) -> Page:
    check_turn(turn, mix.size, game)
    turns = [turn] if turn else range(1, min(game.deck.last_turn, _last_draw(mix.size, game)) + 1)
    usual = game.playability.discards
    if turn or discards is not None:
        columns = [usual if discards is None else discards]
    else:
        columns = sorted({0, 1, 2, 3, usual, WHOLE_HAND})
    chances = {(t, d): payer.chance(mix, game, t, d) for t in turns for d in columns}
    headers = [">whole hand" if d == WHOLE_HAND else f">{count(d, 'discard')}" for d in columns]
    rows = [(str(t), *(percent(chances[t, d]) for d in columns)) for t in turns]
    blocks: list[Block] = [Heading(f"{title} in {mix.label}"), Table((">turn", *headers), rows)]
    # The whole hand is given as the most cards that it could hold, which may repeat another column.
    listed = {
        (t, _hand(t, game) if d == WHOLE_HAND != discards else d): chance for (t, d), chance in chances.items()
    }
    data: Record = {
        "odds": [{"turn": t, "discards": d, "chance": float(chance)} for (t, d), chance in listed.items()]
    }
    data |= {"cost": str(payer.cost), "deck": mix.label}
    lines = []
    for key, label, when, allowed in (
        ("on_curve", f"On curve, with {count(usual, 'discard')}", payer.curve_turn(game), usual),
        ("first_without_discard", "First without a discard", payer.first_turn(mix, game, 0), 0),
        (
            "first_with_whole_hand",
            "First with the whole hand thrown in",
            payer.first_turn(mix, game, WHOLE_HAND),
            WHOLE_HAND,
        ),
    ):
        chance = payer.chance(mix, game, when, allowed) if when else 0
        data[key] = when and {"turn": when, "chance": float(chance)}
        lines.append(
            f"{label}: "
            + (f"turn {when} ({percent(chance)})" if when else f"not by turn {game.deck.last_turn}")
        )
    return Page([*blocks, Drawing(lines)], data)


def deck_page(cards: Sequence[tuple[Card, int]], mix: Mix, game: Game, turn: int | None) -> Page:
    check_turn(turn, mix.size, game)
    judge = Judge(game)
    records, rows = [], []
    for card, copies in sorted(cards, key=lambda item: (item[0].cost.total, item[0].id)):
        verdict = judge(card, mix)
        payer = verdict.payer._replace(turn=turn)
        chance, when = payer.on_curve(mix, game), payer.curve_turn(game)
        rows.append((card.name, str(copies), str(card.cost), str(when), percent(chance), verdict.word))
        facts = {"id": card.id, "name": card.name, "copies": copies, "cost": str(card.cost), "turn": when}
        records.append(
            facts | {"discards": game.playability.discards, "chance": float(chance), "verdict": verdict.word}
        )
    curve: Counter[int] = Counter()
    kinds: Counter[tuple[str, str]] = Counter()
    for card, copies in cards:
        curve[card.cost.total] += copies
        kinds[card.color, card.type] += copies
    totals = range(min(curve), max(curve) + 1)
    boosts = [
        {
            "color": color,
            "blocks": kinds[color, "block"],
            "creatures": kinds[color, "creature"] * game.synergy.enabled,
        }
        for color in game.colors
        if kinds[color, "block"]
    ]
    blocks: list[Block] = [
        Heading(
            f"{mix.label}: {count(mix.size, 'card')}, paid with {count(game.playability.discards, 'discard')}"
        ),
        Table(("card", ">copies", "cost", ">turn", ">odds", "on curve"), rows),
        Table(
            (">cost", ">cards", "curve"),
            [(str(total), str(curve[total]), "#" * curve[total]) for total in totals],
        ),
    ]
    if boosts:
        blocks.append(
            Table(
                ("color", ">Blocks", ">Creatures to boost"), [list(map(cell, row.values())) for row in boosts]
            )
        )
        blocks += [] if game.synergy.enabled else ["Color Synergy is off, so Blocks boost nothing."]
    data = {
        "deck": mix.label,
        "cards": records,
        "curve": {str(total): curve[total] for total in totals},
        "blocks": boosts,
    }
    return Page(blocks, data)


def table_page(size: int, game: Game, turn: int | None) -> Page:
    check_turn(turn, size, game)
    color = next(iter(game.colors.values()))
    least = Mix((Kind(color.name, 1, 1), Kind(None, 1, size - 1)), "")
    records, rows = [], []
    for total in range(1, min(game.deck.last_turn, _last_draw(size, game), MAX_COST) + 1):
        row = [str(total)] + [""] * _MOST_PIPS
        for pips in range(1, min(total, _MOST_PIPS) + 1):
            payer = Payer(Cost((Pips(color.name, color.letter, pips),), total - pips), color.name, turn=turn)
            needed = payer.copies_needed(color.name, least, game)
            row[pips] = cell(needed) or "never"
            records.append(
                {
                    "pips": pips,
                    "generic": total - pips,
                    "total": total,
                    "turn": payer.curve_turn(game),
                    "cards": needed,
                }
            )
        rows.append(row)
    odds = game.playability
    title = (
        f"Cards of the color, the card itself included, that a deck of {size} needs to pay"
        f" {f'on turn {turn}' if turn else 'on curve'} {percent(odds.threshold)} of the time,"
        f" with {count(odds.discards, 'discard')} and no Conduits:"
    )
    headers = (">total cost", *(f">{count(pips, 'pip')}" for pips in range(1, _MOST_PIPS + 1)))
    data = {"size": size, "threshold": float(odds.threshold), "discards": odds.discards, "table": records}
    return Page([title, Table(headers, rows)], data)


def check_turn(turn: int | None, size: int, game: Game) -> None:
    last = _last_draw(size, game)
    if turn and turn > last:
        raise CardlintError(
            f"turn {turn} is past the end of a deck of {size} cards", f"use a turn from 1 to {last}"
        )


def _last_draw(size: int, game: Game) -> int:
    rules = game.deck
    return 1 - (rules.opening_hand - size) // rules.draws if rules.draws else MAX_DECK


def _hand(turn: int, game: Game) -> int:
    return game.deck.opening_hand - 1 + game.deck.draws * (turn - 1)
