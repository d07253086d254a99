mechanics:
  squad: {means: "If this is next to another one of your creatures, {effect}"}
  snack: {means: "When you play this, you heal {amount} life.", text: "heal {amount} life when you play this"}
  cram: {means: "If you discarded a card to help pay for this, {effect}"}
keywords:
  flying: {points: 1}
  speedy: {points: 1}
tribes: [bird, zombie]
