"""What playtests found: ratings of cards, and logs of games."""
