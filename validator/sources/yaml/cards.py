"""From one card's data to a `Card`, or to the reasons why not."""

from typing import Any

from validator.english.costs import parse_card_cost
from validator.model.card import TOKEN, TYPE_NAMES, TYPES, Card, Unread, Waiver
from validator.model.cost import Cost
from validator.model.effect import Effect
from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import Game
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import Map, Node
from validator.text.names import fold, slug
from validator.text.numbers import exact
from validator.text.wording import clip, quote, suggest

NOT_REASONS = ("true", "false", "yes", "no", "on", "off")


class CardReader:
    """Reads the cards of one game. A pool has few distinct costs, so each is parsed once."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.headers: dict[str, str | None] = {}  # file headers that fit the schema, and the set of each
        self._shape = shape("cards", "card")
        self._fields = frozenset(self._shape.schema["properties"])
        self._costs: dict[str, Cost] = {}
        self._faults: list[Finding] = []

    def read(self, raw: Node, set_name: str | None) -> tuple[Card | Unread, list[Finding]]:
        flaws = raw.data.flaws
        card = None
        if flaws and not all(flaw.readable for flaw in flaws):
            node, self._faults = raw, []
        else:
            node, own_type = self._with_built_in_type(raw) if self.game.types else (raw, None)
            node, self._faults = self._shape.read(node)
            if not self._faults:
                card = self._card(node, set_name, own_type)
            elif node is not raw and type(node.data.get("cost")) is str:
                self._cost(node, "cost")
        if card and not self._faults:
            return card, [flaw._replace(card=card.id) for flaw in flaws] if flaws else []
        unread = _unread(raw)
        self._faults = [self._with_type_hint(fault, raw) for fault in self._faults]
        return unread, [_attribute(fault, unread) for fault in (*flaws, *self._faults)]

    def _with_built_in_type(self, raw: Node) -> tuple[Node, str | None]:
        """The card as the schema knows it, and the name of its type if that is the game's own."""
        key = next((key for key in raw.data if fold(key) == "type"), "")
        if not isinstance(raw.data.get(key), str) or (name := fold(raw.data[key])) not in self.game.types:
            return raw, None
        data = Map(raw.data | {key: self.game.types[name]})
        data.marks, data.flaws = raw.data.marks, raw.data.flaws
        return raw.holding(data), name

    def _card(self, node: Node, set_name: str | None, own_type: str | None) -> Card:
        data = node.data
        get = data.get
        card_id = get("id") or slug(data["name"])
        return Card(
            id=card_id,
            name=data["name"],
            type=TYPE_NAMES.get(data["type"], TOKEN),
            color=self._color(node),
            cost=self._token_cost(node) if data["type"] == TOKEN else self._cost(node, "cost"),
            atk=get("atk"),
            defense=get("def"),
            keywords=self._keywords(node) if "keywords" in data else (),
            effects=self._effects(node) if "effects" in data else (),
            origin=node,
            rarity=self._rarity(node) if "rarity" in data else None,
            set=get("set", set_name),
            text=get("text"),
            means=get("means"),
            flavor=get("flavor"),
            art=get("art"),
            tags=tuple(get("tags", ())),
            notes=get("notes"),
            waivers=self._waivers(node, card_id) if "allow" in data else (),
            own_type=own_type,
            extras=() if data.keys() <= self._fields else _extras(data),
        )

    def _with_type_hint(self, fault: Finding, raw: Node) -> Finding:
        name = raw.data.get("type")
        if fault.field != "type" or type(name) is not str or not (name := fold(name)):
            return fault
        hint = suggest(name, [*TYPES, TOKEN, *self.game.types])
        own = f"add types: {{{clip(name, 40)}: spell}} to game.yaml"
        return fault._replace(hint=f"{hint} If not, {own}" if hint.endswith("?") else f"{hint}, or {own}")

    def _color(self, node: Node) -> str:
        data, names = node.data, self.game.color_names
        if "element" not in data and data.get("color") in names:
            return names[data["color"]]
        colors = []
        for key in ("color", "element"):
            if key in data and data[key] in names:
                colors.append(names[data[key]])
            elif key in data:
                self._refuse(
                    node, f"{quote(data[key])} is not a color of this game", suggest(data[key], names), key
                )
        if len(set(colors)) > 1:
            self._refuse(
                node, f"color says {colors[0]}, but element says {colors[1]}", "keep one of them", "element"
            )
        return colors[0] if colors else ""

    def _cost(self, node: Node, *path: str | int) -> Cost:
        value = node.data
        for step in path:
            value = value[step]
        try:
            if type(value) is not str:
                return parse_card_cost(value, self.game)
            if value not in self._costs:
                self._costs[value] = parse_card_cost(value, self.game)
            return self._costs[value]
        except BadValue as error:
            what = f"the cost {quote(value)}" if type(value) is str else "the cost"
            self._refuse(node, f"{what} cannot be used: {error.message}", error.hint, *path, rule="bad-cost")
            return Cost()

    def _token_cost(self, node: Node) -> Cost:
        """Sheets and exports fill in 0."""
        if "cost" in node.data and self._cost(node, "cost").total:
            self._refuse(
                node, "a token has no cost", "remove it: the cards that create a token pay for it", "cost"
            )
        return Cost()

    def _keywords(self, node: Node) -> tuple[str, ...]:
        names = tuple(node.data["keywords"])
        for index, name in enumerate(names):
            if names.index(name) < index:
                self._refuse(node, f"the keyword {quote(name)} is repeated", "list it once", "keywords", index)
        return names

    def _effects(self, node: Node) -> tuple[Effect, ...]:
        return tuple([self._effect(node, index, data) for index, data in enumerate(node.data["effects"])])

    def _effect(self, node: Node, index: int, data: Map) -> Effect:
        return Effect(
            kind=data["kind"],
            amount=data.get("amount"),
            when=data.get("when"),
            cost=self._cost(node, "effects", index, "cost") if "cost" in data else None,
            points=exact(data["points"]) if "points" in data else None,
            text=data.get("text"),
        )

    def _rarity(self, node: Node) -> str:
        rarity: str = node.data["rarity"]
        if rarity not in self.game.rarities:
            hint = suggest(rarity, self.game.rarities)
            self._refuse(node, f"{quote(rarity)} is not a rarity of this game", hint, "rarity")
        return rarity

    def _waivers(self, node: Node, card_id: str) -> tuple[Waiver, ...]:
        waivable = [rule.name for rule in self.game.rules if rule.waivable]
        waivers = []
        for rule, given in node.data["allow"].items():
            terms: dict[str, Any] = {"reason": given} if isinstance(given, str) else given
            if rule not in waivable:
                message = f"{quote(rule)} is not a rule that a card can waive"
                hint = "mend the card instead" if rule in self.game.severities else suggest(rule, waivable)
                self._faults.append(
                    Finding(node.key_at("allow", rule), message, hint, rule="schema", field="allow")
                )
            elif fold(terms["reason"]) in NOT_REASONS:
                hint = "say why the card may break the rule, or remove the waiver"
                self._refuse(node, f"{quote(terms['reason'])} is not a reason", hint, "allow", rule)
            elif "up_to" in terms and not self.game.rule(rule).has_limit:
                self._refuse(node, f"a waiver of {rule} has no up_to", "remove up_to", "allow", rule, "up_to")
            up_to = exact(terms["up_to"]) if "up_to" in terms else None
            waivers.append(Waiver(rule, card_id, terms["reason"], up_to, node.key_at("allow", rule)))
        return tuple(waivers)

    def _refuse(self, node: Node, message: str, hint: str, *path: str | int, rule: str = "schema") -> None:
        self._faults.append(Finding(node.at(*path), message, hint, rule=rule, field=".".join(map(str, path))))


def _extras(data: Map) -> tuple[tuple[str, object], ...]:
    own = ((key, value.strip() if isinstance(value, str) else value) for key, value in data.items())
    return tuple((key, value) for key, value in own if key.startswith("x-") and value not in (None, ""))


def _unread(raw: Node) -> Unread:
    given = {fold(key): value.strip() for key, value in raw.data.items() if isinstance(value, str)}
    name = given.get("name") or None
    traits = frozenset(fold(given.get(key, "")) for key in ("type", "color", "element"))
    # The values of repeated keys are not in the data, but an edit to them is an edit to the card.
    content = raw.content() + "".join(flaw.evidence for flaw in raw.data.flaws)
    return Unread(raw.at(), content, given.get("id") or (name and slug(name)), name, traits)


def _attribute(fault: Finding, unread: Unread) -> Finding:
    return fault._replace(
        message=f"{clip(unread.name)}: {fault.message}" if unread.name else fault.message,
        card=unread.id,
        subject=None if unread.id else unread.content,
        evidence=unread.content,
    )
