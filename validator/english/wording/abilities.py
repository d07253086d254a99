"""An ability in standard English, which reads back as the same ability. It shows how a text was understood."""

from typing import Any

from validator.english.book.notation import PLURAL, Blank, Either, Pattern, Word, literal
from validator.english.book.standard import standard_phrases, traits
from validator.english.words import stems
from validator.model.ability import Ability, Action, Step, Target, Token
from validator.model.game import Game

_NOUNS = {"creature": "Creature", "block": "Block", "thing": "card"}
_SIDES = {"own": "friendly", "enemy": "enemy"}
_PLAYERS = {"own": "you", "enemy": "your opponent", "any": "a player", "both": "each player"}
_OWNERS = {"own": "your", "enemy": "your opponent's", "any": "any", "both": "each player's"}
_ZONES = {"hand": "hand", "deck": "deck", "discards": "discards", "energy": "Energy Zone"}
_NAMED = ("color", "tribe", "keyword")
_PLURAL_VERBS = {"is": "are", "has": "have", "does": "do"}
_FIELDS = {"amount": "amount", "plus": "stats", "minus": "stats", "keyword": "keyword", "token": "token"}
_SUBJECTS = ("player", "actor", "sufferer", "priced")
_OBJECTS = (
    "target",
    "card",
    "victim",
    "piece",
    "standing",
    "source",
    "banked",
    "held",
    "discarded",
    "gone",
    "stacked",
    "this",
)


def ability_words(ability: Ability, game: Game) -> str:
    sentences = []
    for step in ability.steps:
        sentences += _step_sentences(step, game)
    first = sentences[0]
    if ability.payment:
        first = ", ".join(action_words(action, game) for action in ability.payment) + f": {first}"
    if ability.triggers:
        first = " or ".join(trigger.words or trigger.name for trigger in ability.triggers) + f", {first}"
    sentences[0] = first
    return " ".join(f"{sentence[0].upper()}{sentence[1:]}." for sentence in sentences)


def _step_sentences(step: Step, game: Game) -> list[str]:
    if isinstance(step, Action):
        return [action_words(step, game)]
    options = [" and ".join(action_words(action, game) for action in option) for option in step.options]
    if step.condition:
        return [options[0], ", ".join([*(one.words for one in step.condition), f"{options[1]} instead"])]
    return [f"choose {'one' if step.picks == 1 else 'two'}: {'; or '.join(options)}"]


def action_words(action: Action, game: Game) -> str:
    if action.cost is not None:
        words = f"pay {action.cost}"
    else:
        own = [literal(one.words) for one in game.language.phrases if one[:2] == ("effects", action.kind)]
        patterns = [*standard_phrases("effects").get(action.kind, ()), *own]
        wanted = {field for field in ("target", *_FIELDS.values()) if getattr(action, field) is not None}
        worded = (_Worder(action).words(pattern, wanted) for pattern in patterns)
        is_exact = traits(action.kind).exact or not action.words
        words = next(filter(None, worded if is_exact else ()), None) or _inside(action.words) or action.kind
    may = "you may " if action.optional else ""
    return " ".join(
        [
            may + words,
            *(_inside(modifier.words) for modifier in action.modifiers if modifier.words not in words),
        ]
    )


def target_words(target: Target) -> str:
    if target.is_player:
        return _PLAYERS[target.side]
    if target.pick == "this":
        return "this"
    is_plural = _is_plural(target)
    nouns = [_NOUNS.get(noun, noun) + ("s" if is_plural else "") for noun in target.nouns]
    in_zone = target.zone != "board" and target.nouns != ("source",)
    words = [
        *(["random"] if target.pick == "random" else []),
        *([_SIDES[target.side]] if target.side in _SIDES and not in_zone else []),
        *(
            one.words if one.name in _NAMED else _inside(one.words)
            for one in target.filters
            if not one.follows_noun
        ),
        (" and " if target.pick == "all" else " or ").join(nouns),
        *(one.words for one in target.filters if one.follows_noun),
        *([f"in {_OWNERS[target.side]} {_ZONES[target.zone]}"] if in_zone else []),
    ]
    one = "an" if words[0][0].lower() in "aeiou" else "a"
    amount = str(target.count) if is_plural else one
    picks = {"all": "all", "any_number": "any number of", "up_to": f"up to {target.count}"}
    if target.again:
        return " ".join(["those" if is_plural else "that", *words])
    return " ".join([picks.get(target.pick, amount), *words])


def _inside(words: str) -> str:
    """Words that may have started a sentence."""
    return words[:1].lower() + words[1:]


def _is_plural(target: Target) -> bool:
    return target.count > 1 or target.pick in ("all", "any_number")


class _Worder:
    """Fills in one pattern, taking the first of any alternatives, and optional words only for their blanks."""

    def __init__(self, action: Action) -> None:
        self.action = action
        self.used: set[str] = set()

    def words(self, pattern: Pattern, wanted: set[str]) -> str | None:
        words = self._fill(pattern)
        return " ".join(words).replace(" 's", "'s") if words and self.used == wanted else None

    def _fill(self, pattern: Pattern) -> list[str] | None:
        words: list[str] = []
        verb_is_plural = False
        for item in pattern:
            more: list[str] | None
            if item == PLURAL:
                words[-1] += "" if self.action.amount == 1 else "s"
                continue
            if isinstance(item, Word):
                more = item.written.split()
            else:
                more = self._either(item) if isinstance(item, Either) else self._blank(item.name)
            if more is None:
                return None
            if verb_is_plural and more:
                verb = more[0]
                more[0], verb_is_plural = (
                    _PLURAL_VERBS.get(verb, stems(verb)[0] if verb.endswith("s") else verb),
                    False,
                )
            if isinstance(item, Blank) and item.name.partition(":")[0] in (*_SUBJECTS, "dealer"):
                target = self.action.target
                verb_is_plural = not more or (target is not None and _is_plural(target))
            words += more
        return words

    def _either(self, either: Either) -> list[str] | None:
        for option in either.options:
            before = set(self.used)
            words = self._fill(option)
            if words is not None and (() not in either.options or self.used != before or not option):
                return words
            self.used = before
        return None

    def _blank(self, blank: str) -> list[str] | None:
        name, target = blank.partition(":")[0], self.action.target
        if name in ("dealer", "owner"):
            return ["your"] if name == "owner" else []
        if name in _FIELDS:
            value = getattr(self.action, _FIELDS[name])
            self.used |= set() if value is None else {_FIELDS[name]}
            return None if value is None else [_value_words(name, value)]
        if target is None or name not in (*_SUBJECTS, *_OBJECTS, "someone"):
            return None
        if name in ("player", "someone"):
            self.used |= {"target"} if target.is_player else set()
            return [] if name == "player" and target.side == "own" else [_PLAYERS[target.side]]
        if (target.is_player and name not in ("target", "victim", "sufferer")) or (
            name == "this" and target.pick != "this"
        ):
            return None
        self.used.add("target")
        return [target_words(target)]


def _amount(copies: int) -> str:
    return {1: "a", 2: "two", 3: "three"}.get(copies, str(copies))


def _value_words(blank: str, value: Any) -> str:
    if isinstance(value, Token):
        keywords = " and ".join(name.replace("_", " ").title() for name in value.keywords)
        noun = f"{_NOUNS[value.type]} token" + ("" if value.copies == 1 else "s")
        return f"{_amount(value.copies)} {value.atk}/{value.defense} {noun}" + (
            f" with {keywords}" if keywords else ""
        )
    if blank in ("plus", "minus"):
        sign = "+" if blank == "plus" else "-"
        return f"{sign}{value[0]}/{sign}{value[1]}"
    return str(value).replace("_", " ").title()
