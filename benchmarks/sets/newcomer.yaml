mechanics:
  battlecry: {means: "When you play this card, {effect}"}
  last words: {means: "When this dies, {effect}"}
  spell damage: {means: "Your spells deal {amount} extra damage."}
  freeze: {means: "A frozen creature can't attack on its next turn."}
keywords:
  charge: {points: 1}
  taunt: {points: 1}
  lifesteal: {points: 1}
  poisonous: {points: 2}
  stealth: {points: 1}
tribes: [dragon, beast, undead]
