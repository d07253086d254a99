name: cardlint
on: [pull_request, merge_group]
permissions:
  contents: read
jobs:
  cards:
    runs-on: ubuntu-latest
    env:
      PROJECT: PROJECT_FOLDER
      # What pip installs cardlint from. It is written here since a fork gets no repository variables.
      SOURCE: CARDLINT_SOURCE
      BASE: ${{ github.event.merge_group.base_sha || format('origin/{0}', github.base_ref) }}
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
          submodules: recursive
      - name: Fetch the sheets that are in Git LFS, and no art
        continue-on-error: true
        run: |
          cards="--include=*.csv,*.tsv,*.xlsx,*.xlsm,*.xls,*.ods,*.fods,*.json,*.yaml,*.yml"
          if [ -n "$(git lfs ls-files 2>/dev/null)" ]; then
            git lfs pull "$cards"
            git lfs fetch "$cards" origin "$(git merge-base HEAD "$BASE")"
          fi
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Install cardlint
        run: pip install "$SOURCE"
      - name: Check the cards
        run: cardlint check --base "$BASE" --format github "$PROJECT"
      - name: Say what changed
        if: ${{ !cancelled() }}
        continue-on-error: true
        # GitHub drops a summary of over 1 MiB.
        run: |
          cardlint diff "$BASE" --format markdown --path "$PROJECT" |
            LC_ALL=C awk '(size += length + 1) > 1000000 { print "\nThe rest is left out."; exit } 1' >> "$GITHUB_STEP_SUMMARY"
