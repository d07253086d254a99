"""Random trees, with every type of node in them."""

from hypothesis import strategies as st

from tests.english.trees import EMPTY, EVERYONE, OPPONENT, RED, THIS, YOU, beside, cards, cell, history, pay
from validator.model.ability import (
    Ability,
    Choice,
    Compare,
    Count,
    Duration,
    EventValue,
    Filter,
    Formula,
    If,
    Later,
    Limit,
    Logic,
    May,
    Moment,
    Opaque,
    Outcome,
    Pays,
    Quoted,
    Repeat,
    Stat,
    State,
    Token,
    Trigger,
)
from validator.model.flat import action_of


def nodes(make, *parts, **fields):
    """Unlike st.builds, it leaves a record's other fields at their defaults."""
    return st.builds(lambda *given, **named: make(*given, **named), *parts, **fields)


one_of = st.sampled_from
sizes = st.integers(1, 9)
FILTERS = [
    RED,
    RED._replace(op="is_not"),
    beside(),
    Filter("state", "is", "damaged"),
    Filter("tribe", "is", "beast"),
    Filter("keyword", "is", "flying"),
    Filter("row", "is", THIS),
    Filter("atk", "at_most", 2),
    Filter("cost", "at_least", 4),
    Filter("def", "less", Stat("atk", THIS)),
    history("attacked", when="turn"),
]
filters = st.lists(one_of(FILTERS), max_size=2, unique_by=lambda one: one.attribute)


@st.composite
def pieces(draw, picks=("chosen", "up_to", "random", "all", "any_number")):
    pick = draw(one_of(picks))
    return cards(
        *draw(one_of([("creature",), ("block",), ("creature", "block")])),
        side=draw(one_of(["own", "enemy", "both" if pick in ("all", "random") else "any"])),
        pick=pick,
        count=1 if pick in ("all", "any_number") else draw(st.integers(1, 4)),
        that=draw(filters),
    )


players = one_of([YOU, OPPONENT, EVERYONE])
piles = nodes(cards, side=one_of(["own", "enemy"]), pick=st.just("all"), zone=one_of(["hand", "energy"]))
counts = nodes(Count, pieces(["all"]) | piles)
amounts = st.one_of(
    sizes,
    counts,
    nodes(Stat, one_of(["atk", "def", "cost"]), st.just(THIS)),
    nodes(lambda each, count: Formula("product", (each, count)), st.integers(2, 4), counts),
    nodes(lambda count, most: Formula("least", (count, most)), counts, sizes),
)
facts = st.one_of(
    nodes(Compare, counts, one_of(["at_least", "at_most"]), sizes),
    nodes(Compare, one_of([Stat("life", YOU), Stat("atk", THIS)]), one_of(["at_least", "at_most"]), sizes),
    nodes(State, st.just(THIS), st.tuples(one_of(FILTERS[:6]))),
)
CONDITIONS = (
    facts,
    nodes(Moment, st.just("turn"), whose=one_of(["own", "enemy"])),
    nodes(
        lambda op, parts: Logic(op, tuple(sorted(parts, key=repr))),
        one_of(["and", "or"]),
        st.sets(facts, min_size=2, max_size=2),
    ),
    nodes(
        lambda fact: Logic("unless", (fact,)),
        facts | nodes(lambda cost: Pays(OPPONENT, (pay(cost),)), sizes),
    ),
    one_of([Outcome("failed"), Opaque("combo")]),
)
conditions = st.one_of(CONDITIONS)
durations = one_of(
    [None, Duration("this_turn", Moment("turn")), Duration("next_turn", Moment("next_turn", "start", "own"))]
)
tokens = nodes(Token, st.just("creature"), sizes, sizes, one_of([(), ("flying",)]), sizes, one_of(["", "imp"]))


def action(kind, **fields):
    return nodes(action_of, st.just(kind), **fields)


actions = st.one_of(
    action("damage", amount=amounts, target=st.none() | pieces() | players),
    action("draw", amount=amounts, target=players),
    action("discard", amount=sizes, target=players),
    action("energy", amount=sizes, target=players, color=one_of([None, "red", "any"])),
    *(
        action(kind, stats=st.tuples(sizes, sizes), target=pieces(), duration=durations)
        for kind in ("boost", "weaken")
    ),
    action("grant", keyword=one_of(["flying", "first_strike"]), target=pieces(), duration=durations),
    action(
        "grant",
        text=st.just(Quoted((Ability("triggered", (action_of("draw", YOU, 1),), (Trigger("death", THIS),)),))),
        target=pieces(),
        duration=durations,
    ),
    action("boost", stats=one_of([(2, 0), (1, 1)]), amount=counts, target=pieces()),
    action("create", token=tokens, target=players, place=one_of([None, cell(EMPTY)])),
    action("move", target=pieces(["chosen"]), number=sizes),
    action("silence", target=pieces(), name=st.just("flying")),
    action("bury", target=pieces(), how=one_of([("top",), ("bottom",), ("shuffled",)])),
    *(action(kind, target=pieces()) for kind in ("destroy", "flip", "bounce", "freeze", "banish", "absorb")),
)
aimed = actions.filter(lambda one: one.target)
runs = st.lists(actions, min_size=1, max_size=2).map(tuple)
payments = st.lists(
    one_of([pay(2, red=1), action_of("discard", YOU, 1), action_of("freeze", THIS)]),
    min_size=1,
    max_size=2,
    unique=True,
).map(tuple)
STEPS = (
    actions,
    nodes(If, conditions, runs),
    nodes(If, conditions, st.lists(aimed, min_size=1, max_size=2).map(tuple), st.tuples(aimed)),
    nodes(May, runs),
    nodes(Choice, st.lists(runs, min_size=2, max_size=3).map(tuple)),
    nodes(Choice, st.lists(st.tuples(actions), min_size=2, max_size=2).map(tuple), chooser=st.just(OPPONENT)),
    nodes(Repeat, one_of([2, 3]), st.tuples(actions)),
    nodes(Later, one_of([Moment("turn", "end"), Moment("next_turn", "start", "own")]), runs),
)
steps = st.one_of(STEPS)


@st.composite
def bound_pairs(draw):
    """An action, and another on the very same cards."""
    target = draw(pieces(["chosen", "all"]))
    return action_of("freeze", target, label="1"), action_of(
        "damage", target._replace(binding="1"), draw(sizes)
    )


bodies = st.lists(steps, min_size=1, max_size=2).map(tuple) | bound_pairs()
triggers = one_of(
    [
        Trigger("enter", THIS),
        Trigger("each_turn", how=("start",)),
        Trigger("each_turn", how=("end",)),
        Trigger("you_play", cards("spell"), OPPONENT),
        Trigger("death", cards("creature", side="own"), how=("would",)),
    ]
)
limits = one_of([None, Limit(1, "turn"), Limit(1, "game")])
HURT = Ability("triggered", (action_of("draw", YOU, EventValue()),), (Trigger("damaged", THIS),))
abilities = st.one_of(
    nodes(Ability, st.just("triggered"), bodies, st.tuples(triggers), limit=limits),
    nodes(Ability, st.just("triggered"), st.tuples(nodes(May, runs, payments)), st.tuples(triggers)),
    nodes(
        Ability,
        st.just("activated"),
        bodies,
        payment=payments,
        limit=limits,
        only=st.none() | nodes(If, facts),
    ),
    st.just(HURT),
)


# One for each kind of step and of condition, so that a short run meets them all.
ONE_OF_EACH = [
    nodes(Ability, st.just("triggered"), st.tuples(step), st.tuples(triggers))
    for step in (*STEPS, *(nodes(If, condition, runs) for condition in CONDITIONS))
]
