set: core
cards:
  - name: Moss Cub
    type: creature
    color: green
    cost: 1 any
    atk: 1
    def: 2
    rarity: common
    flavor: It grows on you.

  - name: Grove Tender
    type: creature
    color: green
    cost: 1G + 1 any
    atk: 2
    def: 3
    keywords: [conduit]
    rarity: common
    flavor: What she plants at dawn is shade by noon.

  - name: Sapling Scout
    type: creature
    color: green
    cost: 1G
    atk: 2
    def: 1
    keywords: [conduit]
    rarity: common

  - name: Thornback Adder
    type: creature
    color: green
    cost: 1G + 1 any
    atk: 1
    def: 2
    keywords: [venom]
    rarity: uncommon

  - name: Bramble Boar
    type: creature
    color: green
    cost: 1G + 2 any
    atk: 4
    def: 4
    rarity: common
    flavor: There is a path now.

  - name: Rootspeaker
    type: creature
    color: green
    cost: 2G + 1 any
    atk: 3
    def: 4
    keywords: [conduit]
    effects:
      - {kind: heal, amount: 2, when: enter}
    rarity: uncommon

  - name: Old Stoneshell
    type: creature
    color: green
    cost: 1G + 3 any
    atk: 4
    def: 7
    keywords: [sluggish]
    rarity: common
    flavor: It set out in spring. It has not said which.

  - name: Canopy Stag
    type: creature
    color: green
    cost: 2G + 3 any
    atk: 5
    def: 5
    keywords: [ward]
    rarity: uncommon

  - name: Heartwood Elder
    type: creature
    color: green
    cost: 2G + 4 any
    atk: 5
    def: 7
    keywords: [conduit, guard]
    rarity: rare
    flavor: Every ring is a promise kept.

  - name: Worldroot Colossus
    type: creature
    color: green
    cost: 3G + 4 any
    atk: 8
    def: 8
    rarity: legendary
    flavor: The forest stood up.

  - name: Sudden Bloom
    type: spell
    color: green
    cost: 1G
    effects:
      - {kind: boost, amount: 1}
      - {kind: heal, amount: 2}
    rarity: common

  - name: Second Spring
    type: spell
    color: green
    cost: 1G + 1 any
    keywords: [conduit]
    effects:
      - {kind: revive}
      - {kind: draw, amount: 1}
    rarity: uncommon

  - name: Wild Surge
    type: spell
    color: green
    cost: 1G + 2 any
    effects:
      - {kind: boost, amount: 4}
    rarity: common

  - name: Snare Vine
    type: trap
    color: green
    cost: 1G + 1 any
    effects:
      - {kind: damage, amount: 2}
      - {kind: boost, amount: 1}
    rarity: common

  - name: Living Hedge
    type: block
    color: green
    cost: 1G + 1 any
    def: 2
    rarity: common
    flavor: Trim it if you dare.

  - name: Wellspring Oak
    type: block
    color: green
    cost: 2G + 2 any
    def: 4
    effects:
      - {kind: heal, amount: 2, when: each_turn}
    rarity: rare
