"""The engine's steps, on cards."""

from validator.play.engine.kits import kit_of
from validator.play.engine.payment import Offer
from validator.play.engine.steps import Move, take
from validator.play.engine.table import House, Table


def kits_of(cards, game):
    return [kit_of(one, game) for one in cards]


def table_of(game, exhausted=(), **zones):
    table = Table(House(game))
    for zone, kits in zones.items():
        for kit in kits:
            table.add(kit, zone)
    for kit in exhausted:
        table.add(kit, "energy", ready=False)
    return table


def step(table, action, kit=None, discard=(), pay=None, **more):
    return take(table, Move(action, kit, Offer(tuple(discard), pay), **more) if kit else Move(action, **more))


def held(table, zone):
    return [piece.kit for piece in table.zones[zone]]
