"""Two cards share an id or a name.

What it does:
Compares ids and names across the project, letter case and Unicode form aside, and names both
places. A card with no `id` has its name in lower case with hyphens.

Why it matters:
Decks name cards by id or name, and some virtual tables merge cards of one name silently.

Example:

    - {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
    - {name: IMP, type: creature, color: red, cost: 1R, atk: 1, def: 2}

Instead:

    - {name: Imp, type: creature, color: red, cost: 1R, atk: 2, def: 1}
    - {name: Stout Imp, type: creature, color: red, cost: 1R, atk: 1, def: 2}
"""

from collections.abc import Iterator

from validator.model.card import Card, Unread
from validator.model.finding import Finding
from validator.rules.run import Run
from validator.text.names import fold
from validator.text.wording import quote


def check(run: Run) -> Iterator[Finding]:
    ids: dict[str, Card | Unread] = {}
    names: dict[str, Card | Unread] = {}
    cards: list[Card | Unread] = [*run.project.cards, *run.project.unread]
    for card in cards:
        if card.id is None:
            continue
        first_id = ids.setdefault(fold(card.id), card)
        first_name = names.setdefault(fold(card.name), card) if card.name else card
        if first_name is not card:
            yield _finding(card, first_name, "name", card.name or "", "rename one of them, or delete the copy")
        if first_id is not card and first_id is not first_name:
            yield _finding(card, first_id, "id", card.id, "give one of them an id of its own")


def _finding(card: Card | Unread, first: Card | Unread, field: str, value: str, hint: str) -> Finding:
    earlier, later = sorted(one.origin.at() if isinstance(one, Card) else one.position for one in (first, card))
    message = f"the {field} {quote(value)} is used twice: here and at {earlier}"
    return Finding(
        later, message, hint, card.id, related=earlier, subject=f"{field} {fold(value)}", field=field
    )
