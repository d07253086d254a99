"""What the pricer has to assume: how likely a condition is, how large a count, and how often a trigger.

`Flat` asks each question, and gives the answers of formats 1 and 2. `Economy` gives those of format 3.
"""

from validator.model.ability import Ability
from validator.model.game import Game
from validator.pricing.assumptions.economy import Economy
from validator.pricing.assumptions.flat import Flat
from validator.pricing.bearer import Bearer


def assumptions_of(game: Game, bearer: Bearer, ability: Ability) -> Flat:
    return Economy(game, bearer, ability, game.assume) if game.assume else Flat(game, bearer, ability)
