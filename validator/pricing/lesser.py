"""Whether one tree is another with lesser amounts."""

from collections import Counter
from typing import Any

from validator.english.printed import words_of
from validator.model.ability import Ability, Action, If, Repeat, Stats
from validator.model.card import Card
from validator.model.game import Game
from validator.model.walk import actions_in, printed_number, with_number
from validator.pricing.abilities import action_points
from validator.pricing.bearer import Bearer, bearer_of


def is_lesser(old: Card, new: Card, game: Game) -> bool:
    """Its abilities may be in another order, and one that only helped may be gone. All need to have a price."""
    trees = _Trees((old.name, new.name), bearer_of(new), game)
    before, after = Counter(old.abilities), Counter(new.abilities)
    left = list((before - after).elements())
    for ability in (after - before).elements():
        same = next((one for one in left if trees.is_lesser(one, ability)), None)
        if same is None:
            return False
        left.remove(same)
    return all(map(trees.only_helps, left))


class _Trees:
    def __init__(self, names: tuple[str, str], bearer: Bearer, game: Game) -> None:
        self.names = names
        self.bearer = bearer
        self.game = game

    def only_helps(self, node: Ability | Repeat) -> bool:
        return all(action_points(action, self.bearer, self.game) > 0 for action in actions_in(node.steps))

    def is_lesser(self, old: Any, new: Any) -> bool:
        if old == new:
            return True
        if type(old) is not type(new) or not isinstance(old, tuple) or len(old) != len(new):
            return False
        if isinstance(old, Action):
            return self._is_lesser_action(old, new)
        if isinstance(old, If) and old.condition != new.condition:
            return False
        if isinstance(old, Ability) and old.limit is None and new.limit and new.limit.times:
            return self.only_helps(old) and self.is_lesser(old, new._replace(limit=None))
        if isinstance(old, Repeat) and isinstance(old.times, int) and isinstance(new.times, int):
            is_fewer = new.times < old.times and self.only_helps(old)
            return (is_fewer or new.times == old.times) and self.is_lesser(old.steps, new.steps)
        return all(map(self.is_lesser, old, new))

    def _is_lesser_action(self, old: Action, new: Action) -> bool:
        """Less of a benefit, or more of a drawback or a cost."""
        if old.cost is not None and new.cost is not None:
            return old._replace(what=new.cost) == new and new.cost.is_at_least(old.cost)
        if old.points is not None and new.points is not None:  # a custom sentence
            is_alike = words_of(old.name, *self.names) == words_of(new.name, *self.names)
            return is_alike and new.points <= old.points
        (old_sizes, old_rest), (new_sizes, new_rest) = _sizes(old), _sizes(new)
        if old_rest != new_rest:
            return False
        worth = action_points(old, self.bearer, self.game)
        changes = [after - before for before, after in zip(old_sizes, new_sizes, strict=True)]
        return max(changes) <= 0 if worth > 0 else worth < 0 and min(changes) >= 0


def _sizes(action: Action) -> tuple[list[int], Action]:
    """The numbers that say how much it does, and the action with each of them as 2."""
    sizes = []
    if (number := printed_number(action)) is not None:
        sizes.append(number)
        action = with_number(action, 2)
    if action.stats:
        sizes += action.stats
        action = action._replace(what=Stats(2, 2))
    if (token := action.token) and action.kind != "transform":  # which may be to help a card, or to harm it
        sizes += (token.atk, token.defense, token.copies)
        action = action._replace(what=token._replace(atk=2, defense=2, copies=2))
    if (target := action.target) and isinstance(target.count, int):
        sizes.append(target.count)
        action = action._replace(target=target._replace(count=2))
    return sizes, action
