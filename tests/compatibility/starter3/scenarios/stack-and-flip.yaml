scenario: Bonuses stack, and follow the current owner
board:
  A2: {card: ember-wall, owner: 1}
  C2: {card: signal-pyre, owner: 2}
  B2: {card: ember-imp, owner: 1}
  B1: {card: cinder-rat, owner: 1}
  A3: {card: spark-runner, owner: 1}
steps:
  - {flip: C2}
  - {flip: A3}
expect:
  B2: {atk: 5, def: 3}                         # between two Blocks
  B1: {atk: 2, def: 1}                         # diagonal to both
  A3: {atk: 2, def: 1}                         # now the opponent's
