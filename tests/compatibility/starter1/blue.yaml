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
    effects:
      - {kind: draw, amount: 1, when: enter}
    rarity: common
    flavor: She counts sails the way others count sheep.

  - name: Mist Heron
    type: creature
    color: blue
    cost: 1U + 1 any
    atk: 2
    def: 2
    keywords: [flying]
    rarity: common

  - name: Frost Adept
    type: creature
    color: blue
    cost: 1U + 2 any
    atk: 2
    def: 3
    effects:
      - {kind: freeze, amount: 2, cost: 1U + 1 any}
    rarity: uncommon

  - name: Harbor Crab
    type: creature
    color: blue
    cost: 3 any
    atk: 1
    def: 5
    keywords: [guard]
    rarity: common
    flavor: The harbor fees are not negotiable.

  - name: Current Weaver
    type: creature
    color: blue
    cost: 2U + 2 any
    atk: 2
    def: 3
    effects:
      - {kind: bounce, when: enter}
    rarity: uncommon

  - name: Storm Serpent
    type: creature
    color: blue
    cost: 2U + 3 any
    atk: 5
    def: 4
    keywords: [flying, ward]
    rarity: rare

  - name: Archivist of the Deep
    type: creature
    color: blue
    cost: 3U + 3 any
    atk: 4
    def: 6
    effects:
      - {kind: draw, amount: 1, when: each_turn}
    rarity: legendary
    flavor: Every wreck is a donation.

  - name: Cold Snap
    type: spell
    color: blue
    cost: 1U
    effects:
      - {kind: freeze, amount: 2}
    rarity: common

  - name: Tide Reading
    type: spell
    color: blue
    cost: 1U + 1 any
    effects:
      - {kind: draw, amount: 2}
    rarity: common

  - name: Shifting Sands
    type: spell
    color: blue
    cost: 1U + 2 any
    effects:
      - {kind: custom, points: 2.5, text: Swap two Creatures on the board.}
      - {kind: draw, amount: 2}
    rarity: uncommon

  - name: Undertow
    type: trap
    color: blue
    cost: 1U + 1 any
    effects:
      - {kind: bounce}
    rarity: common
    flavor: The sea takes returns.

  - name: Still the Waters
    type: trap
    color: blue
    cost: 2U
    effects:
      - {kind: negate}
    rarity: uncommon

  - name: Thin Ice
    type: trap
    color: blue
    cost: 1 any
    effects:
      - {kind: freeze, amount: 1}
    rarity: common

  - name: Coral Rampart
    type: block
    color: blue
    cost: 1U + 2 any
    def: 3
    keywords: [guard]
    rarity: common
