# yaml-language-server: $schema=../schema/cards.schema.json
set: core
cards:
  - name: Grave Beetle
    type: creature
    color: black
    cost: 1 any
    atk: 1
    def: 1
    text: When this dies, deal 1 damage.
    rarity: common

  - name: Pact Whelp
    type: creature
    color: black
    cost: 1B
    atk: 3
    def: 2
    text: When this enters, you take 2 damage.
    rarity: common
    flavor: It only wants a little.

  - name: Crypt Bat
    type: creature
    color: black
    cost: 1B + 1 any
    atk: 2
    def: 1
    text: Flying, Drain.
    rarity: uncommon

  - name: Bone Picker
    type: creature
    color: black
    cost: 2 any
    atk: 2
    def: 1
    text: When this is discarded to pay a cost, draw a card.
    rarity: common
    flavor: Nothing is wasted, and nobody.

  - name: Marsh Assassin
    type: creature
    color: black
    cost: 1B + 2 any
    atk: 3
    def: 2
    text: Venom.
    rarity: uncommon

  - name: Tomb Warden
    type: creature
    color: black
    cost: 1B + 3 any
    atk: 3
    def: 4
    text: Guard. When this is flipped, your opponent discards a card.
    rarity: common
    flavor: No one gets in. That is the easy half.

  - name: Dusk Countess
    type: creature
    color: black
    cost: 2B + 3 any
    atk: 4
    def: 4
    text: Drain, Flying.
    rarity: rare
    flavor: She never stays for breakfast.

  - name: The Hollow King
    type: creature
    color: black
    cost: 3B + 4 any
    atk: 5
    def: 5
    text: When this enters, destroy a Creature.
    rarity: legendary
    flavor: The crown is the only part that is left.

  - name: Wither
    type: spell
    color: black
    cost: 1B
    text: A Creature gets -2/-2.
    rarity: common

  - name: Soul Siphon
    type: spell
    color: black
    cost: 1B + 2 any
    text: Deal 4 damage and heal 3.
    rarity: common
    flavor: Waste not.

  - name: Final Word
    type: spell
    color: black
    cost: 2B + 1 any
    text: Destroy a Creature.
    rarity: uncommon

  - name: Dark Bargain
    type: spell
    color: black
    cost: 1B + 2 any
    text: Draw three cards. You take 3 damage.
    rarity: rare
    flavor: The small print is in your own handwriting.

  - name: Open Grave
    type: trap
    color: black
    cost: 1B + 1 any
    text: When a friendly Creature dies, return it to your hand. An enemy Creature gets -1/-1.
    rarity: common

  - name: Turncoat's Oath
    type: trap
    color: black
    cost: 2B + 3 any
    text: When an enemy Creature attacks, flip it.
    rarity: rare

  - name: Bone Cairn
    type: block
    color: black
    cost: 1B + 1 any
    def: 2
    text: When this dies, deal 1 damage.
    rarity: common
