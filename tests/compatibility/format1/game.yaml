format: 1
budget: {curve: 0.1, by_type: {trap: {base: 2}}}
deck: {size: 8}
keywords:
  flying: {points: 0.5, per_atk: 0.25, types: [creature], text: It soars.}
effects:
  heal: {points: 1, per_amount: 0.5, text: "Heal {amount}."}
rarities: {common: 0, rare: 0.5}
rules: {off-plan: warning}
exclude: [drafts]
plan: {"type:block": 2-3}
