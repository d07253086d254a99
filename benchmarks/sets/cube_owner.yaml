mechanics:
  fervor: {means: "When you play this, if you discarded a card to pay for it, {effect}"}
  entrench: {means: "This gets +{amount}/+{amount} as long as it's adjacent to a Block you control.", text: "This gets +{amount}/+{amount} as long as it's adjacent to a Block you control."}
  resurface: {means: "When you Reclaim this card, {effect}", text: "Do this when you Reclaim this card."}
  flashback: {means: "You may play this from your discard pile for {amount} energy. Then exile it.", text: "You may play this from your discard pile for {amount} energy. Then exile it."}
keywords:
  flying: {points: 1}
  haste: {points: 1}
  trample: {points: 0.5}
  reach: {points: 0.5}
  first strike: {points: 1}
  lifelink: {points: 1}
  deathtouch: {points: 1.5}
tribes: [goblin, zombie, elf, wizard, dragon, elemental, beast]
