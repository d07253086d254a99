# The defaults of format 1. Projects rely on them, so they never change.
format: 1
colors:
  red: {letter: R, aliases: [fire]}
  green: {letter: G}
  black: {letter: B}
  blue: {letter: U, aliases: [water]}
deck: {size: 40, opening_hand: 5, draws: 1, max_copies: 3, last_turn: 10}
cost: {max_colors: 1}
budget: {base: 1, generic: 2, pip: 2.5, curve: 0, atk: 1, def: 1, lopsided: 0,
         block: 1, activation: 1, over: 1, under: 2}
playability: {threshold: 0.85, discards: 1, share: 1}
synergy: {enabled: true, atk: 1, def: 1, neighbors: 1.5}
keywords:
  conduit: {points: 0, colors: [green], energy: 2}
effects:
  damage: {per_amount: 1.5, text: "Deal {amount} damage."}
  draw: {by_amount: [2, 5, 8]}
triggers: {enter: 1, death: 0.75, each_turn: 2.5}
rarities: {common: 0, uncommon: 0, rare: 0, legendary: 0}
rules: {}
exclude: []
