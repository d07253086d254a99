"""From the fields that an effect's phrase sets to an action's: its stats, whose cards they are, and where."""

from validator.english.drafts import FROM_ENERGY, IT, OFF_THE_BOARD, OWNERS, UNSAID_SIDE, player_of, side_of
from validator.english.parsing.scan import Fields
from validator.english.parsing.targets import usual_side
from validator.model.ability import YOU, Deed, Filter, Side, Target
from validator.verbs import SEND, verb


def settle_stats(fields: Fields) -> tuple[int, int] | None:
    """What "+2/-1" takes away."""
    stats, loss = fields["stats"] if isinstance(fields["stats"][0], tuple) else (fields["stats"], None)
    copies = fields.pop("amount") if isinstance(fields.get("amount"), int) else 1  # two +1/+1 counters
    fields["stats"] = (stats[0] * copies, stats[1] * copies)
    return loss


def settle_synergy(fields: Fields) -> bool:
    """ "This gives +2/+2 instead of +1/+1" is +1/+1 more for all that this boosts. False if it gives less."""
    (atk, defense), (usual_atk, usual_defense) = fields["stats"], fields.pop("usual", (0, 0))
    blocks = fields.pop("other")
    side: Side = "own" if blocks.is_this else blocks.side
    blocks = blocks._replace(pick="chosen") if blocks.pick == "all" else blocks
    fields["target"] = Target(("creature",), side, "all", filters=(Filter("boosted_by", "is", blocks),))
    fields["stats"], fields["how"] = (atk - usual_atk, defense - usual_defense), ("extra",)
    return min(fields["stats"]) >= 0 and any(fields["stats"]) and (blocks.is_this or blocks.nouns == ("block",))


def settle_places(kind: str, fields: Fields) -> bool:
    """Turn the draft's fields into an action's: whose cards they are, and where. False if they do not fit."""
    if beside := fields.pop("beside", None):
        fields["place"] = Target(("cell",), filters=(Filter("adjacent", "is", beside),))
    if "counted" in verb(kind).traits and "owner" in fields:
        fields["target"] = player_of(fields.pop("owner"))
    if "additional" in fields.get("how", ()):
        fields["target"] = Target(("card",), UNSAID_SIDE, count=fields.pop("amount", 1), zone="hand")
    player, target = fields.pop("player", None), fields.get("target")
    if target is None:
        fields["target"] = player or (YOU if "counted" in verb(kind).traits else None)
        return True
    if kind == SEND and (target := _in_its_zone(target, fields)) is None:
        return False
    if player and player != YOU:
        fields["by"] = player
    if target.side == UNSAID_SIDE:
        is_doers = _belongs_to_the_doer(kind, target, player, fields)
        target = target._replace(side=side_of(player or YOU) if is_doers else usual_side(target))
    fields["target"] = target
    fields.pop("from", None)
    return True


def _belongs_to_the_doer(kind: str, cards: Target, player: Target | None, fields: Fields) -> bool:
    """Players sacrifice, Reclaim and take back their own cards. "All Creatures that died" are anyone's."""
    if cards.pick == IT or cards.binding or kind == "destroy":
        return False
    if player or kind == "sacrifice" or fields.get("from") == "energy":
        return True
    deeds = [one.value for one in cards.filters if isinstance(one.value, Deed)]
    if cards.pick == "all" and any(deed.player is None for deed in deeds):
        return False
    return cards.zone not in ("board", "energy", "anywhere")


def _in_its_zone(target: Target, fields: Fields) -> Target | None:
    """The verb and the destination tell where a card is, if its own words do not."""
    usual, to = fields.get("from"), fields["to"]
    is_traced = target.pick == IT or bool(target.binding)
    if usual == "seen":
        fields["how"] = tuple(sorted((*fields.get("how", ()), "seen")))
        return target if is_traced else None
    if target.zone != "anywhere":
        return None if usual == "energy" and target.zone != usual else target
    if is_traced and not target.is_this and (usual, to) in (("hand", "discards"), ("energy", "hand")):
        fields["how"] = (*fields.get("how", ()), OFF_THE_BOARD if usual == "hand" else FROM_ENERGY)
    if target.is_this or is_traced:
        return target._replace(zone=usual if usual in ("hand", "energy") and target.is_this else "board")
    if usual == "said":
        return None
    if usual == "hand" and target.side == "enemy" and "creature" in target.nouns:
        return None if to == "discards" else target._replace(zone="board")
    if usual and usual != "unsure":
        return target._replace(zone=usual)
    return _by_its_words(target, fields)


def _by_its_words(target: Target, fields: Fields) -> Target | None:
    """None if the card could as well be in a hand, a deck or the discards."""
    to, is_any_card = fields["to"], target.nouns == ("card",)
    if to == "energy" and is_any_card:
        return target._replace(zone="hand")  # as the rules have it
    if to == "board":
        return target._replace(zone="board") if "place" in fields else None
    has_a_side = target.side != UNSAID_SIDE or fields.get("owner") == OWNERS
    if to == "hand" and fields.get("from") == "unsure" and not has_a_side:
        return None  # "put a Creature into your hand", where "return" would say that it was played
    if is_any_card and to != "banished" and not (has_a_side or target.filters):
        return None
    return target._replace(zone="board")
