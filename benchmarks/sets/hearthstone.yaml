mechanics:
  # The set's own three
  offering: {means: "When you discard this to pay a cost, {effect}", text: "Triggers when you discard this to pay a cost."}
  resurface: {means: "When you Reclaim this, {effect}", text: "Triggers when you Reclaim this."}
  garrison: {means: "While this is adjacent to a friendly Block, it has {effect}", text: "Active while next to a friendly Block."}
  # Borrowed
  battlecry: {means: "When you play this, {effect}"}
  deathrattle: {means: "When this is destroyed, {effect}"}
  lifesteal: {means: "Whenever this deals damage, restore that much life to your hero."}
  poisonous: {means: "Whenever this deals damage to a creature, destroy that creature."}
  spell damage: {means: "Your spells deal {amount} extra damage."}
  freeze: {means: "The Frozen creature can't attack during its owner's next turn."}
  discover: {means: "Look at 3 random cards of the named kind from your deck. Put one into your hand and shuffle the rest back."}
keywords:
  taunt: {points: 1}
  rush: {points: 1}
tribes: [kobold, dragon, treant, skeleton]
