mechanics:
  battlecry: {means: "When you play this from your hand, {effect}"}
  deathrattle: {means: "When this dies, {effect}"}
  stoke: {means: "When you play this, if you discarded a card to pay for it, {effect}"}
  surge: {means: "When you play this, if you Reclaimed it this turn, {effect}"}
keywords:
  charge: {points: 1}
  taunt: {points: 1}
  lifesteal: {points: 1}
  stealth: {points: 1}
  poisonous: {points: 2}
tribes: [dragon, goblin, beast, undead, elemental, treant, skeleton, wolf, cub, reflection]
