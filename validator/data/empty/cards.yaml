# yaml-language-server: $schema=.cardlint/cards.schema.json
cards:
  - name: Red Dragon
    type: creature
    color: red
    cost: 2R + 3 any
    atk: 5
    def: 4
    text: When this enters, deal 2 damage.
