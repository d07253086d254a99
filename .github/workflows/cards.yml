name: cards
on:
  pull_request:
  push:
    branches: [main]
permissions:
  contents: read
jobs:
  cardlint:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: ./
        with:
          path: cards
          strict: "true"
