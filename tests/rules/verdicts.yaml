# Right answers under the default game, worked out by hand.
cards:
  - {name: Small Unit, type: unit, color: blue, cost: 1 any, atk: 2, def: 1, x-expect: {budget: 3, spent: 3,
       rules: []}}
  - {name: Mid Spell, type: spell, color: black, cost: 1B + 2 any, effects: [{kind: damage, amount: 5}], x-expect: {
       budget: 7.5, spent: 7.5, rules: []}}
  - {name: Red Dragon, type: creature, color: red, cost: 2R + 3 any, atk: 5, def: 4, effects: [{kind: damage,
         amount: 2, when: enter}], x-expect: {budget: 12, spent: 10.8, rules: []}}
  - {name: Finisher, type: creature, color: green, cost: 3G + 4 any, atk: 8, def: 8, x-expect: {budget: 16.5,
       spent: 16, rules: []}}
  - {name: Finisher With Conduit, type: creature, color: green, cost: 3G + 4 any, atk: 8, def: 8, keywords: [
       Conduit], x-expect: {budget: 16.5, spent: 16, rules: []}}
  - {name: On The Limit, type: creature, color: red, cost: 2 any, atk: 3, def: 3, x-expect: {budget: 5, spent: 6,
       rules: []}}
  - {name: Over The Limit, type: creature, color: red, cost: 1R + 1 any, atk: 4, def: 3, x-expect: {budget: 5.5,
       spent: 7, rules: [overstatted]}}
  - {name: Waived, type: creature, color: red, cost: 1R + 1 any, atk: 4, def: 3, allow: {overstatted: Pushed
         on purpose}, x-expect: {budget: 5.5, spent: 7, rules: []}}
  - {name: Waiver Lapsed, type: creature, color: red, cost: 1R + 1 any, atk: 5, def: 3, allow: {overstatted: {
         reason: Pushed on purpose, up_to: 2}}, x-expect: {budget: 5.5, spent: 8, rules: [overstatted]}}
  - {name: Weakling, type: creature, color: black, cost: 1B + 3 any, atk: 3, def: 3, x-expect: {budget: 9.5,
       spent: 6, rules: [understatted]}}
  - {name: Red Conduit, type: creature, color: red, cost: 1 any, atk: 1, def: 2, keywords: [conduit], x-expect: {
       budget: 3, spent: 3, rules: [misplaced-ability]}}
  - {name: Wrong Pips, type: creature, color: red, cost: 2G, atk: 3, def: 3, x-expect: {budget: 6, spent: 6,
       rules: [unplayable]}}
  - {name: Too Dear, type: creature, color: black, cost: 1B + 10 any, atk: 12, def: 11, x-expect: {budget: 23.5,
       spent: 23, rules: [hard-to-pay]}}
  - {name: Never Paid, type: creature, color: black, cost: 1B + 13 any, atk: 15, def: 14, x-expect: {budget: 29.5,
       spent: 29, rules: [unplayable]}}
  - {name: Fire Block, type: block, element: Fire, cost: 2 any, def: 2, x-expect: {budget: 5, spent: 3.5, rules: []}}
  - {name: Free Block, type: block, color: red, cost: 0, def: 3, x-expect: {budget: 1, spent: 4.5, rules: [overstatted]}}
  - {name: Slow Trap, type: trap, color: blue, cost: 1U + 1 any, effects: [{kind: draw, amount: 2}], x-expect: {
       budget: 5.5, spent: 6, rules: []}}
  - {name: Last Gasp, type: creature, color: black, cost: 2 any, atk: 1, def: 2, effects: [{kind: damage,
         amount: 2, when: death}], x-expect: {budget: 5, spent: 4.08, rules: []}}
  - {name: Hidden Power, type: creature, color: blue, cost: 1 any, atk: 1, def: 2, text: Draw three cards.,
     x-expect: {budget: 3, spent: 12, rules: [blowout, overstatted]}}
  - {name: Wrong Number, type: spell, color: red, cost: 1R + 1 any, effects: [{kind: damage, amount: 1}],
     text: Deal 4 damage., x-expect: {budget: 5.5, spent: 6, rules: [text-mismatch]}}
  - {name: Paid Spark, type: creature, color: red, cost: 4 any, atk: 1, def: 2, effects: [{kind: damage, amount: 2,
         cost: 1R}], x-expect: {budget: 9, spent: 9, rules: []}}
