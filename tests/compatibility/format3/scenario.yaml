scenario: Sample
hand: [witch]
energy: [spring]
board: {A1: {card: kiln, owner: 1}}
steps:
  - {activate: kiln}
  - {play: witch, legal: false}
