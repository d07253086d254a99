"""A simulation in words and tables."""

from collections.abc import Iterator

from validator.commands.simulate.results import DeckResult
from validator.model.game import Game
from validator.model.page import Drawing, Heading, Page, Table
from validator.play.solitaire.games import DeckCard, TurnLog, score
from validator.text.wording import listing, number

_NAMES = {
    "conduit": "Conduit",
    "hand_payment": "Hand payment",
    "reclaim": "Reclaim",
    "colors": "Needing colors",
}
_MOST_EFFECTS = 10
_UNCLEAR = "no clear difference"


def side_by_side(decks: list[DeckResult]) -> Page:
    first = decks[0]
    rows = [
        (
            deck.name,
            f"{deck.score:.1f}",
            f"{deck.margin:.1f}",
            "" if deck is first else _difference(deck.lead, deck.lead_margin),
        )
        for deck in decks
    ]
    return [Heading("On the same shuffles"), Table(("deck", ">score", ">±", f"beside {first.name}"), rows)]


def deck_page(deck: DeckResult, game: Game) -> Page:
    headers = (
        ">turn",
        ">energy ready",
        ">spent",
        ">discards",
        ">hand at its end",
        ">points",
        ">gained and spent",
    )
    headers = headers[: None if any(turn.gained for turn in deck.turns) else -1]  # type: ignore[assignment]
    turns = [(str(turn.turn), *(f"{value:.1f}" for value in turn[1 : len(headers)])) for turn in deck.turns]
    cards = [
        (
            card.name,
            card.cost,
            str(card.copies),
            *(f"{share:.0%}" for share in (card.seen, card.played, card.energized, card.discarded)),
            f"turn {card.early_turn}" if card.early_turn else "",
        )
        for card in deck.cards
    ]
    mechanics = [
        (
            _NAMES[one.mechanic],
            f"{one.score_without:.1f}",
            _difference(one.gain, one.margin) if one.is_used else f"{_UNCLEAR}: the deck makes no use of it",
        )
        for one in deck.mechanics
    ]
    page: Page = [
        Heading(f"{deck.name}: score {deck.score:.1f} ± {deck.margin:.1f}"),
        Drawing(list(_highlights(deck))),
        Table(headers, turns),
        "The share of games in which a copy is:",
        Table(("card", "cost", ">copies", ">seen", ">played", ">energized", ">discarded", "1 in 10 by"), cards),
        Table(("mechanic", ">score without it", "what it adds"), mechanics),
    ]
    if deck.blocks:
        assumed = number(game.synergy.neighbors)
        rows = [
            (one.name, "never played" if one.creatures is None else f"{one.creatures:.1f}", assumed)
            for one in deck.blocks
        ]
        page.append(Table(("Block", ">Creatures of its color in play, up to 4", ">the budget assumes"), rows))
    return page


def _difference(gain: float, margin: float) -> str:
    return f"{gain:+.1f} ± {margin:.1f}" if abs(gain) > margin else f"{_UNCLEAR} ({gain:+z.1f} ± {margin:.1f})"


def _highlights(deck: DeckResult) -> Iterator[str]:
    yield "The score is for comparing decks: each card's points, times the turns left once it is played."
    ready = sum(turn.energy for turn in deck.turns)
    used = sum(turn.spent - turn.discards - turn.gained for turn in deck.turns)
    if ready:
        most = max(turn.energy for turn in deck.turns)
        yield f"It uses {used / ready:.0%} of its sources' energy, which peaks at {most:.1f} a turn."
    if empty := next((turn.turn for turn in deck.turns if turn.hand < 1), None):
        yield f"Its hand runs out on turn {empty}: it ends that with less than one card."
    else:
        yield "Its hand does not run out."
    if dearest := next((card for card in reversed(deck.cards) if card.early_turn), None):
        yield f"{dearest.name} ({dearest.cost}) lands by turn {dearest.early_turn} in one game of ten."
    if idle := [card.name for card in deck.cards if card.played < card.seen / 4]:
        yield f"Seldom played, even when drawn: {listing(idle, most=5)}."
    for one in sorted(deck.mechanics, key=lambda one: -abs(one.gain)):
        if abs(one.gain) > max(one.margin, deck.score / 50) and one.score_without > 0:
            verb = "lifts" if one.gain > 0 else "lowers"
            yield f"{_NAMES[one.mechanic]} {verb} the score by {abs(one.gain) / one.score_without:.0%}."


def game_page(name: str, game: list[TurnLog]) -> Page:
    lines = []
    for index, turn in enumerate(game, start=1):
        drawn = f", draws {_names(turn.drawn)}" if turn.drawn else ""
        lines.append(f"Turn {index}: {turn.energy} energy ready{drawn}")
        if turn.reclaimed:
            lines.append(f"  Reclaim {_names(turn.reclaimed)}")
        for piece, sources, discards, gained, is_use, effects, _ in (
            one for one in turn.plays if not one.is_free
        ):
            verb = "set and activate" if piece.type == "trap" else "activate" if is_use else "play"
            paid = [
                f"{how} {_names(cards)}"
                for how, cards in (("exhausting", sources), ("discarding", discards))
                if cards
            ]
            if gained:
                paid.insert(0, f"spending {gained} gained energy")
            lines.append(
                ", ".join([f"  {verb} {piece.name} ({piece.cost}) for {piece.points:g} points", *paid])
            )
            lines += [f"    {effect}" for effect in effects[:_MOST_EFFECTS]]
        if turn.energized:
            lines.append(f"  energize {turn.energized.name}")
        lines += [f"  also, {effect}" for effect in turn.effects[:_MOST_EFFECTS]]
        lines.append(f"  hand: {_names(turn.hand) or 'empty'}")
    return [Heading(f"One game of {name}: score {score(game):.1f}"), Drawing(lines)]


def _names(pieces: list[DeckCard]) -> str:
    return listing((piece.name for piece in pieces), most=60)
