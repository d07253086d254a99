"""Whether a verb can be aimed at some cards, by its declaration."""

from validator.english.drafts import FROM_ENERGY, OFF_THE_BOARD, Unreadable
from validator.english.wording.targets import target_words
from validator.model.ability import Action, Target, Zone
from validator.model.card import STAYS_IN_PLAY
from validator.verbs import SEND, is_opaque, verb

_WHERE: dict[Zone, str] = {
    "board": "on the board",
    "hand": "in a hand",
    "deck": "in a deck",
    "discards": "in the discards",
    "energy": "in an Energy Zone",
    "banished": "banished",
    "anywhere": "in no place that the text names",
}


def misfit(action: Action, target: Target, card_type: str) -> str | None:
    """Why not, as the end of a sentence about the target."""
    known = verb(action.kind)
    if is_opaque(action):
        return None
    if target.is_player:
        return None if "player" in known.aim else "is a player"
    if action.kind == SEND:
        return _misplaced(action, target)
    if target.zone not in known.zones:
        return f"is {_WHERE[target.zone]}"
    if target.is_this:
        return None if card_type in STAYS_IN_PLAY or "card" in known.aim else f"is a {card_type}"
    # Of a card that was named before and is not on the board, only its noun says that it has stats.
    may_be_any = "card" in target.nouns and (target.zone == "board" or not target.binding)
    if "card" in known.aim or may_be_any or not set(known.aim).isdisjoint(target.nouns):
        return None
    return f"may not be a {known.aim[0].title()}"


def _misplaced(move: Action, target: Target) -> str | None:
    """ "Discard" and "Reclaim" say where their cards have to be."""
    flags: tuple[str, ...] = move.how
    if (OFF_THE_BOARD in flags and target.zone == "board") or (
        FROM_ENERGY in flags and target.zone != "energy"
    ):
        return f"is {_WHERE[target.zone]}"
    return None


def check_fit(action: Action, card_type: str) -> None:
    """Raises `Unreadable`."""
    if (target := action.target) is None:
        return
    why = misfit(action, target, card_type)
    is_lying_spell = target.nouns == ("spell",) and target.zone == "board" and not target.binding
    if is_lying_spell and (action.kind == SEND or verb(action.kind).moves):
        raise Unreadable("a spell does not stay on the board", 'say where it is, as in "from your discards"')
    if why:
        raise Unreadable(
            f"{target_words(target)} {why}, where this cannot be done to it"
            if why.startswith(("is in", "is on", "is banished"))
            else f"this cannot be done to {target_words(target)}, which {why}",
            "name a card that it can be done to, and say where that is",
        )
