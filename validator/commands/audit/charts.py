"""The audit's charts. Each mark carries the filters that a click on it sets."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from decimal import Decimal
from html import escape
from itertools import cycle
from math import sqrt
from statistics import fmean, quantiles
from typing import Any, NamedTuple
from urllib.parse import urlencode

import plotly.graph_objects as go

from validator.model.card import TOKEN
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.model.project import Project
from validator.model.score import Score, ScoredCard
from validator.play.odds.playability import Judge
from validator.pricing.scoring import budget_verdict
from validator.project.decks import resolve_deck
from validator.text.wording import clip, count, number, percent, printable, signed

_MARKERS = ("circle", "square", "diamond", "triangle-up", "cross", "x", "star", "pentagon")
_DASHES = ("solid", "dash", "dot", "dashdot", "longdash", "longdashdot")
_PATTERNS = ("", "/", ".", "-", "x", "\\", "+", "|")
_PAINTS = ("#1b8a8f", "#8a5aa8", "#c9741a", "#b0487d", "#55606b")
# Each verdict has its own marker too, so that none relies on color alone.
_VERDICTS = {
    "ok": ("circle", "#55606b"),
    "close-call": ("diamond", "#b36b00"),
    "overstatted": ("triangle-up", "#b3261e"),
    "understatted": ("triangle-down", "#1f5fa8"),
    "excused": ("square-open", "#55606b"),
}
_MOST_ON_HOVER = 6
_FARTHEST = Decimal(10)  # delta that is drawn, so that one card does not flatten the rest


class Chart(NamedTuple):
    name: str
    title: str
    note: str
    figure: dict[str, Any]


def charts(cards: Sequence[ScoredCard], waived: set[int], project: Project) -> list[Chart]:
    """`waived` are the places of the cards that may be off budget."""
    game = project.game
    scores = {row: score for row, (_, score) in enumerate(cards) if score and not score.partial}
    left_out = len(cards) - len(scores)
    unscored = f" {count(left_out, 'card')} with no whole score left out." if left_out else ""
    figures = [
        (
            "budget",
            "Delta against budget",
            f"Between the lines is within budget. A larger mark is more cards. One that is over"
            f" {_FARTHEST} off is drawn at {_FARTHEST}.{unscored}",
            _budget(cards, scores, waived, game),
        ),
        (
            "colors",
            "Delta by color",
            "Each color's median, with a bar over the middle half of its cards. Higher is favored.",
            _colors(cards, scores, game),
        ),
        ("curve", "Cost curve by color", "How many cards there are at each total cost.", _curve(cards, game)),
    ]
    if (odds := _odds(project)).data:
        figures.append(
            ("odds", "Odds in your decks", "On curve, for each deck's hardest card of each cost.", odds)
        )
    return [Chart(name, title, note, figure.to_plotly_json()) for name, title, note, figure in figures]


def _budget(
    cards: Sequence[ScoredCard], scores: Mapping[int, Score], waived: set[int], game: Game
) -> go.Figure:
    figure = _figure("budget", "delta (spent − budget)")
    figure.add_hrect(
        y0=-float(game.budget.under),
        y1=float(game.budget.over),
        fillcolor="#dcefdc",
        line_width=0,
        layer="below",
    )
    for limit in (game.budget.over, -game.budget.under):
        figure.add_hline(y=float(limit), line={"color": "#1d6b33", "width": 1.5})
    # Marks that would overlap are one mark, which is never on both sides of a limit.
    deltas = {row: _on_the_chart(score.delta) for row, score in scores.items()}
    width, height = _step([score.budget for score in scores.values()]), _step(list(deltas.values()))
    spots: dict[str, dict[object, list[int]]] = defaultdict(lambda: defaultdict(list))
    for row, score in scores.items():
        verdict = "excused" if row in waived else budget_verdict(score, game)
        spots[verdict][round(score.budget / width), round(deltas[row] / height)].append(row)
    most = max([4, *(len(rows) for own in spots.values() for rows in own.values())])
    for verdict, (symbol, paint) in _VERDICTS.items():
        if not (groups := list(spots[verdict].values())):
            continue
        figure.add_scatter(
            x=[fmean(scores[row].budget for row in rows) for rows in groups],
            y=[fmean(deltas[row] for row in rows) for rows in groups],
            mode="markers",
            name=verdict,
            marker={
                "symbol": symbol,
                "color": paint,
                "opacity": 0.7,
                "size": [(4 if verdict == "ok" else 7) + 9 * sqrt(len(rows) / most) for rows in groups],
            },
            customdata=[urlencode([("card", cards[row].id) for row in rows]) for rows in groups],
            hovertext=[_card_lines(rows, cards, scores) for rows in groups],
            hoverinfo="text",
        )
    return figure.update_layout(showlegend=True)


def _on_the_chart(delta: Decimal) -> Decimal:
    return max(-_FARTHEST, min(delta, _FARTHEST))


def _step(values: list[Decimal]) -> Decimal:
    return (max(values, default=0) - min(values, default=0)) / Decimal(24) or Decimal(1)


def _card_lines(rows: list[int], cards: Sequence[ScoredCard], scores: Mapping[int, Score]) -> str:
    lines = []
    for row in rows[:_MOST_ON_HOVER]:
        doubt = f" ± {number(scores[row].doubt)}" if scores[row].doubt else ""
        lines.append(_text(f"{clip(cards[row].name, 30)}: {signed(scores[row].delta)}") + doubt)
    return "<br>".join(lines + ([f"and {len(rows) - _MOST_ON_HOVER:,} more"] if rows[_MOST_ON_HOVER:] else []))


def _colors(cards: Sequence[ScoredCard], scores: Mapping[int, Score], game: Game) -> go.Figure:
    figure = _figure("", "median delta")
    for name, color in game.colors.items():
        if not (rows := [row for row in scores if cards[row].card.color == name]):
            continue
        deltas = [float(_on_the_chart(scores[row].delta)) for row in rows]
        low, middle, high = quantiles(deltas, method="inclusive") if deltas[1:] else deltas * 3
        figure.add_scatter(
            x=[_text(name)],
            y=[middle],
            error_y={"array": [high - middle], "arrayminus": [middle - low], "color": color.paint},
            mode="markers",
            marker={"color": color.paint, "size": 14},
            customdata=[urlencode({"color": name})],
            hovertext=[f"{_text(name)}: {middle:+z.2f}, over {count(len(rows), 'card')}"],
            hoverinfo="text",
        )
    figure.add_hline(y=0, line={"color": "#9aa1a9", "width": 1})
    return figure.update_layout(showlegend=False, xaxis={"type": "category"})


def _curve(cards: Sequence[ScoredCard], game: Game) -> go.Figure:
    figure = _figure("total cost", "cards")
    many = Counter((card.color, card.cost.total) for card, _ in cards if card.type != TOKEN)
    totals = [total for _, total in many] or [0]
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
        figure.add_bar(
            x=costs,
            y=[many[name, total] for total in costs],
            customdata=[urlencode({"color": name, "least": total, "most": total}) for total in costs],
            name=_text(name),
            marker=marker,
        )
    return figure.update_layout(
        barmode="stack", legend={"traceorder": "normal"}, xaxis={"dtick": 1 + len(costs) // 15}, bargap=0.2
    )


def _odds(project: Project) -> go.Figure:
    game, judge = project.game, Judge(project.game)
    figure = _figure("total cost", f"paid with {count(game.playability.discards, 'discard')}")
    for deck, symbol, dash, paint in zip(project.decks, cycle(_MARKERS), cycle(_DASHES), cycle(_PAINTS)):
        try:
            chosen = resolve_deck(project, deck)
        except CardlintError:  # its findings say why
            continue
        verdicts = [(card, judge(card, chosen.mix)) for card, _ in chosen.cards]
        by_odds = sorted(
            ((card, one.chance) for card, one in verdicts if not one.unknown), key=lambda pair: -pair[1]
        )
        hardest = sorted({card.cost.total: (card, chance) for card, chance in by_odds}.items())
        figure.add_scatter(
            x=[total for total, _ in hardest],
            y=[float(chance) for _, (_, chance) in hardest],
            mode="lines+markers",
            name=_text(clip(deck.label, 30)),
            line={"color": paint, "dash": dash, "width": 2},
            marker={"symbol": symbol, "size": 8},
            customdata=[urlencode({"card": card.id}) for _, (card, _) in hardest],
            hovertext=[_text(f"{card.label}: {percent(chance)}") for _, (card, chance) in hardest],
            hoverinfo="text",
        )
    threshold = float(game.playability.threshold)
    figure.add_hline(y=threshold, line={"color": "#9aa1a9", "width": 1}, annotation_text="threshold")
    lowest = min([threshold, *(chance for trace in figure.data for chance in trace.y)])
    return figure.update_layout(
        showlegend=True, xaxis={"dtick": 1}, yaxis={"tickformat": ".0%", "range": [lowest - 0.03, 1.01]}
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


def _text(text: str) -> str:
    """Plotly reads a few HTML tags in its labels."""
    return escape(printable(text), quote=False)
