"""The rest of a turn as plain plays, for a player whose effects are carried out. It may start in mid-turn."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from validator.model.cost import Cost
from validator.play.engine.kinds import COST_CHANGES
from validator.play.engine.kits import ANY_COLOR, Kit
from validator.play.engine.payment import Offer
from validator.play.engine.standing import as_source, cheaper, cost_of
from validator.play.engine.steps import Move as Step
from validator.play.engine.steps import may_energize
from validator.play.engine.table import Piece, Table
from validator.play.solitaire.games import DeckCard, Solitaire
from validator.play.solitaire.moves import REMEMBERED, Cards, Move, Moves

_MOST_GAINED = 30
_MOST_MORE = 4  # that a card can come to cost, or a source be worth, for the plan to know it


class Plan(NamedTuple):
    value: float  # of its plays and of the turns after
    move: Move
    energized: int | None  # a face of the deck


class Planner:
    def __init__(self, solitaire: Solitaire, kits: Mapping[str, Kit], points: Mapping[Kit, float]) -> None:
        """`points` are what a card is worth to play, apart from what it does at once to cards and energy."""
        self.solitaire = solitaire
        self.kits = kits
        changes = {kind for kit in kits.values() for kind in kit.changes}
        # Every form that a card can take has its place from the start, so that no game depends on those before.
        self.forms: list[DeckCard] = []
        self.places: dict[tuple[str, int, int], int] = {}
        for piece in dict.fromkeys(solitaire.setup.pieces):
            total = piece.cost.total
            totals = range(total + _MOST_MORE + 1) if changes.intersection(COST_CHANGES) else [total]
            energies = range(piece.energy, piece.energy + (_MOST_MORE if changes & {"enrich", "grant"} else 1))
            for now, energy in product(totals, energies):
                self.places[piece.id, now, energy] = len(self.forms)
                cost = cheaper(piece.cost, total - now)
                self.forms.append(piece._replace(cost=cost, energy=energy, points=points[kits[piece.id]]))
        self._usual = {kit.id: self.places[kit.id, kit.cost.total, kit.energy] for kit in kits.values()}
        self._is_fixed = len(self.forms) == len(kits)
        self.base = [solitaire.face_of[form.id] for form in self.forms]
        self.gained = {color: len(self.forms) + at for at, color in enumerate([*solitaire.colors, ""])}
        only = "" if solitaire.colors else solitaire.setup.pieces[0].color
        self.forms += [DeckCard("", "", "", color or only, Cost(), 1, 0.0) for color in self.gained]
        self.moves = Moves([solitaire.face(form) for form in self.forms], solitaire.rules)
        self._plan = lru_cache(maxsize=REMEMBERED)(self._best)

    def plan(self, table: Table, turn: int) -> Plan:
        def forms(pieces: Sequence[Piece]) -> Cards:
            return tuple(sorted([self._form(table, piece) for piece in pieces]))

        sources = table.zones["energy"]
        ready, tired = ([piece for piece in sources if piece.ready == state] for state in (True, False))
        return self._plan(
            turn,
            forms(table.zones["hand"]),
            forms(ready),
            forms(tired),
            self._gained(table),
            may_energize(table),
        )

    def _gained(self, table: Table) -> Cards:
        """Energy of any color is planned as the first."""
        forms = self.gained | {ANY_COLOR: min(self.gained.values())}
        each = ([forms.get(color, forms[""])] * min(many, _MOST_GAINED) for color, many in table.gained.items())
        return tuple(sorted(chain.from_iterable(each)))

    def _form(self, table: Table, piece: Piece) -> int:
        kit = piece.kit
        if self._is_fixed:
            return self._usual[kit.id]
        energy = as_source(table, piece).amount if piece.zone == "energy" else kit.energy
        return self.places.get((kit.id, cost_of(table, piece).total, energy), self._usual[kit.id])

    def _best(self, turn: int, hand: Cards, ready: Cards, tired: Cards, gained: Cards, energizes: bool) -> Plan:
        player, base = self.solitaire.player, self.base
        weight = player.turns - turn + 1

        def planned(move: Move) -> Plan:
            held = tuple(sorted([base[card] for card in move.hand]))
            sources = tuple(sorted([base[card] for card in move.sources + tired]))
            later, energized = player.after_plays(turn, held, sources, energizes)
            return Plan(move.points * weight + later, move, energized)

        return max(
            map(planned, self.moves.of(hand, ready, player.most_reclaimed(turn), gained)),
            key=lambda one: one.value,
        )

    def steps(self, table: Table, move: Move) -> list[Step]:
        """Without the energize."""
        kits, forms = self.kits, self.forms
        ready = [forms[card] for card in self._gained(table) + move.sources]
        conduits = [[self.moves.faces[card] for card in some] for some in move.need.conduits]
        played = [forms[card] for card in move.played]
        steps = [Step("reclaim", kits[forms[card].id]) for card in move.reclaimed]
        for play in self.solitaire.payments(played, conduits, ready, [forms[card] for card in move.discarded]):
            kit = kits[play.piece.id]
            offer = Offer(
                tuple(kits[one.id] for one in play.discards),
                tuple(kits[one.id] for one in play.sources if one.id),
            )
            steps += (
                [Step("set", kit), Step("activate", kit, offer)]
                if kit.type == "trap"
                else [Step("play", kit, offer)]
            )
        return steps
