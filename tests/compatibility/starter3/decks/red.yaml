name: Red starter
decklist:
  cinder-rat: 3
  spark-runner: 3
  ember-imp: 3
  forge-apprentice: 2
  ashfield-raider: 3
  kiln-sentry: 2
  blood-debt-berserker: 2
  flarewing: 2
  red-dragon: 3
  caldera-tyrant: 1
  singe: 3
  battle-fury: 2
  lava-lance: 2
  pitfall: 2
  backdraft: 2
  ember-wall: 3
  signal-pyre: 2
