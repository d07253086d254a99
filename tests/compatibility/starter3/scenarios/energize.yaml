scenario: A fresh source cannot pay
hand: [cinder-rat, moss-cub, tide-sprite]
steps:
  - {energize: moss-cub}                       # it arrives exhausted
  - {energize: tide-sprite, legal: false}      # once a turn
  - {play: cinder-rat, legal: false}
  - {turn: theirs}
  - {energize: tide-sprite, legal: false}      # only on your own turn
  - {turn: mine}                               # sources ready
  - {draw: grave-beetle}
  - {play: cinder-rat}
  - {play: grave-beetle, legal: false}         # spending exhausted the source
