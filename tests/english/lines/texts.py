"""Whole texts, for the lines that join parts or refer to them. Each is read on a Creature."""

from tests.english.trees import (
    BLOCK,
    CARD,
    CREATURE,
    DRAW,
    EMPTY,
    ENEMY,
    FRIEND,
    OPPONENT,
    OWN_BLOCKS,
    THIS,
    YOU,
    at_least,
    beside,
    cards,
    cell,
    creature,
    every,
    held,
    history,
    pay,
    spell,
    static,
)
from validator.model.ability import (
    Ability,
    Choice,
    Compare,
    Duration,
    EventValue,
    Filter,
    If,
    Limit,
    Logic,
    May,
    Pays,
    Stat,
    State,
    Trigger,
)
from validator.model.flat import action_of

HEAL, DRAW_TWO = action_of("heal", amount=1), action_of("draw", YOU, 2)
EITHER = ((DRAW,), (HEAL,))
HAS_BLOCK = at_least(1, OWN_BLOCKS)
SEEN = cards(side="own", count=3, zone="deck", binding="1")
LOOK = action_of("look", YOU, 3, label="1")
FIRST = creature(binding="1")
ITS_CELL = cell(Filter("holds", "is", FIRST))
MARK = action_of("damage", CREATURE, 1, label="1")
CHARGE = action_of("add_counters", THIS, 1, name="charge")
CHARGES = Stat("charge_counters", THIS)
SPITE = action_of("damage", OPPONENT, 1)

BOOST = action_of("boost", THIS, stats=(1, 1))
WIPE = action_of("destroy", every("creature"))
RAMP = action_of("ramp", cards(side="own", pick="top", zone="deck"))


def boosted_while(state):
    return static(If(State(THIS, (state,)), (BOOST,)))


TEXTS = {
    "This gets +1/+1 while attacking.": boosted_while(Filter("state", "is", "attacking")),
    "This gets +1/+1 while exhausted.": boosted_while(Filter("readiness", "is", "exhausted")),
    "This gets +1/+1 while next to a Block.": boosted_while(beside(BLOCK)),
    "This gets +1/+1 against a Block.": boosted_while(Filter("fights", "is", BLOCK)),
    "Beast.": static(action_of("tribe", THIS, name="beast")),
    "Draw a card; then heal 1.": spell(DRAW, HEAL),
    "Effect: Draw a card.": spell(DRAW),
    "Synergy: This counts as every color.": static(action_of("any_color", THIS, color="every")),
    "This counts as every color for Color Synergy.": static(action_of("any_color", THIS, color="every")),
    "Destroy all Creatures, yours too.": spell(WIPE),
    "Destroy all Creatures, including this.": spell(WIPE),
    "Your opponent discards a card, their choice.": spell(action_of("discard", OPPONENT, 1)),
    "Energize the top card of your deck. It arrives exhausted.": spell(RAMP),
    "Move a Creature wherever you like.": spell(action_of("move", CREATURE)),
    "Flip an enemy Creature. You keep it.": spell(action_of("flip", ENEMY)),
    "A Creature gets -1 ATK, minimum 0.": spell(action_of("weaken", CREATURE, stats=(1, 0))),
    "Deal 1 damage to a Creature. Destroy the target.": spell(MARK, action_of("destroy", FIRST)),
    "Flip a Creature for as long as you control this.": spell(
        action_of("flip", CREATURE, duration=Duration("while_here", card=THIS, fate="leaves"))
    ),
    "When this takes damage, draw that many.": [
        Ability("triggered", (action_of("draw", YOU, EventValue()),), (Trigger("damaged", THIS),))
    ],
    "Pay 1: Draw a card. Limit twice per turn.": [
        Ability("activated", (DRAW,), payment=(pay(1),), limit=Limit(2))
    ],
    "This pays 2 energy in the Energy Zone.": [],  # it is Conduit
    "Draw a card, and then heal 1.": spell(DRAW, HEAL),
    "Draw a card, heal 1.": spell(DRAW, HEAL),
    "Draw a card; heal 1.": spell(DRAW, HEAL),
    "Draw a card. Then heal 1 if able.": spell(DRAW, HEAL),
    "In addition, draw a card. Heal 1 too.": spell(DRAW, HEAL),
    "Draw a card or heal 1.": spell(Choice(EITHER)),
    "Choose one: • Draw a card. • Heal 1.": spell(Choice(EITHER)),
    "Choose one or both: draw a card; or heal 1.": spell(Choice(EITHER, picks=2)),
    "You may draw a card.": spell(May((DRAW,))),
    "Pay 1 to draw a card.": [Ability("activated", (DRAW,), payment=(pay(1),))],
    "Draw a card. If you control a Block, draw two instead.": spell(If(HAS_BLOCK, (DRAW_TWO,), (DRAW,))),
    "If you control a Block, draw two. Otherwise, draw a card.": spell(If(HAS_BLOCK, (DRAW_TWO,), (DRAW,))),
    "As an additional cost, discard a card. Heal 1.": spell(
        action_of("discard", YOU, 1, how=("as_cost",)), HEAL
    ),
    "On arrival, you may pay 1. If you do, heal 1.": [
        Ability("triggered", (May((HEAL,), (pay(1),)),), (Trigger("enter", THIS),))
    ],
    "Pay 1: Heal 1. Activate only if you control a Block.": [
        Ability("activated", (HEAL,), payment=(pay(1),), only=If(HAS_BLOCK))
    ],
    "On attack, heal 1. This ability triggers only once per game.": [
        Ability("triggered", (HEAL,), (Trigger("attack", THIS),), limit=Limit(1, "game"))
    ],
    "When this attacks for the first time each turn, heal 1.": [
        Ability("triggered", (HEAL,), (Trigger("attack", THIS),), limit=Limit(1, "turn"))
    ],
    "Heal 1 as often as you like.": [Ability("activated", (HEAL,), limit=Limit(None))],
    "At any time, heal 1.": [Ability("activated", (HEAL,), limit=Limit(None, "either_turn"))],
    "When this takes damage, draw that many cards.": [
        Ability("triggered", (action_of("draw", YOU, EventValue()),), (Trigger("damaged", THIS),))
    ],
    "When this dies, put it into your Energy Zone instead of your discards.": [
        Ability("triggered", (action_of("ramp", THIS._replace(zone="discards")),), (Trigger("death", THIS),))
    ],
    "Deal 1 damage to a Creature. Flip it.": spell(MARK, action_of("flip", FIRST)),
    "Deal 1 damage to a Creature. Flip that Creature.": spell(MARK, action_of("flip", FIRST)),
    "Deal 1 damage to an enemy Creature. Its owner discards a card.": spell(
        action_of("damage", ENEMY, 1), action_of("discard", OPPONENT, 1)
    ),
    "Deal 1 damage to an enemy Creature. Shuffle its owner's deck.": spell(
        action_of("damage", ENEMY, 1), action_of("shuffle", OPPONENT)
    ),
    "Deal 1 damage to a Creature. Move a Block to its cell.": spell(
        MARK, action_of("move", BLOCK, place=ITS_CELL)
    ),
    "Deal 1 damage to a Creature. Move a Block to the cell it was in.": spell(
        MARK, action_of("move", BLOCK, place=ITS_CELL)
    ),
    "Deal 1 damage to a Creature. If that cell is empty, heal 1.": spell(
        MARK, If(State(ITS_CELL, (EMPTY,)), (HEAL,))
    ),
    "Deal 1 damage to each opponent. They discard their hand.": spell(
        SPITE, action_of("discard", held(side="enemy", pick="all"), by=OPPONENT)
    ),
    "Deal 1 damage to your opponent. Flip their Blocks.": spell(
        SPITE, action_of("flip", every("block", side="enemy"))
    ),
    "Deal 1 damage to your opponent. Flip a Creature they control.": spell(SPITE, action_of("flip", ENEMY)),
    "Choose two Creatures. Swap their places.": spell(
        action_of("choose", creature(count=2), label="1"),
        action_of("swap", other=creature(count=2, binding="1")),
    ),
    "Look at the top 3 cards of your deck. Put one of them into your hand and the rest on the bottom.": spell(
        LOOK,
        action_of("keep", amount=1, other=SEEN),
        action_of("arrange", other=SEEN._replace(count=1, pick="rest"), how=("bottom",)),
    ),
    "Look at the top 3 cards of your deck. Energize a card from among them.": spell(
        LOOK, action_of("ramp", CARD._replace(side="own", zone="deck", filters=(Filter("among", "is", SEEN),)))
    ),
    "Your sources have Conduit. (Worth 2 energy.) Worth 2 energy in your Energy Zone.": static(
        action_of("grant", every(side="own", zone="energy"), keyword="conduit")
    ),
    "Put a charge counter on this. Remove two charge counters: Heal 1.": [
        *spell(CHARGE),
        Ability("activated", (HEAL,), payment=(action_of("remove_counters", THIS, 2, name="charge"),)),
    ],
    "This gets a charge counter. Heal 1 for each charge counter on this.": spell(
        CHARGE, HEAL._replace(amount=CHARGES)
    ),
    "This gets a charge counter. Heal X, where X is the number of charge counters on this.": spell(
        CHARGE, HEAL._replace(amount=CHARGES)
    ),
    "This gets a charge counter. If this has 3 or more charge counters, heal 1.": spell(
        CHARGE, If(Compare(CHARGES, "at_least", 3), (HEAL,))
    ),
    "Deal 1 damage to a Creature. If that kills it, heal 1.": spell(
        MARK, If(State(FIRST, (history("died"),)), (HEAL,))
    ),
    "Your opponent may pay 2. If they don't, heal 1.": spell(
        If(Logic("unless", (Pays(OPPONENT, (pay(2),)),)), (HEAL,))
    ),
    "Discard two cards. Heal 1 for each one.": spell(action_of("discard", YOU, 2), action_of("heal", amount=2)),
    "Sacrifice a Creature. Deal damage equal to the sacrificed Creature's ATK.": spell(
        action_of("sacrifice", FRIEND, label="1"),
        action_of("damage", amount=Stat("atk", FRIEND._replace(zone="discards", binding="1"))),
    ),
    "Look at the top 3 cards of your deck. Energize a revealed card.": spell(
        LOOK, action_of("ramp", CARD._replace(side="own", zone="deck", filters=(Filter("among", "is", SEEN),)))
    ),
    "Your first spell each turn costs 1 less.": static(
        action_of("discount", held("spell", pick="next", that=[Filter("played", "is", "each_turn")]), 1)
    ),
    "Return all Blocks other than this to their owners' hands.": spell(
        action_of("bounce", every("block", that=[Filter("card", "is_not", THIS)]))
    ),
    "Return all Blocks to their owners' hands, except this.": spell(
        action_of("bounce", every("block", that=[Filter("card", "is_not", THIS)]))
    ),
    "Your opponent chooses one: you draw a card; or they lose 1 life.": spell(
        Choice(((DRAW,), (SPITE,)), chooser=OPPONENT)
    ),
    "Flip this card over when this attacks. Heal 1.": [
        Ability("triggered", (HEAL,), (Trigger("attack", THIS),))
    ],
    "Flip an adjacent Block. Diagonals do not count.": spell(
        action_of("flip", cards("block", that=[beside()]))
    ),
    "Flip the Creature with the lowest ATK. You break ties.": spell(
        action_of("flip", creature(Filter("atk", "lowest")))
    ),
    "Gain 1 energy. You must spend it this turn.": spell(action_of("energy", YOU, 1)),
    "Draw a card if you want.": spell(May((DRAW,))),
    "+1 ATK and DEF": static(action_of("boost", THIS, stats=(1, 1))),
    "-1 DEF": static(action_of("weaken", THIS, stats=(0, 1))),
    "This enters with a +0/+1 counter": spell(
        action_of("boost", THIS, stats=(0, 1), how=("counters", "on_entry"))
    ),
}
