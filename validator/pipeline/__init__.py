"""From paths to results: load, score, run the rules, compare. Nothing here prints."""
