set: one
x-red: &red {type: unit, element: Fire}
cards:
  # budget 1 + 5 + 6 + 2.5 + 0.5 = 15; spent 9 + 1.75 + 3 = 13.75
  - {<<: *red, id: dragon, name: Red Dragon, cost: "{3}{R}{R}", atk: "5", def: 4, rarity: Rare,
     keywords: [Flying], effects: [{kind: damage, amount: 2, when: enter}], x-artist: Unsigned}
  # budget 1 + 2.5 + 0.1 = 3.6; spent 6
  - {<<: *red, name: No, cost: R, atk: 3, def: 3, allow: {overstatted: {reason: Pushed, up_to: 3}}}
  # budget 1 + 4 + 0.4 = 5.4; spent 1 + 1 + 3 = 5
  - {name: Wall, type: block, color: red, cost: 2, def: 1}
---
# budget 2 + 2.5 + 2 + 0.4 = 6.9; spent 2 + 1.5 + 5 = 8.5
- name: Spring
  type: trap
  color: green
  cost: {green: 1, any: 1}
  keywords: [conduit]
  effects: [{kind: heal, amount: 2}, {kind: custom, points: 1.5, text: Look.}, {kind: draw, amount: 2}]
- {name: Broken, type: creature, color: red, cost: 3RR, atk: 1, def: 1}
