scenario: Sample
hand: [no, wall]
energy: [spring]
board: {A1: {card: dragon, owner: 1}}
steps:
  - {play: no, legal: false}
  - {play: wall, at: A2}
expect: {A1: {atk: 6, def: 5}}
