"""The phrases that a game knows: their notation, the standard ones, and its own."""
