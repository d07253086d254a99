mechanics:
  income: {means: "At the start of your turn, {effect}"}
  upkeep: {means: "At the start of your turn, pay {amount} energy. If you do not, place this card in your discard pile."}
  majority: {means: "If you own more cards on the board than your opponent, {effect}"}
  staffed: {means: "As long as one of your Workers is orthogonally adjacent to this Block, {effect}"}
keywords:
  swift: {points: 1}
  guard: {points: 1}
tribes: [worker, merchant, sheep]
