# The game's settings. A key that is left out keeps its default.
# After adding a color, keyword or effect, `cardlint schema --write` tells your editor about it.
format: 1

# A card's budget is base + generic for each "any" + pip for each colored pip.
# It is overstatted more than `over` points above that, and understatted more than `under` below.
budget: {base: 1, generic: 2, pip: 2.5, atk: 1, def: 1, over: 1, under: 2}
synergy: {enabled: true}

# Conduit (0 points, Green only), damage and draw are built in.
# Everything below is a sample with a sample price: replace them with your game's own.
keywords:
  swift: {points: 0.5, per_atk: 0.25, types: [creature], text: It can start a conflict the turn it enters.}
  guard: {per_def: 0.25, types: [creature, block], text: Enemies beside it must attack it first.}
  flying: {points: 0.5, per_atk: 0.25, types: [creature], text: It can attack over a Block.}
  venom: {points: 2, colors: [black, green], types: [creature], text: Any damage it deals destroys a Creature.}
  drain: {per_atk: 0.5, colors: [black], types: [creature], text: You heal as much as the damage it deals.}
  ward: {points: 1.5, colors: [blue, green], text: Ignore the first spell or trap that would affect it.}
  sluggish: {points: -1.5, types: [creature], text: It cannot start a conflict two turns running.}

effects:
  heal: {per_amount: 0.5, text: "Heal {amount}."}
  draw: {text: "Draw {amount} card{s}."}
  boost: {per_amount: 2, text: "A Creature gets +{amount}/+{amount}."}
  weaken: {per_amount: 1.75, colors: [black], text: "A Creature gets -{amount}/-{amount}."}
  destroy: {points: 8, colors: [black], text: Destroy a Creature.}
  revive: {points: 3, colors: [black, green], text: Return a Creature from your discards to your hand.}
  freeze: {per_amount: 2, colors: [blue], text: "Freeze {amount} Creature{s} until your next turn."}
  bounce: {points: 4.5, colors: [blue], text: Return a Creature to its owner's hand.}
  negate: {points: 6, colors: [blue], types: [trap], text: Cancel a spell.}
  flip: {points: 10, text: Flip a card on the board to your side.}
  bleed: {per_amount: -0.75, colors: [black, red], text: "You take {amount} damage."}

# How many cards the set should have of each kind. `cardlint audit` shows the holes.
plan:
  "type:creature cost<=2": 10-16
  "type:block": 4-8
  "type:trap": 6-10
  "keyword:conduit": 4-6
