"""Benefits for every verb, made from its declaration alone, and the abilities that they can stand in."""

from hypothesis import strategies as st

from tests.helpers import game_of
from validator.model.ability import (
    OPPONENT,
    THIS,
    YOU,
    Ability,
    Action,
    Compare,
    Count,
    Duration,
    Filter,
    Keyword,
    Limit,
    Moment,
    Stat,
    Stats,
    Target,
    Token,
    Trigger,
)
from validator.model.cost import Cost
from validator.pricing.abilities import ability_terms
from validator.pricing.bearer import Bearer
from validator.pricing.likes import plain_action
from validator.verbs import VERBS, is_aimed_badly

GAME = game_of("keywords: {flying: {points: 1}}")
_OBJECTS = {
    "boost": lambda size: Stats(size, size),
    "weaken": lambda size: Stats(size, size),
    "create": lambda size: Token("creature", size, size),
    "transform": lambda size: Token("creature", 1, 1),
    "grant": lambda size: Keyword("flying"),
}
# The shortest first. None is for as long as it can.
LENGTHS = [
    Duration("this_turn", Moment("turn")),
    Duration("next_turn", Moment("next_turn", "start", "own")),
    None,
]


def targets_of(verb):
    side = "enemy" if verb.harms else "own"
    for aim in verb.aim or ("nothing",):
        if aim in ("nothing", "player"):
            yield None if aim == "nothing" else OPPONENT if verb.harms else YOU
        else:
            for zone in verb.zones:
                yield Target(("creature" if aim == "card" and zone == "board" else aim,), side, zone=zone)


def benefits(size):
    """Each verb, aimed in each way that it can be. `size` is its amount, if it has one."""
    for kind, verb in VERBS.items():
        for target in targets_of(verb) if verb.price else ():
            amount = size if "per_amount" in verb.price else None
            action = Action(kind, target, amount, _OBJECTS.get(kind, lambda _: None)(size))
            if not is_aimed_badly(plain_action(action, GAME), GAME):
                yield action


def on_cards(size):
    """Without those that sweep the player's own board, since there more targets would end the ability."""
    actions = [one for one in benefits(size) if one.target and not one.target.is_player]
    return [one for one in actions if not (VERBS[one.kind].moves and one.target == A_FRIEND)]


def pay(energy):
    return Action("pay", what=Cost((), energy))


A_FRIEND = Target(("creature",), "own")
A_SOURCE = Target(("card",), "own", zone="energy")
IN_HAND = Target(("card",), "own", "all", zone="hand")
ON_RECLAIM = Trigger("you_reclaim", A_SOURCE, YOU)
LASTING = [
    Ability("triggered", (), (Trigger("each_turn", how=("start",)),)),
    Ability("triggered", (), (Trigger("you_play", Target(("spell",)), YOU),)),
    Ability("triggered", (), (Trigger("attack", THIS),)),
    Ability("activated", (), payment=(pay(2),)),
    Ability("activated", (), payment=(Action("freeze", THIS),)),
    Ability("activated", (), payment=(pay(1),), limit=Limit()),
]
_ON_A_CREATURE = [
    *LASTING,
    Ability("triggered", (), (Trigger("enter", THIS),)),
    Ability("triggered", (), (Trigger("death", THIS),)),
    Ability("triggered", (), (ON_RECLAIM,)),
    Ability("activated", (), payment=(Action("discard", YOU, 1),)),
]
sizes = st.integers(1, 6)
# An ability with no steps yet, and the card that it is on.
frames = st.one_of(
    st.builds(lambda cost: (Ability("spell", ()), Bearer("spell", cost=cost, turn=cost)), sizes),
    st.builds(
        lambda ability, cost: (ability, Bearer("creature", 3, 3, cost=cost, turn=cost)),
        st.sampled_from(_ON_A_CREATURE),
        sizes,
    ),
)
filters = st.sampled_from(
    [
        Filter("color", "is", "red"),
        Filter("tribe", "is", "beast"),
        Filter("atk", "at_most", 2),
        Filter("cost", "at_least", 4),
        Filter("state", "is", "damaged"),
        Filter("adjacent", "is", THIS),
        Filter("row", "is", "chosen"),
    ]
)
_COUNTED = [
    Count(IN_HAND),
    Count(IN_HAND._replace(zone="energy")),
    Count(IN_HAND._replace(zone="discards")),
    Count(Target(("creature",), "own", "all")),
    Count(Target(("block",), "enemy", "all")),
    Stat("life", YOU),
]
conditions = st.builds(Compare, st.sampled_from(_COUNTED), st.sampled_from(["at_least", "at_most"]), sizes)


def price(frame, *steps, game=GAME):
    ability, bearer = frame
    ability = ability._replace(steps=steps)
    return sum(term.points for term in ability_terms(ability, bearer._replace(abilities=(ability,)), game))
