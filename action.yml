name: cardlint
description: Check cards against their budget, and say what a pull request did to balance. Needs no write token.
inputs:
  path:
    description: The project's folder. The default is the repository's top, or ./cards.
    default: ""
  base:
    description: >-
      Report only what is new or worse since this ref. The default is the pull request's base branch, or
      the merge queue's base, which needs fetch-depth 0 on the checkout. With "none", every finding is reported.
    default: ""
  strict:
    description: With "true", warnings fail too.
    default: "false"
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v6
      id: python
      with:
        python-version: "3.12"
        update-environment: false   # the caller's later steps keep their own Python
    - name: Install cardlint
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        # On a self-hosted runner, this Python finds its shared library only so.
        export LD_LIBRARY_PATH="${PYTHON:+${PYTHON%/bin/*}/lib:}${LD_LIBRARY_PATH:-/usr/local/lib}"
        "${PYTHON:-python}" -m venv "$RUNNER_TEMP/cardlint"
        PATH="$RUNNER_TEMP/cardlint/bin:$RUNNER_TEMP/cardlint/Scripts:$PATH"
        python -m pip install --quiet "${GITHUB_ACTION_PATH}[xlsx]"
    - name: Check the cards
      shell: bash
      env:
        PROJECT: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
        STRICT: ${{ inputs.strict }}
        QUEUE_BASE: ${{ github.event.merge_group.base_sha }}
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        export LD_LIBRARY_PATH="${PYTHON:+${PYTHON%/bin/*}/lib:}${LD_LIBRARY_PATH:-/usr/local/lib}"
        PATH="$RUNNER_TEMP/cardlint/bin:$RUNNER_TEMP/cardlint/Scripts:$PATH"
        base="${BASE:-${QUEUE_BASE:-${GITHUB_BASE_REF:+origin/$GITHUB_BASE_REF}}}"
        if [ "$base" = none ]; then base=""; fi
        # A workbook may be in Git LFS. If it cannot be fetched, the check says so. Art is not needed.
        cards="--include=*.csv,*.tsv,*.xlsx,*.xlsm,*.xls,*.ods,*.fods,*.json,*.yaml,*.yml"
        if [ -n "$(git lfs ls-files 2>/dev/null)" ]; then
          git lfs pull "$cards" || true
          if [ -n "$base" ]; then git lfs fetch "$cards" origin "$(git merge-base -- HEAD "$base")" || true; fi
        fi
        options=(--format github)
        case "$STRICT" in
          true) options+=(--strict) ;;
          false) ;;
          *) echo "cardlint: error: the input strict must be true or false" >&2; exit 2 ;;
        esac
        status=0
        cardlint check "${options[@]}" ${base:+"--base=$base"} -- ${PROJECT:+"$PROJECT"} || status=$?
        # The check's verdict stands even if the base is too broken to compare with.
        if [ -n "$base" ] && [ "$status" -lt 2 ]; then
          # GitHub drops a summary of over 1 MiB, and the check may have written 900 kB of it.
          cardlint diff --format markdown ${PROJECT:+"--path=$PROJECT"} -- "$base" |
            LC_ALL=C awk '(size += length + 1) > 140000 { print "\nThe rest is left out."; exit } 1' >> "$GITHUB_STEP_SUMMARY" || true
        fi
        exit "$status"
