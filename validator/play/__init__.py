"""The game's rules, played: one player's cards and energy, the board, and what follows from them."""
