"""What is known of a rule outside its own module."""

from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "off"]


class RuleInfo(NamedTuple):
    name: str
    default: Severity
    manual: str
    waivable: bool = False
    # A waiver of it may say, with `up_to`, how far it holds.
    has_limit: bool = False
    # Its findings mean that a card has no score, so turning it off would pass cards unseen.
    essential: bool = False
    # It passes over a card that has no score.
    needs_score: bool = False
    # Its verdict depends on the deck that a card is judged in.
    needs_deck: bool = False
    # Its findings are a card's own, even those that are told apart by another subject.
    blames_card: bool = False
    # Its findings may come with changes that would clear them.
    has_fixes: bool = False
    # Its findings mean that the game has no price for something on the card.
    lacks_price: bool = False
    # Its findings say that a card may be too strong, so what excused them lapses if the card gets stronger.
    is_about_strength: bool = False
    # The base's game file gives its severity, so that a change cannot turn it off.
    set_by_base: bool = False

    @property
    def can_be_signed(self) -> bool:
        return self.waivable or self.set_by_base

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]
