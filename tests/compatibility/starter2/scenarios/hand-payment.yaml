scenario: Red Dragon on turn 2, for the whole hand
hand: [red-dragon, singe, moss-cub, tide-sprite, grave-beetle]
steps:
  - {energize: singe}
  - {turn: theirs}
  - {turn: mine}
  - {draw: ember-imp}
  # Each discard pays 1 of its own color, and mixes with sources.
  - {play: red-dragon, discard: [moss-cub, tide-sprite, grave-beetle], legal: false}
  - {play: red-dragon, discard: [ember-imp, moss-cub, tide-sprite, grave-beetle], at: B2}
expect: {B2: {atk: 5, def: 4}}
