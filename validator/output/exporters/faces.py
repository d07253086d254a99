"""What is printed on a card, as data for the template."""

import re
from pathlib import Path

from validator.english.printed import printed_lines, printed_text
from validator.english.shorthand.styling import Run
from validator.model.card import TOKEN, Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.output.writers.records import Record
from validator.text.names import fold
from validator.text.wording import quote, visible

_COPIES = ("qty", "quantity", "copies", "count", "number-of-copies")


def face(card: Card, game: Game) -> Record:
    return {
        "name": " ".join(visible(card.name).split()),
        "type": card.type_name if card.plays_as == card.type else f"{card.plays_as} token",
        "is_token": card.type == TOKEN,
        "color": card.color,
        "color_label": game.color_of(card).label,
        "letter": game.color_of(card).letter,
        "paint": game.color_of(card).paint,
        "cost": str(card.cost),
        "generic": card.cost.generic,
        "pips": [
            {"letter": pips.letter, "amount": pips.amount, "paint": game.colors[pips.color].paint}
            for pips in card.cost.pips
        ],
        "atk": card.atk,
        "def": card.defense,
        "rules": visible(printed_text(card, game)).splitlines(),
        "styled": _styled(printed_lines(card, game), game),
        "styled_flavor": _styled(printed_lines(card, game, card.flavor), game) if card.flavor else [],
        "flavor": card.flavor and visible(card.flavor.replace("\\n", "\n")),
        "rarity": card.rarity,
        "set": card.set,
        "art": card.art,
    }


def _styled(lines: list[list[Run]], game: Game) -> list[list[Record]]:
    return [
        [
            run._replace(text=visible(run.text))._asdict()
            | {"paint": run.color and game.colors[run.color].paint}
            for run in line
        ]
        for line in lines
    ]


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


def printed_copies(card: Card, warnings: list[str]) -> int:
    """What a sheet's Qty or Copies column asks for."""
    given = next((str(value) for key, value in card.extras if key.removeprefix("x-") in _COPIES), "1")
    if found := re.fullmatch(r"[x×]?\s*([0-9]{1,6})(?:[.,]0*)?\s*[x×]?", fold(given)):
        return int(found[1])
    warnings.append(
        f"{card.origin.at()}: {quote(given)} is not a number of copies, so {card.label} is printed once"
    )
    return 1
