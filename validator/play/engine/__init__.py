"""The rules engine: one player's cards and energy, and the ability trees that move them.

`steps.take` is its door. There is no combat and no opponent's board.
"""
