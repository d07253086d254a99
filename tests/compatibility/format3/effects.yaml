scenario: Effects
carry_out: true
hand: [sower, spark, blank]
top: [squire]
steps:
  - {play: sower, discard: [blank, spark]}
expect: {hand: 0, energy: 0}
