# Texts that are easily misread. A text is on a Creature unless it starts with another type. Model-labelled.

# Each is read, and has the same tree as the plainer wording after it.
same:
  - ["spell: Your opponent reveals their hand and discards three cards.", "spell: Your opponent reveals their hand. Your opponent discards three cards."]
  - ["spell: Your opponent chooses a creature and sacrifices it, then loses 5 life.", "spell: Your opponent sacrifices a creature. Your opponent loses 5 life."]
  - ["spell: Your opponent sacrifices a Creature or discards a card.", "spell: Your opponent chooses one: they sacrifice a Creature; or they discard a card."]
  - ["spell: Both players discard a card and draw a card.", "spell: Each player discards a card. Each player draws a card."]
  - ["spell: Your opponent discards a card. Draw a card.", "spell: Your opponent discards a card and you draw a card."]
  - ["spell: If you don't control a Block or a trap, deal 2 damage.", "spell: If you control no Blocks and you control no traps, deal 2 damage."]
  - ["Players can't Reclaim cards.", "Each player can't Reclaim."]
  - ["1 any: Ready an energy source. This gets +1/+1.", "1 any: Ready a source, then this gets +1/+1."]
  - ["When this enters, draw a card. This can't be flipped.", "When this enters, draw a card.\nThis can't be flipped."]
  - ["spell: Return all creatures that died this turn to the board.", "spell: Put all Creatures that died this turn from each player's discards onto the board."]
  - ["spell: A Creature gets +1 ATK this turn. If you control a Block, it gets +3 ATK instead.", "spell: A Creature gets +1 ATK this turn. If you control a Block, it gets +3 ATK this turn instead."]
  - ["spell: Deal 2 damage and gain 2 life. If you control a Block, deal 4 damage and gain 4 life instead.", "spell: If you control a Block, deal 4 damage and gain 4 life. Otherwise, deal 2 damage and gain 2 life."]
  - ["trap: When an enemy Creature attacks one of your Creatures, your Creature gets +2 ATK.", "trap: When an enemy Creature attacks a friendly Creature, that friendly Creature gets +2 ATK."]
  - ["When this destroys a Creature, it gets +1/+1.", "When this destroys a Creature, this gets +1/+1."]
  - ["When this enters, flip each enemy Block. It gets +1/+1.", "When this enters, flip each enemy Block. This gets +1/+1."]
  - ["When this enters, deal 1 damage to each enemy Creature. If you discarded a card to pay for it, draw a card.", "When this enters, deal 1 damage to each enemy Creature. If you discarded a card to pay for this, draw a card."]
  - ["Your other Beasts get +1 ATK and Flying.", "Your other Beasts get +1 ATK.\nYour other Beasts have Flying."]
  - ["This gets +2 ATK during your turn and +2 DEF during your opponent's turn.", "This gets +2 ATK during your turn.\nThis gets +2 DEF during your opponent's turn."]
  - ["spell: Draw a card, deal 1 damage, or gain 2 life.", "spell: Choose one: draw a card; or deal 1 damage; or gain 2 life."]
  - ["spell: Choose one —\n• Draw a card. Gain 2 life.\n• Heal 1. Draw a card.", "spell: Choose one: draw a card and gain 2 life; or heal 1 and draw a card."]
  - ["spell: Destroy a Creature and all adjacent Creatures.", "spell: Destroy a Creature. Destroy all Creatures adjacent to that Creature."]
  - ["spell: You may pay 2. If you do, draw a card. Deal 3 damage.", "spell: You may pay 2. If you do, draw a card.\nDeal 3 damage."]
  - ["spell: Destroy a Creature. If you have played another card this turn, heal 1.", "spell: Destroy a Creature. If you have played a card other than this this turn, heal 1."]
  - ["When a Creature enters next to this under your control, heal 1.", "When a friendly Creature enters next to this, heal 1."]
  - ["Your Beast get +1 DEF.", "All your Beasts get +1 DEF."]
  - ["spell: Gain 1 energy next turn.", "spell: At the start of your next turn, gain 1 energy."]
  - ["Whenever you Reclaim a card, draw a card (once per turn).", "The first time you Reclaim a card each turn, draw a card."]
  - ["block: When this or another Creature dies, draw a card.", "block: When this dies or when another Creature dies, draw a card."]

# The first of each pair is unread, or else has another tree than the second.
differ:
  - ["spell: Destroy target creature unless your opponent discards their hand.", "spell: Destroy target creature unless your opponent discards your hand."]
  - ["spell: Your opponent loses 8 life unless they discard two cards.", "spell: Your opponent loses 8 life unless they have discarded two or more cards."]
  - ["spell: Look at your opponent's hand. Choose a card and discard it.", "spell: Look at your opponent's hand. Destroy a card."]
  - ["spell: Look at your opponent's hand. Choose a card. They discard it.", "spell: Look at your opponent's hand. They discard a card."]
  - ["spell: Each player draws a card for each creature they control.", "spell: Each player draws a card for each creature."]
  - ["Whenever this attacks and destroys a Creature, draw a card.", "Whenever this attacks or destroys a Creature, draw a card."]
  - ["Your traps cost 2 less to activate.", "Traps in your hand cost 2 less."]
  - ["Your Beasts get +1 ATK while attacking.", "While this is attacking, your Beasts get +1 ATK."]
  - ["A Creature can't move.", "A Creature can't be moved."]

# These have no one meaning. Where the finding has to say why, some of its words follow.
unread:
  "spell: Destroy that Creature.": has named no card
  "It gets +1/+1.": has named no card
  "When another Creature dies, it gets +1/+1.": which is in the discards
  "When this dies, destroy it.": which is in the discards
  "Sacrifice this: This gets +3 ATK.": is in the discards
  "trap: When your opponent draws a Creature, deal 3 damage to it.": which is in a hand
  "Your sources can't attack.": is in an Energy Zone
  "spell: Destroy an enemy Secret.": ""
  "spell: Return a spell to your hand.": does not stay on the board
  "When this attacks an enemy Creature, it gets +1/+1.": could be this card or the enemy Creature
  "When this attacks an enemy Creature, it gets -1/-1.": could be this card or the enemy Creature
  "spell: Exhaust an enemy Creature and ready a friendly Creature. It gets +1/+1.": the enemy Creature or the friendly Creature
  "spell: Exhaust an enemy Creature and ready a friendly Creature. It gets -1/-1.": the enemy Creature or the friendly Creature
  "When an enemy Creature attacks, deal 2 damage to him.": could be this card or the enemy Creature
  "When this enters, destroy each creature with ATK greater than its DEF.": the card that is described
  "spell: Target player discards two cards. Then draws two cards.": who does this
  "spell: Create a 2/2 Hexproof Wolf.": name is one word
  "When this attacks, draw a card. Your Creatures get +1/+1.": could always hold
  "spell: Your Creatures get +1 ATK this turn. They also get +1 DEF.": how long
  "spell: Draw a card, or two cards if you control a Block.": could be a choice
  "spell: Deal 3 damage, or draw a card and gain 2 life.": grouped in two ways
  "spell: Double a Creature's ATK this turn. It also gets Flying.": how long
  "spell: For the rest of the game, your Creatures have +1/+1.": for all to come
  "Put a wound counter on each enemy Creature. Enemy Creatures get -1 ATK per counter.": ""
  "When this attacks, put a charge counter on it. It has +1 ATK for each charge counter on it.": could always hold
  "This can't be moved or destroyed by enemy effects.": ""
  "spell: Play this only if you discard two cards. Deal 6 damage.": ""
  "spell: Create a 2/2 Hexproof Creature.": ""
  "spell: Create a 2/2 Hexproof Beast.": ""
  "spell: Destroy all Creatures, including all Blocks.": ""
  "spell: Destroy all enemy Creatures, including your own.": ""
  "spell: Draw three cards. Discard a card first.": ""
  "spell: Copy a Creature in your opponent's deck and add it to your hand.": ""
  "spell: Put a Creature onto the board.": ""
  "spell: Add a random Beast to your hand.": ""
  "spell: Swap two adjacent Creatures.": ""
  "spell: Choose one: draw a card; and heal 1.": ""
  "spell: Target Creature and each Block get +1/+1.": ""
  "Whenever this enters and attacks, draw a card.": ""
  "When this enters, the next time you play a spell, draw a card.": ""
  "spell: Whenever a Creature attacks this turn, it gets +1 ATK.": ""
  "At the end of your turn, if you control Red Creatures in all four cells adjacent to this, deal 9 damage.": ""
