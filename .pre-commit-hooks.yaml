- id: cardlint
  name: cardlint
  description: Check cards against their schema, their budget and the odds of paying for them.
  entry: cardlint check
  language: python
  # The whole project, every time: a change to game.yaml, or a deleted card, can break other files.
  pass_filenames: false
  always_run: true
