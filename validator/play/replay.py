"""Replaying a scenario through the engine."""

from collections.abc import Iterator

from validator.model.deck import Mention
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import Game
from validator.model.lookup import CardIndex
from validator.model.position import Position
from validator.model.scenario import LAYOUT, Cell, Outcome, Refused, Replay, Scenario, Standing, Step
from validator.model.walk import actions_in
from validator.play.board import Piece, standing
from validator.play.engine.choices import Named
from validator.play.engine.kits import ANY_COLOR, BLANK, Kit, kit_of, token_kit
from validator.play.engine.payment import Offer
from validator.play.engine.resolving import Endless
from validator.play.engine.standing import ready_energy
from validator.play.engine.steps import Move, check_cell, take
from validator.play.engine.table import House, Table
from validator.text.names import fold
from validator.text.wording import clip, listing, quote, suggest

PLAYER = 1


class _Kits:
    def __init__(self, index: CardIndex, game: Game) -> None:
        self.index = index
        self.game = game
        self.known: dict[str, Kit] = {}
        self.tokens: dict[str, Kit] = {}  # that the known cards create

    def of(self, mention: Mention) -> Kit:
        if _is_blank(mention.name, self.index):
            return BLANK
        if self.index.find(mention.name) is None and (token := self.tokens.get(fold(mention.name))):
            return token
        card = self.index.require(mention)
        if card.id not in self.known:
            self.known[card.id] = kit_of(card, self.game)
            self._add_tokens(self.known[card.id])
        return self.known[card.id]

    def _add_tokens(self, maker: Kit) -> None:
        for ability in maker.abilities:
            for action in actions_in(ability.steps):
                if action.token:
                    token = token_kit(action.token, self.game)
                    self.tokens[fold(token.id)] = self.tokens[fold(token.label)] = token
                    self._add_tokens(token)

    def choice(self, name: str) -> str:
        """A card may go by its name."""
        card = self.index.find(name)
        return card.id if card else fold(name)


def unknown_cards(scenario: Scenario, index: CardIndex, game: Game) -> list[Mention]:
    kits, unknown = _Kits(index, game), []
    for mention in scenario.mentions():
        try:
            kits.of(mention)
        except BadValue:
            unknown.append(mention)
    return unknown


def _is_blank(name: str, index: CardIndex) -> bool:
    return fold(name) == BLANK.id and index.find(name) is None


def replay(scenario: Scenario, index: CardIndex, game: Game) -> Replay:
    """Raises `BadValue` if the scenario names an unknown card or starts from an impossible board."""
    kits = _Kits(index, game)
    for mention in scenario.mentions():
        kits.of(mention)
    table = _set_up(scenario, kits)
    outcomes = []
    for step in scenario.steps:
        table, outcome = _outcome(table, step, kits)
        outcomes.append(outcome)
    placed = [one for one in table.pieces("board", "theirs") if one.cell and one.kit.card]
    pieces = {
        one.cell: Piece(one.kit.card, 1 + (one.zone == "theirs")) for one in placed if one.cell and one.kit.card
    }
    board = {cell: standing(pieces, cell, game.synergy) for cell in sorted(pieces)}
    totals = totals_of(table)
    surprises = (
        *_wrong_steps(scenario, outcomes),
        *_wrong_stats(scenario, board),
        *_wrong_totals(scenario, totals),
    )
    unread = [kit.card for kit in kits.known.values() if kit.card and kit.card.gaps]
    return Replay(scenario, tuple(outcomes), tuple(board.values()), surprises, totals, tuple(unread))


def totals_of(table: Table) -> dict[str, int]:
    """All that `expect` can check, besides cells."""
    totals = {
        "hand": len(table.zones["hand"]),
        "energy": ready_energy(table),
        "sources": len(table.zones["energy"]),
    }
    return totals | {"life": table.life} | {f"payoffs.{kind}": many for kind, many in table.payoffs.items()}


def _set_up(scenario: Scenario, kits: _Kits) -> Table:
    table = Table(House(kits.game))
    for placement in scenario.board:
        kit = kits.of(placement.card)
        try:
            check_cell(table, placement.cell, kit)
        except Refused as refusal:
            raise BadValue(str(refusal), "take it off the board", placement.card.position) from refusal
        table.add(kit, "board" if placement.owner == PLAYER else "theirs", cell=placement.cell)
    for key, mention in scenario.layout:
        kit, zone = kits.of(mention), LAYOUT[key]
        if (zone == "board" and not kit.stays) or (zone == "traps" and kit.type != "trap"):
            raise BadValue(
                f"{kit.label} is a {kit.type}, so it cannot be under {key}", "move it", mention.position
            )
        table.add(kit, zone, key != "exhausted")
    for (name, position), many in scenario.gained:
        if name not in (ANY_COLOR, "none") and name not in kits.game.color_names:
            raise BadValue(f"there is no color {quote(name)}", suggest(name, kits.game.color_names), position)
        table.gained[kits.game.color_names.get(name, name)] = many
    return table


def _outcome(table: Table, step: Step, kits: _Kits) -> tuple[Table, Outcome]:
    chooser = Named([kits.choice(name) for name in step.choose])
    after, reason, endless = table, None, None
    try:
        after = take(table, _move(step, kits), chooser)
        if chooser.left:
            offered = f"; it offers {listing(dict.fromkeys(chooser.offered))}" if chooser.offered else ""
            raise Refused(f"{quote(chooser.left[0])} is not a choice that this step has{offered}")
    except Refused as refusal:
        after, reason = table, str(refusal)
    except Endless as chain:
        after, endless = chain.table, tuple(dict.fromkeys(piece.kit.label for piece in chain.cards))
        for piece in after.zones["played"]:
            after.put(piece, "discards")
    turn = f"{after.clock // 2 + 1} {'mine' if after.is_my_turn else 'theirs'}"
    spent = [coin.piece for coin in after.paid if coin.piece and coin.kind == "source" and not reason]
    exhausted = tuple(piece.kit.id for piece in sorted(spent, key=lambda piece: piece.serial))
    effects = () if reason else tuple(after.log)
    return after, Outcome(
        step, reason, turn, ready_energy(after), len(after.zones["hand"]), exhausted, effects, endless
    )


def _move(step: Step, kits: _Kits) -> Move:
    if step.action == "turn":
        return Move(step.target.name)
    if step.action == "flip":
        return Move("flip", cell=step.cell)
    sources = None if step.pay is None else tuple(map(kits.of, step.pay))
    offer = Offer(tuple(map(kits.of, step.discard)), sources)
    if step.action == "spend":
        return Move("spend", offer=offer, effect=int(step.target.name))
    return Move(step.action, kits.of(step.target), offer, step.effect or 1, step.cell)


def _wrong_steps(scenario: Scenario, outcomes: list[Outcome]) -> Iterator[Finding]:
    for number, outcome in enumerate(outcomes, start=1):
        step, reason = outcome.step, outcome.reason
        if reason and step.legal:
            result, hint = f"is refused: {reason}", "mend the step or the card, or mark the step legal: false"
        elif not reason and not step.legal:
            result, hint = (
                "is legal, but the file says legal: false",
                "mend the step or the card, or remove that",
            )
        elif outcome.endless is not None and not step.endless:
            result = f"sets off a chain of triggers with no end, among {listing(outcome.endless)}"
            hint = 'add "once per turn" to one of them, or mark the step endless: true'
        elif step.endless and outcome.endless is None:
            result, hint = (
                "comes to an end, but the file says endless: true",
                "remove that, or delete the scenario",
            )
        else:
            continue
        message = f"step {number} ({clip(str(step))}) {result}"
        yield surprise(scenario, step.target.position, message, hint, str(step), result)


def _wrong_totals(scenario: Scenario, totals: dict[str, int]) -> Iterator[Finding]:
    for (name, position), wanted in scenario.totals:
        if (found := totals.get(name, 0)) != wanted:
            message = f"at the end, {name} is {found} where the file expects {wanted}"
            yield surprise(scenario, position, message, "mend the card, the steps or expect", name, message)


def _wrong_stats(scenario: Scenario, board: dict[Cell, Standing]) -> Iterator[Finding]:
    for cell, atk, defense, position in scenario.expect:
        if (found := board.get(cell)) is None:
            message = f"{cell} has no card at the end"
        else:
            wrong = [
                f"{label} {'none' if actual is None else actual} where the file expects {wanted}"
                for label, wanted, actual in (("ATK", atk, found.atk), ("DEF", defense, found.defense))
                if wanted is not None and wanted != (actual or 0)
            ]
            if not wrong:
                continue
            message = f"in a conflict, {found.card.label} on {cell} has {' and '.join(wrong)}"
        yield surprise(scenario, position, message, "mend the card, the board or expect", str(cell), message)


def surprise(
    scenario: Scenario, position: Position, message: str, hint: str, field: str, evidence: str = ""
) -> Finding:
    message = f"{clip(scenario.title)}: {message}"
    return Finding(
        position, message, hint, subject=f"scenario {scenario.title}", field=field, evidence=evidence
    )
