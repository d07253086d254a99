- id: cardlint
  name: cardlint
  description: Check cards against their schema, their budget and the odds of paying for them.
  entry: cardlint check --tracked
  language: python
  additional_dependencies: [openpyxl, defusedxml]
  stages: [pre-commit]
  minimum_pre_commit_version: 3.2.0
  # The whole project, every time: a change to game.yaml, or a deleted card, can break other files.
  pass_filenames: false
  always_run: true
