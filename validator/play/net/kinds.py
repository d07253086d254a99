"""The kinds of card that can be on the table, and which of them a target may mean."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from validator.model.ability import THIS, Ability, Action, Amount, Filter, Formula, Stat, Target, Token
from validator.model.game import Game
from validator.model.walk import actions_in
from validator.play.engine.kinds import is_carried
from validator.play.engine.kits import BLANK, Kit, token_kit
from validator.play.engine.looking import fits, stat
from validator.play.engine.table import House, Piece, Scene, Table
from validator.play.net.changes import MANY
from validator.verbs import verb

# What a filter can ask that holds of a card wherever it is. Any other may come to hold.
_PRINTED = ("color", "type", "tribe", "keyword", "mechanic", "name", "token", "atk", "def", "cost")
_IN_COMBAT = ("state", "attacks", "fights", "defeated", "targets")
NOT_THIS = Filter("card", "is_not", THIS)


class Kinds:
    def __init__(self, named: Sequence[Kit], copies: dict[Kit, int], game: Game) -> None:
        self.game = game
        self.copies = dict(copies)  # the most of each that can work at once
        self.all = [BLANK, *named]
        self.tokens: dict[Token, Kit] = {}
        self.copy_of: dict[Kit, Kit] = {}
        self.table = Table(House(game))  # an empty one, to ask what a card is like
        self._fitting: dict[Target, tuple[Kit, ...]] = {}
        for kit in self.all:  # it grows, since a token may make tokens
            self._add_tokens(kit)
        for kit in list(self.all):
            self._add_copies(kit)
        self._fitting.clear()

    def _add_tokens(self, maker: Kit) -> None:
        for ability, action in self._makings(maker.abilities):
            if token := action.token:
                kind = token._replace(copies=1)
                if kind not in self.tokens:
                    self.tokens[kind] = token_kit(kind, self.game)
                    self.all.append(self.tokens[kind])
                self._note(self.tokens[kind], self.times(ability, maker) * token.copies * most(action.amount))

    def _add_copies(self, maker: Kit) -> None:
        for ability, action in self._makings(maker.abilities):
            for model in self.fitting(action.target, maker) if action.target and not action.token else ():
                if model.stays:
                    if model not in self.copy_of:
                        self.copy_of[model] = model if model.is_token else replace(model, is_token=True)
                        self.all += [] if model.is_token else [self.copy_of[model]]
                    self._note(self.copy_of[model], self.times(ability, maker) * most_cards(action.target))

    def _makings(self, abilities: Sequence[Ability]) -> Iterator[tuple[Ability, Action]]:
        for ability in abilities:
            for action in actions_in(ability.steps):
                if verb(action.kind).gives == "token" and is_carried(action, self.game):
                    yield ability, action
                if action.text:
                    yield from self._makings(action.text.abilities)

    def _note(self, token: Kit, many: int) -> None:
        self.copies[token] = min(MANY, self.copies.get(token, 0) + many)

    def times(self, ability: Ability, kit: Kit) -> int:
        """How often it can happen before a loop starts. Each copy of a card is played once."""
        is_entry = bool(ability.triggers) and all(one.is_about_this for one in ability.triggers)
        return (
            self.copies.get(kit, MANY)
            if ability.kind in ("spell", "static") or is_entry or ability.limit
            else MANY
        )

    def fitting(self, target: Target, this: Kit) -> tuple[Kit, ...]:
        if target.is_this:
            return (this,)
        filters = tuple(one for one in target.filters if _is_settled(one))
        plain = Target(target.nouns, "enemy" if target.side == "enemy" else "own", filters=filters)
        if plain not in self._fitting:
            scene = Scene(Piece(0, BLANK, "hand"))
            self._fitting[plain] = tuple(
                kit for kit in self.all if fits(self.table, Piece(1, kit, "hand"), plain, scene)
            )
        kits = self._fitting[plain]
        if NOT_THIS in target.filters and self.copies.get(this) == 1:
            return tuple(kit for kit in kits if kit is not this)
        return kits

    def size(self, amount: Amount | None, this: Kit) -> int:
        """The most that it can be."""
        if isinstance(amount, Stat) and amount.of.is_this and amount.name in ("atk", "def", "cost"):
            return stat(self.table, Piece(0, this, "board"), amount.name)
        return most(amount)


def _is_settled(one: Filter) -> bool:
    is_printed = one.attribute in _PRINTED and not isinstance(one.value, tuple) and one.value != "this"
    return is_printed or (one.attribute in _IN_COMBAT and one.op == "is")


def most(amount: Amount | None) -> int:
    if amount is None or isinstance(amount, int):
        return 1 if amount is None else min(amount, MANY)
    return min(map(most, amount.parts)) if isinstance(amount, Formula) and amount.op == "least" else MANY


def most_cards(target: Target | None) -> int:
    return MANY if target and target.pick in ("all", "any_number", "rest") else most(target and target.count)
