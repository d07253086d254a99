"""What the pricer has to assume: how likely a condition is, how large a count, and how often a trigger.

It all follows from a game in which every card is energy, which `Economy` stands for. See docs/prices.md.
"""
