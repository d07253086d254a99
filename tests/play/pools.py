"""Small pools, from cards written as `type | cost | text`."""

import random

from tests.english.reading import reader
from tests.helpers import card, cards_of
from validator.english.cards import read_cards

EFFECTS = [
    *("gain 1 energy", "gain 2 energy", "draw a card", "draw 2 cards", "ready a source", "ready 2 sources"),
    *("deal 1 damage to your opponent", "gain 1 life", "create a 1/1 Imp", "look at the top card of your deck"),
    *("return a card from your discards to your hand", "return a spell from your discards to your hand"),
    *("return a Creature from your discards to the board", "return another friendly Creature to your hand"),
    *("ready another friendly Creature", "energize a card from your hand", "discard a card"),
    *("destroy another friendly Creature", "banish a card from your discards", "sacrifice a Creature"),
    *("put a friendly Creature on top of your deck", "search your deck for a spell", "freeze a Creature"),
    *("put a Creature from your hand onto the board", "create a copy of another friendly Creature"),
    *("look at the top 2 cards of your deck and put one of them into your hand", "shuffle your deck"),
    *("put the top card of your deck into your discards", "shuffle a card from your discards into your deck"),
    *("look at the top 2 cards of your deck and put them back in any order", "set a trap from your hand"),
    *("put a card from your hand on top of your deck", "choose a color"),
    "put a charge counter on this. Remove 2 charge counters from this: Gain 1 energy",
    *("exhaust a source", "ready this", "Reclaim a card"),
    *("put the top card of your deck into your Energy Zone", "put a friendly Creature into your Energy Zone"),
    *("the next spell you play this turn costs 1 less", "you may energize an extra card this turn"),
    *("move this to an adjacent empty cell", "swap two friendly Creatures", "drain 1 life"),
    *("banish another friendly Creature", "banish another friendly Creature, then return it to the board"),
    *("you may pay 1 to draw 2 cards", "put a card from your discards into your Energy Zone"),
    'another friendly Creature gains "When this dies, return it to the board"',
]
LEADS = [
    *(
        "Pay 1:",
        "Pay 2:",
        "Exhaust this:",
        "Pay 1, exhaust this:",
        "Sacrifice another Creature:",
        "Sacrifice this:",
    ),
    *("Discard a card:", "Pay 1 life:", "Once per turn, pay 0:", "When this enters,", "When this dies,"),
    *("Whenever you play a spell,", "Whenever you play a Creature,", "Whenever you draw a card,"),
    *("Whenever you discard a card,", "Whenever another friendly Creature dies,", "Whenever you gain life,"),
    *("Whenever your opponent takes damage,", "Whenever you Reclaim a card,", "When you Reclaim this,"),
    *("Whenever you energize a card,", "Whenever another friendly Creature enters,"),
    *("Pay 0:", "Remove a charge counter from this:", "Whenever this moves,", "When you discard this,"),
    *("Whenever you exhaust a source,", "Whenever this deals damage,"),
    *("Reclaim a card:", "Banish a card from your discards:"),
]
WHOLE = [
    *("Your spells cost 1 less.", "Your Creatures cost 1 less.", "Conduit.", "Cards you energize enter ready."),
    *("When this dies, return it to your hand.", "Pay 1: Ready this.", "Pay 1: Return this to your hand."),
    *("Spells cost 1 more.", "Your sources give 1 more energy.", "Cards you discard pay 2 energy."),
    *("This can pay for any color.", "You may Reclaim exhausted sources.", "Your sources have Conduit."),
    *("Abilities of your other Creatures trigger twice.", "Players cannot Reclaim."),
    *("This cannot be Reclaimed.", "Your sources do not ready.", "Players cannot play spells."),
    *("Players cannot play cards.", "You may energize an additional card each turn."),
    'Your other Creatures have "Exhaust this: Gain 1 energy."',
]


def entry(name, words, color="green"):
    kind, cost, text = (part.strip() for part in words.split("|"))
    stats = {"atk": 1, "d": 1} if kind == "creature" else {}
    return card(name, type=kind, cost=cost, color=color, text=text or None, **stats)


def entries(pool):
    return [entry(f"c{place}", words) for place, words in enumerate(pool)]


def read_pool(pool, settings="format: 3"):
    texts = reader(settings)
    return list(read_cards(cards_of(entries(pool), texts.game), texts)), texts.game


def small_card(dice: random.Random, most_cost=2):
    """One that touches cards or energy."""
    cost = dice.randint(0, most_cost)
    if dice.random() < 0.25:
        back = " Return this to your hand." * (dice.random() < 0.5)
        effect = dice.choice(EFFECTS)
        return f"spell | {cost} | {effect[0].upper()}{effect[1:]}.{back}"
    lines = [
        dice.choice(WHOLE) if dice.random() < 0.25 else f"{dice.choice(LEADS)} {dice.choice(EFFECTS)}."
        for _ in range(dice.choice([1, 1, 2]))
    ]
    return f"creature | {cost} | " + "\n".join(lines)
