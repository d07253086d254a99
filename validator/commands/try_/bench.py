"""Making a card of an idea, under the game around it."""

import re
from typing import NamedTuple

from validator.english.cards import CardTexts, read_cards
from validator.english.costs import parse_card_cost, parse_color
from validator.model.card import TOKEN, TYPE_NAMES, Card
from validator.model.errors import BadValue, CardlintError
from validator.model.listed import all_effects
from validator.model.project import Contents, Project
from validator.output.writers.records import Record
from validator.output.writers.yaml import dump_yaml
from validator.project.projects import open_around, open_game
from validator.project.scope import GameOptions, existing, settings_scope
from validator.sources.yaml.cards import CardReader
from validator.sources.yaml.files import read_file
from validator.text.names import fold, slug
from validator.text.wording import quote, suggest

FILE = "<try>"
STATS = re.compile(r"(?:(?:([0-9]{1,9})|[-–]?) ?/ ?)?([0-9]{1,9})")


class Idea(NamedTuple):
    """As it was typed."""

    text: str = ""
    cost: str | None = None
    stats: str | None = None
    type: str | None = None
    color: str | None = None
    name: str | None = None


def open_bench(path: str | None, settings: GameOptions) -> "Bench":
    """Outside a project there are no other cards."""
    scope = settings_scope(path and existing(path))
    if scope.game_file:
        return Bench(open_around(scope.name(scope.root), None, settings))
    return Bench(Project(open_game(scope, settings), scope.root, {}))


class Bench:
    def __init__(self, project: Project) -> None:
        self.project = project
        self.game = project.game
        self.texts = CardTexts(self.game)
        self.types = {
            name: kind for name, kind in (TYPE_NAMES | dict(self.game.types)).items() if kind != TOKEN
        }
        self._reader = CardReader(self.game)
        ids = {card.id for card in project.cards}
        names = ("New card", *(f"New card {number}" for number in range(2, len(ids) + 3)))
        self._free_name = next(name for name in names if slug(name) not in ids)

    def fields(self, idea: Idea) -> Record:
        """The card as a file would have it. With no cost, it is free."""
        kind, stats = self._body(idea)
        try:
            cost = parse_card_cost(idea.cost or "0", self.game)
        except BadValue as error:
            raise CardlintError(
                f"the cost {quote(idea.cost)} cannot be used: {error.message}", error.hint
            ) from error
        colors = [parse_color(idea.color, self.game)] if idea.color else [pips.color for pips in cost.pips]
        fields = {
            "name": idea.name or self._free_name,
            "type": kind,
            "color": (colors or list(self.game.colors))[0],
            "cost": str(cost),
            **stats,
            **({"text": idea.text.strip()} if idea.text.strip() else {}),
        }
        return fields if colors else fields | {"color": self._color_for(self.card(fields))}

    def contents(self, fields: Record) -> Contents:
        text = dump_yaml([fields])
        contents = read_file(FILE, lambda: text.encode(errors="replace"), self._reader)
        if not contents.cards:
            raise CardlintError(contents.faults[0].message, contents.faults[0].hint)
        return contents._replace(cards=read_cards(contents.cards, self.texts))

    def card(self, fields: Record) -> Card:
        return self.contents(fields).cards[0]

    def _body(self, idea: Idea) -> tuple[str, dict[str, int]]:
        found = STATS.fullmatch(idea.stats.strip()) if idea.stats is not None else None
        if idea.stats is not None and not found:
            raise CardlintError(
                f"{quote(idea.stats)} is not ATK and DEF", "write 3/4, or for a Block its DEF alone"
            )
        given = {"atk": found[1], "def": found[2]} if found else {}
        stats = {key: int(value) for key, value in given.items() if value}
        name = fold(idea.type or ("creature" if "atk" in stats else "block" if stats else "spell"))
        if name == TOKEN and name not in self.types:
            raise CardlintError("a token has no budget to be judged by", "try the card that creates it")
        if name not in self.types:
            raise CardlintError(f"{quote(idea.type)} is not a type of card", suggest(name, self.types))
        if self.types[name] == "creature" and "atk" not in stats:
            raise CardlintError("a Creature needs ATK and DEF", "give its stats, as in 3/4")
        if self.types[name] == "block" and stats.get("atk") == 0:
            del stats["atk"]
        return name, stats

    def _color_for(self, card: Card) -> str:
        """The first that may have its abilities."""
        known = [*map(self.game.keywords.get, card.all_keywords)]
        known += [self.game.effects.get(effect.kind) for effect in all_effects(card)]
        reserved = [one.colors for one in known if one]
        allowed = (color for color in self.game.colors if all(color in some for some in reserved if some))
        return next(allowed, card.color)
