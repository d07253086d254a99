"""Paying for cards: the rules of energy, and the odds that follow from them."""
