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
    text: When this enters, deal 1 damage.
    rarity: common
    flavor: Small hands, large fires.

  - name: Spark Runner
    type: creature
    color: red
    cost: 1R
    atk: 2
    def: 1
    text: Swift.
    rarity: common

  - name: Forge Apprentice
    type: creature
    color: red
    cost: 2 any
    atk: 1
    def: 2
    text: "Pay 1R: Deal 1 damage to an enemy Creature."
    rarity: uncommon
    flavor: The first lesson is where to stand.

  - name: Ashfield Raider
    type: creature
    color: red
    cost: 1R + 2 any
    atk: 4
    def: 2
    text: Swift.
    rarity: common

  - name: Kiln Sentry
    type: creature
    color: red
    cost: 3 any
    atk: 2
    def: 4
    text: Guard.
    rarity: common
    flavor: It was fired twice, and remembers both.

  - name: Blood-Debt Berserker
    type: creature
    color: red
    cost: 2R + 1 any
    atk: 6
    def: 4
    text: When this enters, you take 2 damage.
    rarity: uncommon

  - name: Flarewing
    type: creature
    color: red
    cost: 1R + 3 any
    atk: 4
    def: 3
    text: Flying.
    rarity: uncommon
    flavor: Shepherds call the false dawn by its name.

  - name: Red Dragon
    type: creature
    color: red
    cost: 2R + 3 any
    atk: 5
    def: 4
    text: When this enters, deal 2 damage.
    rarity: rare
    flavor: The mountain was taller before she woke.

  - name: Caldera Tyrant
    type: creature
    color: red
    cost: 3R + 3 any
    atk: 7
    def: 5
    text: When this enters, deal 3 damage.
    rarity: legendary
    flavor: Maps of its realm are drawn in pencil.
    allow:
      overstatted: {reason: The face of the set, up_to: 2}

  - name: Singe
    type: spell
    color: red
    cost: 1R
    text: Deal 2 damage.
    rarity: common

  - name: Battle Fury
    type: spell
    color: red
    cost: 1R + 1 any
    text: A Creature gets +2/+2. Deal 1 damage.
    rarity: common

  - name: Lava Lance
    type: spell
    color: red
    cost: 2R + 1 any
    text: Deal 5 damage.
    rarity: uncommon
    flavor: Aim is a courtesy.

  - name: Pitfall
    type: trap
    color: red
    cost: 1 any
    text: When an enemy Creature attacks, deal 2 damage to it.
    rarity: common
    flavor: Mind the step.

  - name: Backdraft
    type: trap
    color: red
    cost: 1R + 2 any
    text: When your opponent plays a Creature, deal 4 damage to it and draw a card.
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
    text: When this enters, deal 1 damage to each adjacent enemy Creature.
    rarity: uncommon
