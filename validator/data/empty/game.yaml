# yaml-language-server: $schema=.cardlint/game.schema.json
# The game's settings. A key that is left out keeps its default; `cardlint schema game` describes them all.
format: 3

# budget: {base: 1, generic: 2, pip: 2.5, over: 1, under: 2}
# keywords:
#   flying: {points: 1, types: [creature], text: "Only Creatures with Flying can stop it."}
# effects:
#   armor: {per_amount: 0.5, says: ["gain {amount} armor"]}
