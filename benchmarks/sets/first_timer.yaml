mechanics:
  souvenir: {means: "When you reclaim this card, {effect}"}
  scraps: {means: "When you play this, if you discarded at least one card to pay for it, {effect}"}
  loner:
    means: "This gets +{amount} ATK and +{amount} DEF as long as none of your other cards are next to it."
    text: "Gets +{amount} ATK and +{amount} DEF as long as none of your other cards are next to it."
keywords:
  flying: {points: 1}
  speedy: {points: 1}
  stampede: {points: 1}
tribes: [goblin, dragon, seedling, ghost]
