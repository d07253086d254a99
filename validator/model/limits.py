"""How much input cardlint takes. docs/limits.md lists these with those that the schemas set."""

MAX_FILE_BYTES = 20_000_000
MAX_DEPTH = 50
MAX_EVENTS = 1_500_000  # some 75,000 cards
MAX_ALIASED_VALUES = 1_000_000
MAX_ALIASED_TEXT = 50_000_000
MAX_COST = 99
MAX_STAT = 9999
MAX_DECK = 500
MAX_ODDS_CASES = 300_000
MAX_QUERY = 2000
MAX_WORKBOOK_BYTES = 200_000_000
MAX_CELLS = 5_000_000
MAX_PRINTED = 5000
MAX_SENTENCE = 120
MAX_ACTIONS = 40  # in one text
MAX_GAMES = 1_000_000
MAX_TURNS = 30
MAX_LOG_BYTES = 100_000_000
MOST_SCHEMA_ERRORS = 100  # for one card or file
MAX_SPELLED = 15_000  # characters of a text, with its mechanics spelled out
