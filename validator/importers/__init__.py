"""Spreadsheets in: cards to write as YAML, and playtest results."""
