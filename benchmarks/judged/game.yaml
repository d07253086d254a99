# The keywords that the writer was given, at the starter set's prices.
format: 3
keywords:
  flying: {points: 0.5, per_atk: 0.25}
  haste: {points: 0.5, per_atk: 0.25}
  guard: {per_def: 0.25}
