name: cardlint
on: pull_request
permissions:
  contents: read
jobs:
  cards:
    runs-on: ubuntu-latest
    env:
      PROJECT: PROJECT_FOLDER
      # What pip installs cardlint from: git+ and the URL of its repository.
      SOURCE: ${{ vars.CARDLINT_SOURCE }}
      BASE: origin/${{ github.base_ref }}
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Install cardlint
        run: pip install "${SOURCE:?set the repository variable CARDLINT_SOURCE}"
      - name: Check the cards
        run: cardlint check --base "$BASE" --format github "$PROJECT"
      - name: Say what changed
        if: ${{ !cancelled() }}
        continue-on-error: true
        run: cardlint diff "$BASE" --format markdown --path "$PROJECT" >> "$GITHUB_STEP_SUMMARY"
