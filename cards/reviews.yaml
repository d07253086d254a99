# yaml-language-server: $schema=../schema/reviews.schema.json
# Cards that a person has signed, as they were then. `cardlint review` writes this.
reviews:
  archivist-of-the-deep:
    rules: [close-call]
    reason: It comes late, when cards matter less than its price assumes
    card: {name: Archivist of the Deep, type: creature, color: blue, cost: 3U + 3 any, atk: 4, def: 6, text: 'Whenever you Reclaim a card, draw a card.'}
