"""Running an ability's steps, and then all that they set off."""

from collections.abc import Iterable, Sequence

from validator.model.ability import PAY, Ability, Action, Choice, If, Later, Logic, May, Pays, Repeat, Step
from validator.model.cost import Cost
from validator.model.scenario import Cell, Refused
from validator.model.walk import actions_in
from validator.play.engine.effects import HANDLERS, cards_moved, clock_of
from validator.play.engine.events import emit
from validator.play.engine.holdings import Holdings, holdings
from validator.play.engine.kinds import COST_CHANGES, is_carried, may_be_theirs
from validator.play.engine.kits import own_subject
from validator.play.engine.looking import candidates, holds, size
from validator.play.engine.moving import move
from validator.play.engine.payment import Offer, pay, ways_to_pay
from validator.play.engine.payoffs import pay_off
from validator.play.engine.standing import cost_of, lasts_for
from validator.play.engine.table import Delayed, Lasting, Pending, Piece, Scene, Table, numbered
from validator.verbs import verb

_LONGEST_CHAIN = 40  # of abilities, each set off by the one before
_MOST_RESOLVED = 2000  # in one step
_MOST_REPEATS = 100
_PLAYS_ANOTHER = Ability("spell", ())  # such cards can make a chain too


class Endless(Exception):
    """A chain of triggers that can go on for ever, with the table as it was when that became clear."""

    def __init__(self, table: Table, gains: Sequence[str], cards: Sequence[Piece]) -> None:
        self.table = table
        self.gains = gains  # none if it was only cut short
        self.cards = cards


class Resolver:
    """For one step."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.chain: list[tuple[Pending, Holdings | None]] = []
        self.resolved = 0

    def settle(self) -> None:
        """The player orders the triggers that come together. What each sets off comes before the next."""
        table = self.table
        waiting, table.pending = table.pending, []
        while waiting:
            pending = waiting.pop(self._next_of(waiting) if waiting[1:] else 0)
            self.chain.append((pending, self._check_chain(pending)))
            self.use(*pending)
            self.settle()
            self.chain.pop()

    def _next_of(self, waiting: list[Pending]) -> int:
        """Those that only pay off go first, since their order makes no difference."""
        game = self.table.house.game
        places: dict[tuple[str, Ability], int] = {}
        for place, (ability, scene) in enumerate(waiting):
            if not any(is_carried(action, game) for action in actions_in(ability.steps)):
                return place
            places.setdefault((scene.this.kit.id, ability), place)
        ids = [name for name, _ in places]
        names = [f"{name} first" for name in numbered(ids)]
        return list(places.values())[self.table.pick(names)]

    def _check_chain(self, pending: Pending) -> Holdings | None:
        """Raises `Endless` if the ability has set itself off again, with nothing lost since the last time."""
        self.resolved += 1
        kit = pending.scene.this.kit
        earlier = [
            at
            for at, (one, _) in enumerate(self.chain)
            if one.scene.this.kit is kit and one.ability is pending.ability
        ]
        now = holdings(self.table) if earlier else None
        for at in reversed(earlier):
            if now and (then := self.chain[at][1]) and now.covers(then) and len(earlier) > 2:
                raise Endless(self.table, now.gains(then), [one.scene.this for one, _ in self.chain[at:]])
        if len(self.chain) > _LONGEST_CHAIN or self.resolved > _MOST_RESOLVED:
            raise Endless(self.table, (), [one.scene.this for one, _ in self.chain])
        return now

    def use(self, ability: Ability, scene: Scene) -> None:
        """Its payment has been made. It does nothing if it is past its limit."""
        table = self.table
        if ability.limit and ability.limit.times and not self._count_use(ability, scene):
            return
        scene.scores = scene.scores and (scene.this.kit.id, ability) not in table.house.prepaid
        self.steps(ability.steps, scene)

    def _count_use(self, ability: Ability, scene: Scene) -> bool:
        this = self.table.now(scene.this)
        if is_used_up(this, ability):
            return False
        if this.zone != "gone" and ability.limit:
            self.table.update(this._replace(used=(*this.used, (ability, ability.limit.per))))
        return True

    def steps(self, steps: Iterable[Step], scene: Scene) -> None:
        table = self.table
        for step in steps:
            if isinstance(step, Action):
                if "as_cost" not in step.how:
                    scene.outcome = "done" if self._act(step, scene) else "failed"
            elif isinstance(step, If):
                self.steps(step.steps if self._holds(step, scene) else step.otherwise, scene)
            elif isinstance(step, May):
                if self._pays(step.payment, scene):
                    self.steps(step.steps, scene)
                else:
                    scene.outcome = "declined"
            elif isinstance(step, Choice):
                self._choose(step, scene)
            elif isinstance(step, Repeat):
                for _ in range(min(size(table, step.times, scene), _MOST_REPEATS)):
                    self.steps(step.steps, scene)
            elif isinstance(step, Later):
                table.delayed += (Delayed(clock_of(table, step.moment), step.moment.part, step.steps, scene),)
            elif not step.narrowed:
                self.steps(step.steps, scene)

    def _holds(self, step: If, scene: Scene) -> bool:
        asked = step.condition.parts[0] if isinstance(step.condition, Logic) else None
        if isinstance(asked, Pays) and asked.player.side == "own":
            return not self._pays(asked.payment, scene)
        return holds(self.table, step.condition, scene)

    def _pays(self, payment: Sequence[Action], scene: Scene) -> bool:
        """For "you may"."""
        if not can_pay(self.table, payment, scene) or self.table.pick(("yes", "no")):
            return False
        if payment:
            self.pay(payment, scene)
        return True

    def pay(self, payment: Sequence[Action], scene: Scene, offer: Offer | None = None) -> None:
        """All at once. What paying sets off comes before what is paid for."""
        earlier, self.table.pending = self.table.pending, []
        for action in payment:
            if action.cost is not None:
                cost = action.cost if "printed" in action.how else cost_of(self.table, scene.this, action.cost)
                pay(self.table, cost, scene.this, offer)
            elif not self._act(action, scene, is_payment=True):
                raise Refused(f'{scene.this.kit.label} needs "{action.said.words}", which cannot be done')
        self.settle()
        self.table.pending = earlier

    def _choose(self, choice: Choice, scene: Scene) -> None:
        """An opponent who chooses is taken to pick the last option."""
        left = list(range(len(choice.options)))
        for _ in range(min(choice.picks, len(left))):
            is_theirs = choice.chooser.side == "enemy"
            option = left.pop(-1 if is_theirs else self.table.pick([f"option {at + 1}" for at in left]))
            self.steps(choice.options[option], scene)

    def _act(self, action: Action, scene: Scene, is_payment: bool = False) -> bool:
        table, target = self.table, action.target
        if action.kind == PAY and action.cost is not None:
            if is_paid := can_pay(table, [action], scene):
                self.pay([action], scene)
            return is_paid
        if not is_carried(action, table.house.game) or self._is_aimed_away(action, scene, is_payment):
            pay_off(table, action, scene, is_payment)
            return True
        if target and target.side == "both" and may_be_theirs(action) and not target.binding:
            pay_off(table, action, scene)
        touched = HANDLERS[verb(action.kind).plays](table, action, scene, is_payment)
        if action.label and (touched or action.kind != "choose"):
            scene.bound = {**scene.bound, action.label: tuple(piece.serial for piece in touched or ())}
        for piece in touched if touched and "played" in action.how else ():
            link = Pending(_PLAYS_ANOTHER, scene)
            self.chain.append((link, self._check_chain(link)))
            self.play(piece, is_free="free" in action.how)
            self.chain.pop()
        return touched is not None

    def _is_aimed_away(self, action: Action, scene: Scene, is_payment: bool) -> bool:
        """ "A Creature" is the opponent's, unless the player picks their own."""
        target = action.target
        if target and target.binding and not target.is_player:
            return target.binding not in scene.bound
        if target is None or target.side != "any" or is_payment or not may_be_theirs(action):
            return False
        has_own = bool(target.is_player or candidates(self.table, target, scene))
        return not has_own or not self.table.pick(("theirs", "mine"))

    def play(
        self, piece: Piece, offer: Offer | None = None, is_free: bool = False, cell: Cell | None = None
    ) -> None:
        """A card from anywhere, or a trap that is activated."""
        table, kit = self.table, piece.kit
        cost = Cost() if is_free else cost_of(table, piece)
        table.lasting = tuple(one for one in table.lasting if not _is_spent_on(table, one, piece))
        table.forget(piece, COST_CHANGES)
        table.history = tuple(one for one in table.history if one.paid_for != piece.serial)
        scene = Scene(table.put(piece, "played"))
        abilities = [kit.abilities[index] for index in kit.on_play]
        extra = [
            one
            for ability in abilities
            for one in ability.steps
            if type(one) is Action and "as_cost" in one.how
        ]
        self.pay([Action(PAY, what=cost, how=("printed",)), *extra], scene, offer)
        table.note("activated" if kit.type == "trap" else "played", piece)
        emit(table, "you_trap" if kit.type == "trap" else "you_play", scene.this)
        if kit.stays:
            scene.this = table.update(
                move(table, table.now(scene.this), "board", ("played",))._replace(cell=cell)
            )
        else:
            table.points += table.house.upfront.get(kit, 0.0)
            emit(table, "enter", scene.this, ("played", "only itself"))
        for ability in abilities:
            self._resolve_own(ability, Scene(scene.this, scene.bound))
        if not kit.stays:
            self.settle()
            if (this := table.now(scene.this)).zone == "played":
                table.put(this, "discards")

    def _resolve_own(self, ability: Ability, scene: Scene) -> None:
        """A spell may have a cost of its own within its text. A trap goes off for the latest card that fits."""
        if (subject := own_subject(ability)) and (fitting := candidates(self.table, subject, scene)):
            scene.bound = {**scene.bound, "subject": (fitting[-1].serial,)}
        if not ability.payment or self._pays(ability.payment, scene):
            self.use(ability, scene)


def is_used_up(piece: Piece, ability: Ability) -> bool:
    times = ability.limit.times if ability.limit else None
    return times is not None and sum(used == ability for used, _ in piece.used) >= times


def _is_spent_on(table: Table, lasting: Lasting, piece: Piece) -> bool:
    """A change of the next card's cost ends when that is played."""
    target = lasting.action.target
    is_for_next = target is not None and target.pick == "next"
    return is_for_next and lasting.action.kind in COST_CHANGES and lasts_for(table, lasting, piece)


def can_pay(table: Table, payment: Sequence[Action], scene: Scene) -> bool:
    """Each part on its own."""
    for action in payment:
        target, known = action.target, verb(action.kind)
        if action.cost is not None:
            if next(ways_to_pay(table, cost_of(table, scene.this, action.cost)), None) is None:
                return False
        elif known.takes == "life" and target and target.is_player:
            if size(table, action.amount or 0, scene) >= table.life:
                return False
        elif is_carried(action, table.house.game) and (known.moves or known.takes) and target:
            cards = cards_moved(action)
            able = [one for one in candidates(table, cards, scene) if one.ready or known.takes != "readiness"]
            if known.takes == "counter":
                able = [one for one in able if len(one.counters) >= size(table, action.amount or 1, scene)]
            if cards.pick in ("chosen", "this", "random") and len(able) < size(table, cards.count, scene):
                return False
    return True
