"""Whether a line of play is a loop, and the least that it needs."""

from bisect import bisect_left
from collections import Counter

from validator.model.game import Game
from validator.model.scenario import Refused
from validator.play.combos.lines import Layout, Line, plain_table, tables_along
from validator.play.engine.holdings import holdings
from validator.play.engine.resolving import Endless


def gains_of(line: Line, game: Game) -> list[str]:
    """By playing it round twice. Empty if it is no loop."""
    try:
        start = tables_along(plain_table(line, game), line.lead)[-1]
        once = tables_along(start, line.cycle)[-1]
        twice = tables_along(once, line.cycle)[-1]
    except Endless as chain:
        return list(chain.gains)
    except Refused:
        return []
    before, after, last = holdings(start), holdings(once), holdings(twice)
    actions = {taken.move.action for taken in line.cycle}
    if "trigger" in actions or not (after.covers(before) and last.covers(after)):
        return []
    gains = after.gains(before)
    if "spend" not in actions:
        return gains
    # A card that is drawn for each discard is a loop only beside something to pay for.
    if (
        after.seen > before.seen
        and after.energy + after.cards - before.energy - before.cards < after.seen - before.seen
    ):
        return []
    return list(dict.fromkeys(["energy", *gains]))


def trimmed(line: Line, game: Game) -> Line:
    """Without the cards, the energy and the first steps that it can do without."""
    shorter = (line._replace(lead=line.lead[:length]) for length in range(len(line.lead)))
    line = next((one for one in shorter if gains_of(one, game)), line)
    counts: Counter[object] = Counter([*line.layout.gained, *reversed(line.layout.spots)])

    def with_counts(thing: object, many: int) -> Line:
        now = Counter({**counts, thing: many})
        spots = tuple(spot for spot in dict.fromkeys(line.layout.spots) for _ in range(now[spot]))
        gained = tuple(color for color in dict.fromkeys(line.layout.gained) for _ in range(now[color]))
        return line._replace(layout=Layout(spots, gained))

    for thing, many in counts.items():
        counts[thing] = bisect_left(
            range(many), True, key=lambda fewer: bool(gains_of(with_counts(thing, fewer), game))
        )
    return with_counts(None, 0)
