scenario: Reclaim is free, but only for ready sources
hand: [moss-cub]
energy: [pitfall, cinder-rat, singe]
steps:
  - {reclaim: pitfall}
  - {set: pitfall}                             # at once
  - {reclaim: cinder-rat}                      # any number of times
  - {play: cinder-rat}
  - {reclaim: singe, legal: false}             # it paid, so it is exhausted
  - {energize: moss-cub}                       # Reclaim did not use up the energize
  - {reclaim: moss-cub, legal: false}
