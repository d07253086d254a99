mechanics:
  offering:
    means: "If this card is discarded to pay a cost: {effect}"
    text: "If this card is discarded to pay a cost: Apply this effect."
  resurface:
    means: "If this card is Reclaimed: {effect}"
    text: "If this card is Reclaimed: Apply this effect."
  enshrined:
    means: "This card gains {amount} ATK and DEF while it is adjacent to a Block you control."
    text: "This card gains {amount} ATK and DEF while it is adjacent to a Block you control."
keywords:
  piercing: {points: 1}     # excess battle damage is inflicted to the opponent
  infiltrate: {points: 2}   # can attack the opponent directly
tribes: [kilnheart, tidescript, elderbough, gravecourt, sapling, juror]
