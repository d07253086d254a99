# yaml-language-server: $schema=../schema/cards.schema.json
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
    text: Conduit.
    rarity: common
    flavor: What she plants at dawn is shade by noon.

  - name: Sapling Scout
    type: creature
    color: green
    cost: 1G
    atk: 2
    def: 1
    text: Conduit.
    rarity: common

  - name: Thornback Adder
    type: creature
    color: green
    cost: 1G + 1 any
    atk: 1
    def: 2
    text: Venom.
    rarity: uncommon

  - name: Bramble Boar
    type: creature
    color: green
    cost: 1G + 2 any
    atk: 3
    def: 3
    text: When you Reclaim this, ready a source.
    rarity: common
    flavor: There is a path now.

  - name: Rootspeaker
    type: creature
    color: green
    cost: 2G + 1 any
    atk: 3
    def: 4
    text: Conduit. When this enters, heal 2.
    rarity: uncommon

  - name: Old Stoneshell
    type: creature
    color: green
    cost: 1G + 3 any
    atk: 4
    def: 7
    text: Sluggish.
    rarity: common
    flavor: It set out in spring. It has not said which.

  - name: Canopy Stag
    type: creature
    color: green
    cost: 2G + 3 any
    atk: 4
    def: 4
    text: Ward. Adjacent friendly Creatures get +1/+1.
    rarity: uncommon

  - name: Heartwood Elder
    type: creature
    color: green
    cost: 2G + 4 any
    atk: 5
    def: 7
    text: Conduit, Guard.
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
    text: A Creature gets +1/+1. Heal 2.
    rarity: common

  - name: Second Spring
    type: spell
    color: green
    cost: 1G + 1 any
    text: Conduit. Return a Creature from your discards to your hand, then draw a card.
    rarity: uncommon

  - name: Wild Surge
    type: spell
    color: green
    cost: 1G + 2 any
    text: A Creature gets +4/+4.
    rarity: common

  - name: Snare Vine
    type: trap
    color: green
    cost: 1G + 1 any
    text: When an enemy Creature attacks, deal 2 damage to it. A friendly Creature gets +1/+1.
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
    def: 5
    text: At the start of your turn, heal 2.
    rarity: rare
