"""The audit's charts. Each series has its own marker, line or hatching, so that none relies on color alone."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape
from itertools import cycle
from typing import Any

import plotly.graph_objects as go

from validator.energy.mixes import even_mix
from validator.energy.playability import Payer
from validator.model.cost import Cost, Pips
from validator.model.game import Game
from validator.model.score import ScoredCard
from validator.text.wording import clip, count, number, printable, signed

_MARKERS = ("circle", "square", "diamond", "triangle-up", "cross", "x", "star", "pentagon")
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
_PATTERNS = ("", "/", ".", "-", "x", "\\", "+", "|")
_MOST_ON_HOVER = 8
_SHAPES = ((1, 0), (2, 0), (2, 3), (3, 0), (3, 4))  # pips, generic


def charts(cards: Sequence[ScoredCard], game: Game) -> dict[str, Any]:
    figures = {"budget": _budget(cards, game), "curve": _curve(cards, game), "odds": _odds(game)}
    return {name: figure.to_plotly_json() for name, figure in figures.items()}


def _budget(cards: Sequence[ScoredCard], game: Game) -> go.Figure:
    figure = _figure("budget", "spent")
    budgets = [float(score.budget) for _, score in cards if score] or [0.0]
    low, high = min(budgets) - 1, max(budgets) + 1
    over, under = float(game.budget.over), float(game.budget.under)
    band = [low - under, high - under, high + over, low + over]
    figure.add_scatter(
        x=[low, high, high, low],
        y=band,
        fill="toself",
        fillcolor="#e3e6ea",
        mode="none",
        name="tolerance",
        hoverinfo="skip",
    )
    # Cards of equal points lie on one spot, so its label lists them all.
    spots = defaultdict(list)
    for card, score in cards:
        if score and not score.partial:
            spots[score.budget, score.spent].append(card)
    for (name, color), marker in zip(game.colors.items(), cycle(_MARKERS)):
        own = [spot for spot, there in spots.items() if any(card.color == name for card in there)]
        labels = []
        for budget, spent in own:
            there = sorted(spots[budget, spent], key=lambda card: card.color != name)
            lines = [_text(f"{clip(card.name, 30)} ({card.cost})") for card in there[:_MOST_ON_HOVER]]
            lines += [f"and {len(there) - _MOST_ON_HOVER:,} more"] if there[_MOST_ON_HOVER:] else []
            labels.append(
                "<br>".join([*lines, f"<b>{number(spent)} of {number(budget)} ({signed(spent - budget)})</b>"])
            )
        figure.add_scatter(
            x=[float(budget) for budget, _ in own],
            y=[float(spent) for _, spent in own],
            mode="markers",
            name=_text(name),
            marker={
                "symbol": f"{marker}-open" if marker not in ("cross", "x") else marker,
                "color": color.paint,
                "size": 10,
                "line": {"width": 2},
            },
            hovertext=labels,
            hoverinfo="text",
        )
    return figure


def _curve(cards: Sequence[ScoredCard], game: Game) -> go.Figure:
    figure = _figure("total cost", "cards")
    counts = Counter((card.color, card.cost.total) for card, _ in cards)
    totals = [total for _, total in counts] or [0]
    costs = list(range(min(totals), max(totals) + 1))
    for (name, color), pattern in zip(game.colors.items(), cycle(_PATTERNS)):
        marker = {
            "color": color.paint,
            "pattern": {
                "shape": pattern,
                "size": 5,
                "solidity": 0.25,
                "bgcolor": color.paint,
                "fgcolor": "white",
            },
        }
        figure.add_bar(x=costs, y=[counts[name, total] for total in costs], name=_text(name), marker=marker)
    return figure.update_layout(hovermode="x unified", xaxis={"dtick": 1 + len(costs) // 15}, bargap=0.2)


def _odds(game: Game) -> go.Figure:
    figure = _figure("turn", f"paid with {count(game.playability.discards, 'discard')}")
    color = next(iter(game.colors.values()))
    mix = even_mix([color.name, None], game)
    turns = list(range(1, game.deck.last_turn + 1))
    for index, ((pips, generic), paint) in enumerate(
        zip(_SHAPES, ("#1b8a8f", "#8a5aa8", "#c9741a", "#b0487d", "#55606b"), strict=True)
    ):
        payer = Payer.bare(Cost((Pips(color.name, color.letter, pips),), generic))
        chances = [float(payer.chance(mix, game, turn, game.playability.discards)) for turn in turns]
        _line(
            figure, index, count(pips, "pip") + (f" + {generic} any" if generic else ""), turns, chances, paint
        )
    threshold = float(game.playability.threshold)
    figure.add_scatter(
        x=[turns[0], turns[-1]],
        y=[threshold] * 2,
        mode="lines",
        name="threshold",
        line={"color": "#9aa1a9", "width": 1},
        hoverinfo="skip",
    )
    return figure.update_layout(
        hovermode="x unified",
        xaxis={"dtick": 1 + len(turns) // 15},
        yaxis={"tickformat": ".0%", "range": [-0.04, 1.04]},
    )


def _figure(x: str, y: str) -> go.Figure:
    axis = {"gridcolor": "#eceef1", "zeroline": False, "fixedrange": True, "automargin": True}
    layout = {
        "template": "none",
        "xaxis": axis | {"title": {"text": x}},
        "yaxis": axis | {"title": {"text": y}},
        "margin": {"l": 48, "r": 8, "t": 8, "b": 40},
        "legend": {"orientation": "h", "y": 1.02, "yanchor": "bottom"},
        "font": {"family": "system-ui, sans-serif", "size": 12},
        "hovermode": "closest",
        "hoverlabel": {"bgcolor": "white", "align": "left"},
    }
    return go.Figure(layout=layout)


def _line(figure: go.Figure, index: int, name: str, x: list[int], y: Sequence[float], paint: str) -> None:
    line = {"color": paint, "dash": _DASHES[index % len(_DASHES)], "width": 2}
    marker = {"symbol": _MARKERS[index % len(_MARKERS)], "size": 8}
    figure.add_scatter(x=x, y=y, mode="lines+markers", name=_text(name), line=line, marker=marker)


def _text(text: str) -> str:
    """Plotly reads a few HTML tags in its labels."""
    return escape(printable(text), quote=False)
