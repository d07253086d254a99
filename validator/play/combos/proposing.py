"""Whether some cards might loop: each part has to be supplied by another, and the energy has to add up.

The reckoning is generous, so that no loop is missed. The search then has the last word.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from validator.model.ability import Ability
from validator.model.card import TYPES
from validator.model.game import Game
from validator.model.walk import actions_in, energy_in
from validator.play.combos.asking import asked_types
from validator.play.combos.economy import (
    GAIN,
    Flow,
    amount_of,
    flow_of,
    paying_tags,
    payment_flow,
    trigger_tags,
)
from validator.play.engine.kinds import is_carried
from validator.play.engine.kits import Kit

_LASTING = ("discount", "enrich", "rich_discard", "arrive_ready", "free_reclaim", "echo", "grant", "any_color")


class Part(NamedTuple):
    """Something that can happen again and again."""

    how: Literal["play", "activate", "reclaim", "spend", "trigger", "own trigger"]
    flow: Flow
    cost: int = 0  # that a discount could lower
    type: str = ""  # of the card that is played


class Profile(NamedTuple):
    parts: tuple[Part, ...] = ()
    discounts: tuple[tuple[str, int], ...] = ()  # by the type of card, or "activate"
    richer: int = 0  # how much more than 1 a source or a discard may pay
    echoes: bool = False
    supplies: frozenset[str] = frozenset()  # tags, by being there
    asks: frozenset[str] = frozenset()  # the types of card that it counts
    needs_playing: bool = False  # for a change of the rules that lasts the turn

    @property
    def can_lead(self) -> bool:
        """Whether it gives anything back. Every loop has such a card."""
        return bool(self.discounts or self.asks) or any(
            part.how == "trigger"
            or (part.flow.keeps - {f"back {part.type}"} and part != _afresh(part.type))
            or not part.flow.gives.isdisjoint(_FETCHES)
            or (part.how != "play" and part.flow.energy + part.cost > 0)
            or (part.how == "activate" and not part.cost and part.flow.needs <= {"healed", "counter"})
            for part in self.parts
        )


_CARDS = frozenset(f"{place} {one}" for place in ("hand", "body", "back") for one in TYPES)
_FETCHES = frozenset(("you_energize", *(one for one in _CARDS if not one.startswith("body"))))
_RECLAIM = Part("reclaim", Flow(0, frozenset(("you_energize", "awake")), frozenset(("you_reclaim", "cards"))))
_SPEND = Part("spend", Flow(-1, gives=frozenset((*paying_tags(1), GAIN))), 1)


class Proposal(NamedTuple):
    spare: int  # energy, at best
    parts: tuple[tuple[int, Part], ...]  # those that may take part, with the place of their card
    is_chain: bool

    @property
    def tags(self) -> frozenset[str]:
        return frozenset().union(*(part.flow.gives | part.flow.keeps for _, part in self.parts))


def profile_of(kit: Kit, cost: int, game: Game) -> Profile:
    parts = list(_parts(kit, cost, game))
    if any("untap" in part.flow.needs for part in parts):
        parts.append(_afresh(kit.type))
    standing = [one.action for some in kit.standing.values() for one in some]
    left = [
        action
        for ability in kit.abilities
        for action in (
            actions_in(ability.steps) if ability.kind in ("spell", "activated") or ability.triggers else ()
        )
        if action.kind in _LASTING
        and is_carried(action, game)
        and not (action.target and action.target.pick != "all" and action.kind == "discount")
    ]
    discounts, richer, supplies = [], kit.energy - 1, set()
    for action in (*standing, *left):
        target = action.target
        if action.kind == "discount" and target and target.is_this and "activate" not in action.how:
            saving = amount_of(action) if isinstance(action.amount, int) else cost
            parts[0] = parts[0]._replace(
                flow=parts[0].flow.plus(Flow(min(saving, cost)))
            )  # of its own play alone
        elif (
            action.kind == "discount" and target and not any(one.value == "each_turn" for one in target.filters)
        ):
            types = [one for one in TYPES if {one, "card"} & set(target.nouns)]
            discounts += [
                (one, amount_of(action)) for one in (["activate"] if "activate" in action.how else types)
            ]
        elif action.kind in ("enrich", "rich_discard") or (action.kind == "grant" and action.keyword):
            richer += amount_of(action)
        elif action.kind in ("arrive_ready", "free_reclaim"):
            supplies.add("awake")
            richer += action.kind == "free_reclaim"
        for ability in action.text.abilities if action.text else ():
            parts += _ability_parts(ability._replace(limit=None), kit, game)
    echoes = any(action.kind == "echo" for action in (*standing, *left))
    asks = frozenset(asked_types(kit, game))
    return Profile(tuple(parts), tuple(discounts), richer, echoes, frozenset(supplies), asks, bool(left))


def _afresh(kind: str) -> Part:
    """A card that leaves and comes back is ready again."""
    return Part(
        "own trigger", Flow(0, frozenset((f"back {kind}", "leave")), keeps=frozenset(["untap"])), 0, kind
    )


def _parts(kit: Kit, cost: int, game: Game) -> Iterator[Part]:
    gives = ["you_trap"] if kit.type == "trap" else [f"you_play {kit.type}"]
    gives += paying_tags(cost)
    needs, keeps = [f"hand {kit.type}"], []
    if kit.stays:
        gives += ["enter", f"body {kit.type}"]
        needs.append("leave")
        keeps.append(f"back {kit.type}")
    flow = Flow(-cost, frozenset(needs), frozenset(gives), frozenset(keeps))
    for index in kit.on_play:
        if not _is_limited(ability := kit.abilities[index]):
            flow = flow.plus(flow_of(ability.steps, kit, game))
    yield Part("play", flow, cost, kit.type)
    watching = {index for some in kit.watchers.values() for index, _ in some}
    for index in (*kit.usable, *sorted(watching)):
        yield from _ability_parts(kit.abilities[index], kit, game)


def _is_limited(ability: Ability) -> bool:
    return bool(ability.limit and ability.limit.times)


def _ability_parts(ability: Ability, kit: Kit, game: Game) -> Iterator[Part]:
    if _is_limited(ability) or ability.kind == "static":
        return
    flow = flow_of(ability.steps, kit, game)
    if not ability.triggers:
        cost = energy_in(ability.payment)
        flow = flow.plus(payment_flow(ability.payment, kit, game))
        yield Part(
            "activate", flow._replace(gives=flow.gives | {"you_trap"}), cost.total if cost else 0, "activate"
        )
    for trigger in ability.triggers:
        if "would" not in trigger.how or trigger.name in ("death", "leave"):
            for tag in trigger_tags(trigger):
                needs = [tag]
                if trigger.is_about_this:  # its own card has to come round for it
                    if trigger.name in ("enter", "death", "leave"):
                        needs += [f"back {kit.type}", "leave"]
                    if trigger.name == "discarded":
                        needs.append(f"hand {kit.type}")
                yield Part(
                    "own trigger" if trigger.is_about_this else "trigger", flow._replace(needs=frozenset(needs))
                )


class Gist(NamedTuple):
    """For ruling out most sets at a glance."""

    gives: frozenset[str]
    needs: tuple[
        frozenset[str], ...
    ]  # of each part, from other cards. A card that helps by being there has none.


def gist_of(profile: Profile) -> Gist:
    flows = [part.flow for part in profile.parts]
    own = frozenset().union(*(flow.keeps for flow in flows))
    is_standing = profile.discounts or profile.richer or profile.echoes or profile.supplies or not flows
    needs = (frozenset(),) if is_standing else tuple(flow.needs - own for flow in flows)
    return Gist(profile.supplies.union(_RECLAIM.flow.gives, *(flow.gives for flow in flows)), needs)


def all_take_part(gists: Sequence[Gist]) -> bool:
    given = gists[0].gives.union(*[gist.gives for gist in gists[1:]])
    return all(any(map(given.issuperset, gist.needs)) for gist in gists)


def propose(profiles: Sequence[Profile], copies: int, is_alone: bool) -> Proposal | None:
    """A card alone may also pay for things that are not on the table."""
    parts = [(place, part) for place, one in enumerate(profiles) for part in one.parts]
    parts.append((-1, _RECLAIM))
    if is_alone:
        parts.append((-1, _SPEND))
    supplies = frozenset().union(*(one.supplies for one in profiles))
    if not (alive := _supplied(parts, supplies)):
        return None
    triggers = [one for one in alive if one[1].how.endswith("trigger")]
    is_chain = bool(triggers and _supplied(triggers, supplies))
    reckoning = _Reckoning(profiles, alive, triggers, copies, supplies)
    spare = max([reckoning.spare(one) for one in alive if one not in triggers], default=-1)
    return Proposal(max(spare, 0), tuple(alive), is_chain) if spare >= 0 or is_chain else None


def _supplied(parts: list[tuple[int, Part]], supplies: frozenset[str]) -> list[tuple[int, Part]]:
    """The most parts that all get what they need from each other."""
    while True:
        shared = supplies.union(*[part.flow.gives for _, part in parts])
        kept = [
            (place, part)
            for place, part in parts
            if (lacking := part.flow.needs - shared) == frozenset()
            or lacking <= frozenset().union(*[other.flow.keeps for at, other in parts if at == place])
        ]
        if len(kept) == len(parts):
            return kept
        parts = kept


class _Reckoning:
    def __init__(
        self,
        profiles: Sequence[Profile],
        alive: list[tuple[int, Part]],
        triggers: list[tuple[int, Part]],
        copies: int,
        supplies: frozenset[str],
    ) -> None:
        self.alive = alive
        self.triggers = [part for _, part in triggers]
        self.supplies = supplies
        self.copies = copies * (1 + copies) if any(one.echoes for one in profiles) else copies
        self.richer = sum(one.richer for one in profiles) * copies
        self.discounts: dict[str, int] = {}
        for kind, amount in (one for profile in profiles for one in profile.discounts):
            self.discounts[kind] = self.discounts.get(kind, 0) + amount * copies

    def spare(self, root: tuple[int, Part]) -> int:
        """What is left of it and of the cheapest parts that supply it. Below 0 if nothing is gained."""
        spare, tags = self._with_suppliers(root, [])
        return spare if spare > 0 or GAIN in tags else min(spare, -1)

    def _with_suppliers(
        self, one: tuple[int, Part], outer: list[tuple[int, Part]]
    ) -> tuple[int, frozenset[str]]:
        place, part = one
        spare, tags = self._own(part) if part not in self.triggers else (0, part.flow.gives)
        for need in part.flow.needs - self.supplies:
            suppliers = [
                it
                for it in self.alive
                if need in it[1].flow.gives or (it[0] == place and need in it[1].flow.keeps)
            ]
            if any(it in outer or it == one for it in suppliers):
                continue
            options = []
            for it in suppliers:
                more, more_tags = self._with_suppliers(it, [*outer, one])
                # A card that is fetched to be played is not also a card to spend.
                options.append(
                    (
                        more
                        - (need.startswith("hand") and it[1].flow.returns > 0 and it[1] not in self.triggers),
                        more_tags,
                    )
                )
            best = max(options, key=lambda option: option[0])
            spare, tags = spare + min(best[0], 0), tags.union(*(option[1] for option in options))
        return spare, tags

    def _own(self, part: Part) -> tuple[int, frozenset[str]]:
        """With all that it sets off."""
        flow = part.flow
        spare = flow.energy + min(part.cost, self.discounts.get(part.type, 0))
        spare += self.richer * max(flow.returns, part.how == "reclaim")
        tags, waiting = flow.gives, list(self.triggers)
        while set_off := [one for one in waiting if _sets_off(tags, one)]:
            for one in set_off:
                waiting.remove(one)
                is_by_coin = not one.flow.needs.isdisjoint(("you_discard", "you_exhaust"))
                times = max(part.cost if is_by_coin else 0, flow.times)
                worth = max(0, one.flow.energy) + self.richer * one.flow.returns
                is_its_own = one.how == "own trigger"
                spare += worth * times * (1 + (self.copies > 3) if is_its_own else self.copies)
                tags |= one.flow.gives
        return spare, tags


def _sets_off(tags: frozenset[str], trigger: Part) -> bool:
    """A card that has to enter and leave is set off by only one of the two."""
    events = trigger.flow.needs - _CARDS
    return not tags.isdisjoint(events - {"leave"} or events)
