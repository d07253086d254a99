"""Card, deck, scenario and game files."""
