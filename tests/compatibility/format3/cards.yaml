cards:
  - {name: Drake, type: creature, color: fire, cost: 2R + 3 any, atk: 4, def: 4, text: "Flying. Battlecry: Deal 2 damage."}
  - {name: Ogre, type: creature, color: red, cost: 1R + 1 any, atk: 5, def: 5, text: Can't leave the ground.}
  - {name: Witch, type: creature, color: red, cost: 1R + 2 any, atk: 2, def: 2, text: "Inspire: Hex an enemy minion."}
  - {name: Snare, type: trap, color: red, cost: 1R + 2 any, text: "When an enemy Creature attacks, destroy it."}
  - {name: Mole, type: creature, color: green, cost: 1G, atk: 1, def: 1, text: Burrow.}
  - {name: Spring, type: creature, color: green, cost: 1G, atk: 1, def: 2, keywords: [conduit]}
  - {name: Kiln, type: block, color: red, cost: 1R + 2 any, def: 1, text: "Pay 2 any: Deal 1 damage."}
  - name: Hourglass
    type: item
    color: red
    cost: 2R + 2 any
    text: Take an extra turn. Draw a card.
    effects: [{kind: custom, points: 8, text: Take an extra turn.}]
