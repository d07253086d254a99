set: core
cards:
  - name: Grave Beetle
    type: creature
    color: black
    cost: 1 any
    atk: 1
    def: 1
    effects:
      - {kind: damage, amount: 1, when: death}
    rarity: common

  - name: Pact Whelp
    type: creature
    color: black
    cost: 1B
    atk: 3
    def: 2
    effects:
      - {kind: bleed, amount: 2, when: enter}
    rarity: common
    flavor: It only wants a little.

  - name: Crypt Bat
    type: creature
    color: black
    cost: 1B + 1 any
    atk: 2
    def: 1
    keywords: [flying, drain]
    rarity: uncommon

  - name: Bone Picker
    type: creature
    color: black
    cost: 2 any
    atk: 2
    def: 1
    effects:
      - {kind: draw, amount: 1, when: death}
    rarity: common
    flavor: Nothing is wasted, and nobody.

  - name: Marsh Assassin
    type: creature
    color: black
    cost: 1B + 2 any
    atk: 3
    def: 2
    keywords: [venom]
    rarity: uncommon

  - name: Tomb Warden
    type: creature
    color: black
    cost: 1B + 3 any
    atk: 3
    def: 5
    keywords: [guard]
    rarity: common
    flavor: No one gets in. That is the easy half.

  - name: Dusk Countess
    type: creature
    color: black
    cost: 2B + 3 any
    atk: 4
    def: 4
    keywords: [drain, flying]
    rarity: rare
    flavor: She never stays for breakfast.

  - name: The Hollow King
    type: creature
    color: black
    cost: 3B + 4 any
    atk: 4
    def: 5
    effects:
      - {kind: destroy, when: enter}
    rarity: legendary
    flavor: The crown is the only part that is left.

  - name: Wither
    type: spell
    color: black
    cost: 1B
    effects:
      - {kind: weaken, amount: 2}
    rarity: common

  - name: Soul Siphon
    type: spell
    color: black
    cost: 1B + 2 any
    effects:
      - {kind: damage, amount: 4}
      - {kind: heal, amount: 3}
    rarity: common
    flavor: Waste not.

  - name: Final Word
    type: spell
    color: black
    cost: 2B + 1 any
    effects:
      - {kind: destroy}
    rarity: uncommon

  - name: Dark Bargain
    type: spell
    color: black
    cost: 1B + 1 any
    effects:
      - {kind: draw, amount: 3}
      - {kind: bleed, amount: 3}
    rarity: rare
    flavor: The small print is in your own handwriting.

  - name: Open Grave
    type: trap
    color: black
    cost: 1B + 1 any
    effects:
      - {kind: weaken, amount: 1}
      - {kind: revive}
    rarity: common

  - name: Turncoat's Oath
    type: trap
    color: black
    cost: 2B + 2 any
    effects:
      - {kind: flip}
    rarity: rare

  - name: Bone Cairn
    type: block
    color: black
    cost: 1B + 1 any
    def: 1
    effects:
      - {kind: damage, amount: 1, when: death}
    rarity: common
