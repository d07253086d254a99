# The game's settings. A key that is left out keeps its default.
# After adding a color, keyword or effect, `cardlint schema --write` tells your editor about it.
format: 2

# A card's budget is base + generic for each "any" + pip for each colored pip.
# It is overstatted more than `over` points above that, and understatted more than `under` below.
budget: {base: 1, generic: 2, pip: 2.5, atk: 1, def: 1, over: 1, under: 2}
synergy: {enabled: true}

# Conduit (0 points, Green only) and the usual effects are built in: `cardlint phrases --known` lists them.
# These keywords are samples with sample prices: replace them with your game's own.
keywords:
  swift: {points: 0.5, per_atk: 0.25, types: [creature], text: It can start a conflict the turn it enters.}
  guard: {per_def: 0.25, types: [creature, block], text: Enemies beside it must attack it first.}
  flying: {points: 0.5, per_atk: 0.25, types: [creature], text: It can attack over a Block.}
  venom: {points: 2, colors: [black, green], types: [creature], text: Any damage it deals destroys a Creature.}
  drain: {per_atk: 0.5, colors: [black], types: [creature], text: You heal as much as the damage it deals.}
  ward: {points: 1.5, colors: [blue, green], text: Ignore the first spell or trap that would affect it.}
  sluggish: {points: -1.5, types: [creature], text: It cannot start a conflict two turns running.}

# A standard effect can be kept to some colors or given another price, and you can add your own:
#   armor: {per_amount: 0.5, says: ["gain {amount} armor"]}
effects:
  destroy: {colors: [black]}
  cancel: {colors: [blue], types: [trap]}

# How many cards the set should have of each kind. `cardlint audit` shows the holes.
plan:
  "type:creature cost<=2": 10-16
  "type:block": 4-8
  "type:trap": 6-10
  "keyword:conduit": 4-6
