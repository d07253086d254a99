# A flawed draft, to show what `cardlint check docs/draft` says.
cards:
  - name: Ember Imp
    type: creature
    color: red
    cost: 1R + 1 any
    atk: 5
    def: 2
    text: When this enters, deal 1 damage.

  - name: Bog Troll
    type: creature
    color: black
    cost: 2G + 1 any
    atk: 4
    def: 4

  - name: Ash Drake
    type: creature
    color: red
    cost: 3RR
    atk: 6
    def: 6

  - name: Reef Guard
    type: creature
    color: blue
    cost: 2 any
    atk: 1

  - name: Spark Tender
    type: creature
    color: red
    cost: 1 any
    atk: 1
    def: 2
    text: Conduit.

  - name: Deep Thought
    type: spell
    color: blue
    cost: 1U + 1 any
    text: Draw a card. Roll the bones.
