scenario: Traps and activated effects on the opponent's turn
hand: [backdraft, ember-imp, moss-cub, cinder-rat]
energy: [singe, spark-runner, tide-sprite]
board: {B2: {card: forge-apprentice, owner: 1}}
steps:
  - {set: backdraft}                           # setting is free
  - {turn: theirs}
  - {play: cinder-rat, legal: false}
  - {activate: forge-apprentice, pay: [singe]}
  - {activate: backdraft, legal: false}        # 2 energy is ready, and it costs 3
  - {activate: backdraft, discard: [moss-cub]}
  - {activate: forge-apprentice, discard: [ember-imp]}
