set: core
cards:
  - name: Cinder Rat
    type: creature
    color: red
    cost: 1 any
    atk: 2
    def: 1
    rarity: common
    flavor: It nests in chimneys, and resents the cold months least.

  - name: Ember Imp
    type: creature
    color: red
    cost: 1R + 1 any
    atk: 3
    def: 1
    effects:
      - {kind: damage, amount: 1, when: enter}
    rarity: common
    flavor: Small hands, large fires.

  - name: Spark Runner
    type: creature
    color: red
    cost: 1R
    atk: 2
    def: 1
    keywords: [swift]
    rarity: common

  - name: Forge Apprentice
    type: creature
    color: red
    cost: 2 any
    atk: 1
    def: 2
    effects:
      - {kind: damage, amount: 2, cost: 1R}
    rarity: uncommon
    flavor: The first lesson is where to stand.

  - name: Ashfield Raider
    type: creature
    color: red
    cost: 1R + 2 any
    atk: 4
    def: 2
    keywords: [swift]
    rarity: common

  - name: Kiln Sentry
    type: creature
    color: red
    cost: 3 any
    atk: 2
    def: 4
    keywords: [guard]
    rarity: common
    flavor: It was fired twice, and remembers both.

  - name: Blood-Debt Berserker
    type: creature
    color: red
    cost: 2R + 1 any
    atk: 6
    def: 4
    effects:
      - {kind: bleed, amount: 2, when: enter}
    rarity: uncommon

  - name: Flarewing
    type: creature
    color: red
    cost: 1R + 3 any
    atk: 4
    def: 3
    keywords: [flying]
    rarity: uncommon
    flavor: Shepherds call the false dawn by its name.

  - name: Red Dragon
    type: creature
    color: red
    cost: 2R + 3 any
    atk: 5
    def: 4
    effects:
      - {kind: damage, amount: 2, when: enter}
    rarity: rare
    flavor: The mountain was taller before she woke.

  - name: Caldera Tyrant
    type: creature
    color: red
    cost: 3R + 3 any
    atk: 7
    def: 5
    effects:
      - {kind: damage, amount: 3, when: enter}
    rarity: legendary
    flavor: Maps of its realm are drawn in pencil.
    allow:
      overstatted: {reason: The face of the set, up_to: 2}

  - name: Singe
    type: spell
    color: red
    cost: 1R
    effects:
      - {kind: damage, amount: 2}
    rarity: common

  - name: Battle Fury
    type: spell
    color: red
    cost: 1R + 1 any
    effects:
      - {kind: boost, amount: 2}
      - {kind: damage, amount: 1}
    rarity: common

  - name: Lava Lance
    type: spell
    color: red
    cost: 2R + 1 any
    effects:
      - {kind: damage, amount: 5}
    rarity: uncommon
    flavor: Aim is a courtesy.

  - name: Pitfall
    type: trap
    color: red
    cost: 1 any
    effects:
      - {kind: damage, amount: 2}
    rarity: common
    flavor: Mind the step.

  - name: Backdraft
    type: trap
    color: red
    cost: 1R + 2 any
    effects:
      - {kind: damage, amount: 4}
      - {kind: draw, amount: 1}
    rarity: uncommon

  - name: Ember Wall
    type: block
    element: fire
    cost: 2 any
    def: 1
    rarity: common
    flavor: Warm on the inside.

  - name: Signal Pyre
    type: block
    element: fire
    cost: 1R + 2 any
    def: 2
    effects:
      - {kind: damage, amount: 1, when: enter}
    rarity: uncommon
