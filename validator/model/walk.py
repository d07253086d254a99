"""Going through an ability's tree."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar, cast

from validator.model.ability import Ability, Action, Amount, Choice, Count, Formula, If, May, Step
from validator.model.cost import Cost

Node = TypeVar("Node")


def inner_steps(step: Step) -> tuple[Step, ...]:
    """Of every branch, without payments."""
    if isinstance(step, Action):
        return ()
    if isinstance(step, Choice):
        return tuple(one for option in step.options for one in option)
    return step.steps + step.otherwise if isinstance(step, If) else step.steps


def steps_in(steps: Iterable[Step]) -> Iterator[Step]:
    for step in steps:
        yield step
        if type(step) is not Action:
            yield from steps_in(inner_steps(step))


def actions_in(steps: Iterable[Step]) -> list[Action]:
    """The effects, without what is paid for them."""
    return [step for step in steps_in(steps) if type(step) is Action]


def payments_in(ability: Ability) -> list[Action]:
    blocks = (step for step in steps_in(ability.steps) if type(step) is May)
    return [*ability.payment, *(action for block in blocks for action in block.payment)]


def energy_in(payment: Iterable[Action]) -> Cost | None:
    return next((action.cost for action in payment if action.cost is not None), None)


def nodes_in(node: object) -> Iterator[Any]:
    """The node and all that are below it, of every type."""
    if isinstance(node, tuple):
        yield node
        for part in node:
            if isinstance(part, tuple):
                yield from nodes_in(part)


def rebuilt(node: Node, change: Callable[[Any], Any]) -> Node:
    """With `change` applied to each node, from the leaves up."""
    if not (isinstance(node, tuple) and node):
        return node
    parts = [rebuilt(part, change) if isinstance(part, tuple) else part for part in node]
    whole: Any = node
    return cast(Node, tuple(parts) if type(node) is tuple else change(whole._make(parts)))


def product(number: int, amount: Amount) -> Amount:
    if isinstance(amount, int):
        return number * amount
    if isinstance(amount, Formula) and amount.op == "product" and isinstance(amount.parts[0], int):
        return Formula("product", (number * amount.parts[0], *amount.parts[1:]))
    return amount if number == 1 else Formula("product", (number, amount))


def printed_number(action: Action) -> int | None:
    """The 2 of "deal 2 damage", and of "deal 2 damage for each Block"."""
    amount = action.amount
    if isinstance(amount, Formula) and amount.op == "least":
        amount = amount.parts[0]
    if isinstance(amount, int):
        return amount
    if isinstance(amount, Formula) and amount.op == "product" and isinstance(amount.parts[0], int):
        return amount.parts[0]
    return 1 if isinstance(amount, Count) and not (action.stats or action.token) else None


def with_number(action: Action, number: int) -> Action:
    """With another `printed_number`."""

    def changed(amount: Amount | None) -> Amount:
        if isinstance(amount, Formula) and amount.op == "least":
            return Formula("least", (changed(amount.parts[0]), *amount.parts[1:]))
        if isinstance(amount, Formula) and amount.op == "product":
            return Formula("product", (number, *amount.parts[1:]))
        return product(number, amount) if isinstance(amount, Count) else number

    return action._replace(amount=changed(action.amount))
