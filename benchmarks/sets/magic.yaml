mechanics:
  # The set's own mechanics
  fervor: {means: "When you play this, if you discarded a card to pay for it, {effect}"}
  resurface: {means: "When you reclaim this, {effect}", text: "This triggers when you reclaim this card from your Energy Zone."}
  entrench: {means: "This gets +{amount}/+{amount} as long as it's adjacent to a Block you control.", text: "This creature gets +{amount}/+{amount} as long as it's adjacent to a Block you control."}
  # Borrowed
  scry: {means: "Look at the top {amount} cards of your deck, then put any number of them on the bottom and the rest on top in any order."}
  surveil: {means: "Look at the top {amount} cards of your deck, then put any number of them into your discard pile and the rest on top in any order."}
  mill: {means: "Put the top {amount} cards of your deck into your discard pile."}
  lifelink: {means: "Whenever this deals damage, you gain that much life."}
  ward: {means: "Whenever this becomes the target of a spell or ability an opponent controls, counter it unless that player pays {amount} energy."}
  fight: {means: "Each of the two creatures deals damage equal to its ATK to the other."}
keywords:
  flying: {points: 1}
  haste: {points: 1}
  trample: {points: 1}
  first strike: {points: 1}
  menace: {points: 1}
  deathtouch: {points: 2}
  vigilance: {points: 0.5}
  reach: {points: 0.5}
tribes: [goblin, dragon, merfolk, elf, sapling, zombie]
