scenario: A Fire Block boosts the Fire Creatures beside it
board:
  C3: {card: ember-wall, owner: 1}
  B3: {card: ember-imp, owner: 1}
  C4: {card: cinder-rat, owner: 1}
  C5: {card: spark-runner, owner: 1}
  C2: {card: tide-sprite, owner: 1}
expect:
  B3: {atk: 4, def: 2}
  C4: {atk: 3, def: 2}
  C5: {atk: 2, def: 1}                         # two cells away, and Creatures boost nobody
  C2: {atk: 1, def: 2}                         # Water
