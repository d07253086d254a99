# yaml-language-server: $schema=../schema/cards.schema.json
set: core
cards:
  - name: Tide Sprite
    type: creature
    color: blue
    cost: 1 any
    atk: 1
    def: 2
    rarity: common

  - name: Reef Lookout
    type: creature
    color: blue
    cost: 1U + 1 any
    atk: 1
    def: 2
    text: When this enters, draw a card.
    rarity: common
    flavor: She counts sails the way others count sheep.

  - name: Mist Heron
    type: creature
    color: blue
    cost: 1U + 1 any
    atk: 2
    def: 2
    text: Flying.
    rarity: common

  - name: Frost Adept
    type: creature
    color: blue
    cost: 1U + 2 any
    atk: 2
    def: 3
    text: "Pay 1U + 1 any: Freeze a Creature."
    rarity: uncommon

  - name: Harbor Crab
    type: creature
    color: blue
    cost: 3 any
    atk: 1
    def: 5
    text: Guard.
    rarity: common
    flavor: The harbor fees are not negotiable.

  - name: Current Weaver
    type: creature
    color: blue
    cost: 2U + 2 any
    atk: 2
    def: 3
    text: When this enters, return a Creature to its owner's hand.
    rarity: uncommon

  - name: Storm Serpent
    type: creature
    color: blue
    cost: 2U + 3 any
    atk: 5
    def: 4
    text: Flying, Ward.
    rarity: rare

  - name: Archivist of the Deep
    type: creature
    color: blue
    cost: 3U + 3 any
    atk: 4
    def: 6
    text: Whenever you Reclaim a card, draw a card.
    rarity: legendary
    flavor: Every wreck is a donation.

  - name: Cold Snap
    type: spell
    color: blue
    cost: 1U
    text: Freeze up to two Creatures.
    rarity: common

  - name: Tide Reading
    type: spell
    color: blue
    cost: 1U + 1 any
    text: Draw two cards.
    rarity: common

  - name: Shifting Sands
    type: spell
    color: blue
    cost: 1U + 2 any
    text: Swap two Creatures on the board, then draw two cards.
    rarity: uncommon

  - name: Undertow
    type: trap
    color: blue
    cost: 1U + 1 any
    text: When an enemy Creature attacks, return it to its owner's hand.
    rarity: common
    flavor: The sea takes returns.

  - name: Still the Waters
    type: trap
    color: blue
    cost: 2U
    text: When your opponent plays a spell, cancel it.
    rarity: uncommon

  - name: Thin Ice
    type: trap
    color: blue
    cost: 1 any
    text: When an enemy Creature attacks, freeze it.
    rarity: common

  - name: Coral Rampart
    type: block
    color: blue
    cost: 1U + 2 any
    def: 4
    text: Guard.
    rarity: common
