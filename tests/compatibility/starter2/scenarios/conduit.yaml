scenario: A Conduit is worth 2 as a source and 1 from hand
hand: [thornback-adder, living-hedge, sapling-scout, moss-cub]
energy: [grove-tender]
steps:
  - {play: thornback-adder}                    # one source pays 1G + 1 any
  - {play: living-hedge, discard: [sapling-scout], legal: false}
  - {turn: theirs}
  - {turn: mine}
  - {play: moss-cub}                           # it exhausts whole; the spare energy is lost
  - {play: sapling-scout, legal: false}
