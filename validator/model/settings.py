"""A whole game file as data, with the defaults filled in. `schema/game.schema.json` describes each key."""

from typing import NotRequired, TypedDict

from validator.model.rule import Severity

Number = int | float


class ColorSettings(TypedDict):
    letter: str
    aliases: NotRequired[list[str]]
    paint: NotRequired[str]
    label: NotRequired[str]


class DeckSettings(TypedDict):
    size: int
    opening_hand: int
    draws: int
    max_copies: int
    limits: NotRequired[dict[str, int | None]]
    last_turn: int


class PlayabilitySettings(TypedDict):
    threshold: Number
    discards: int
    share: Number


class EntrySettings(TypedDict, total=False):
    """A keyword or an effect."""

    points: Number
    per_atk: Number
    per_def: Number
    per_amount: Number
    by_amount: list[Number]
    colors: list[str]
    types: list[str]
    energy: int
    text: str
    times: Number
    harms: bool
    says: list[str]


class MechanicSettings(TypedDict):
    means: str
    text: NotRequired[str]


class FactorSettings(TypedDict, total=False):
    """A trigger or a modifier. A bare number stands for its `times`."""

    times: Number
    says: list[str]


# These two have the key `def`, which a class cannot.
BudgetSettings = TypedDict(
    "BudgetSettings",
    {
        "base": Number,
        "generic": Number,
        "pip": Number,
        "curve": Number,
        "atk": Number,
        "def": Number,
        "lopsided": Number,
        "block": Number,
        "activation": Number,
        "over": Number,
        "under": Number,
        "drawbacks": Number,
        "free": dict[str, Number],
        "by_type": NotRequired[dict[str, dict[str, Number]]],
    },
)
SynergySettings = TypedDict("SynergySettings", {"enabled": bool, "atk": int, "def": int, "neighbors": Number})


class SheetSettings(TypedDict):
    file: str
    sheet: NotRequired[str]
    map: NotRequired[list[str] | dict[str, str | list[str]]]
    default: NotRequired[list[str] | dict[str, str]]
    odd_stats: NotRequired[str]
    cost_notation: NotRequired[str]


class Settings(TypedDict):
    colors: dict[str, ColorSettings]
    deck: DeckSettings
    cost: dict[str, int]
    budget: BudgetSettings
    playability: PlayabilitySettings
    synergy: SynergySettings
    keywords: dict[str, EntrySettings | None]
    effects: dict[str, EntrySettings | None]
    triggers: dict[str, Number | FactorSettings | None]
    life: int
    modifiers: dict[str, Number | FactorSettings | None]
    targets: dict[str, Number]
    assume: dict[str, Number]
    doubt: dict[str, Number]
    mechanics: NotRequired[dict[str, MechanicSettings | str | None]]
    synonyms: NotRequired[dict[str, str]]
    tribes: NotRequired[list[str]]
    rarities: dict[str, Number]
    rules: dict[str, Severity]
    exclude: list[str]
    sheets: NotRequired[list[str | SheetSettings]]
    types: NotRequired[dict[str, str]]
    plan: NotRequired[dict[str, str | list[int]]]
