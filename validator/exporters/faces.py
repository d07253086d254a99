"""What is printed on a card, as data for the template."""

from pathlib import Path

from validator.abilities.rules_text import printed_text
from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.text.wording import quote, visible
from validator.writers.records import Record


def face(card: Card, game: Game) -> Record:
    return {
        "name": " ".join(visible(card.name).split()),
        "type": card.type,
        "color": card.color,
        "letter": game.colors[card.color].letter,
        "paint": game.colors[card.color].paint,
        "cost": str(card.cost),
        "generic": card.cost.generic,
        "pips": [
            {"letter": pips.letter, "amount": pips.amount, "paint": game.colors[pips.color].paint}
            for pips in card.cost.pips
        ],
        "atk": card.atk,
        "def": card.defense,
        "rules": visible(printed_text(card, game)).splitlines(),
        "flavor": card.flavor and visible(card.flavor),
        "rarity": card.rarity,
        "set": card.set,
        "art": card.art,
    }


def art_file(card: Card, root: Path) -> Path | None:
    """The card's picture, from the project's folder or else from its own file's; None if it is missing."""
    if card.art is None:
        return None
    if "\0" not in card.art:
        places = [
            (folder / card.art.replace("\\", "/")).resolve() for folder in (root, Path(card.origin.file).parent)
        ]
        if inside := [path for path in places if path.is_relative_to(root.resolve())]:
            return next((path for path in inside if path.is_file()), None)
    message = f"the art of {card.label}, {quote(card.art)}, is outside the project"
    raise CardlintError(message, "copy the picture into the project's folder", card.origin.at("art"))
