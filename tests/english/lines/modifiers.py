"""A text for each line of modifiers.yaml, and the step that it makes of "a Creature gets +1/+1"."""

from tests.english.trees import (
    CREATURE,
    EMPTY,
    OPPONENT,
    OWN_BLOCKS,
    RED,
    THIS,
    YOU,
    at_least,
    cell,
    every,
    held,
    history,
    pay,
)
from validator.model.ability import (
    Compare,
    Count,
    Duration,
    Formula,
    If,
    Later,
    Logic,
    Moment,
    Outcome,
    Pays,
    Repeat,
    Stat,
    State,
)
from validator.model.flat import action_of

BOOST = action_of("boost", CREATURE, stats=(1, 1))
BLOCKS = Count(OWN_BLOCKS)


def when(condition, ongoing=False):
    return If(condition, (BOOST,), ongoing=ongoing)


def lasting(*fields):
    return BOOST._replace(duration=Duration(*fields))


def happened(number, *deed, **fields):
    return when(at_least(number, every(zone="anywhere", that=[history(*deed, **fields)])))


STEPS = {
    "if you control no Block": when(Compare(BLOCKS, "at_most", 0)),
    "while there are two Blocks": when(at_least(2, every("block")), ongoing=True),
    "if your hand has 3 or more cards": when(at_least(3, held(pick="all"))),
    "if you control fewer Blocks than your opponent": when(
        Compare(BLOCKS, "less", Count(every("block", side="enemy")))
    ),
    "if you have 5 or less life": when(Compare(Stat("life", YOU), "at_most", 5)),
    "if you have more life than your opponent": when(
        Compare(Stat("life", YOU), "more", Stat("life", OPPONENT))
    ),
    "if you discarded two cards this turn": happened(2, "discarded", YOU, "turn"),
    "if you Reclaim a card this turn": happened(1, "reclaimed", YOU, "turn"),
    "if a card was destroyed last turn": happened(1, "destroyed", when="last_turn"),
    "if you paid for this with a discard": happened(1, "discarded", YOU, other=THIS, how=("to_pay",)),
    "if this is not Red": when(State(THIS, (RED._replace(op="is_not"),))),
    "if this has 3 or more ATK": when(Compare(Stat("atk", THIS), "at_least", 3)),
    "if this card's printed DEF is 2": when(Compare(Stat("printed_def", THIS), "is", 2)),
    "if this costs 2 or more": when(Compare(Stat("cost", THIS), "at_least", 2)),
    "if you can't": when(Outcome("failed")),
    "during your turn": when(Moment("turn", whose="own")),
    "if it is not your turn": when(Moment("turn", whose="enemy")),
    "unless your opponent pays 2": when(Logic("unless", (Pays(OPPONENT, (pay(2),)),))),
    "unless you control a Block": when(Logic("unless", (at_least(1, OWN_BLOCKS),))),
    "during a conflict": when(Moment("conflict")),
    "until end of turn": lasting("this_turn", Moment("turn")),
    "until the end of your next turn": lasting("this_turn", Moment("next_turn", "end", "own")),
    "for that conflict": lasting("this_turn", Moment("conflict")),
    "until your next turn": lasting("next_turn", Moment("next_turn", "start", "own")),
    "permanently": BOOST,
    "until this dies": lasting("while_here", None, THIS, "dies"),
    "for as long as this remains in play": lasting("while_here", None, THIS, "leaves"),
    "at the end of this turn": Later(Moment("turn", "end"), (BOOST,)),
    "during the end step": Later(Moment("turn", "end"), (BOOST,)),
    "after that conflict": Later(Moment("conflict", "end"), (BOOST,)),
    "at the start of your next turn": Later(Moment("next_turn", "start", "own"), (BOOST,)),
    "twice": Repeat(2, (BOOST,)),
    "three times": Repeat(3, (BOOST,)),
    "for each Block you control, up to a maximum of +3": BOOST._replace(amount=Formula("least", (BLOCKS, 3))),
    "in each empty cell": BOOST._replace(amount=Count(cell(EMPTY)._replace(pick="all", side="both"))),
    "equal to its DEF": BOOST._replace(amount=Stat("def", CREATURE._replace(binding="1")), label="1"),
    "if your life is lower than theirs": when(Compare(Stat("life", YOU), "less", Stat("life", OPPONENT))),
    "if your life total is 5 or less": when(Compare(Stat("life", YOU), "at_most", 5)),
}
