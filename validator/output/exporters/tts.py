"""A folder for Tabletop Simulator: a saved object, its sheets and a card back."""

import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from validator.output.exporters.job import Job
from validator.output.exporters.press import Layout, Press
from validator.output.writers.records import Record
from validator.system.progress import progress

_COLUMNS, _ROWS = 10, 7
_SLOTS = _COLUMNS * _ROWS
_PIXELS = 4000  # along either side of a full sheet. The game takes 4,096.
_FACE_DOWN = {
    "posX": 0,
    "posY": 1,
    "posZ": 0,
    "rotX": 0,
    "rotY": 180,
    "rotZ": 180,
    "scaleX": 1,
    "scaleY": 1,
    "scaleZ": 1,
}


def export(job: Job) -> dict[str, bytes]:
    base = job.options.base_url
    if base is None:
        base = (job.options.output or Path()).resolve().as_uri()
        job.warnings.append(
            "the images are local files, which other players cannot see; host them, and give --base-url"
        )
    press = Press(job)
    files: dict[str, bytes] = {}
    dots = min(_PIXELS / (_COLUMNS * press.size[0]), _PIXELS / (_ROWS * press.size[1]))  # to the mm

    def picture(name: str, faces: Sequence[Record | None], layout: Layout) -> str:
        image: Any = press.draw(faces, layout, format="png", ppi=dots * 25.4)
        # The game caches images by address, so a new picture needs a new name.
        name = f"{name}-{zlib.crc32(image):08x}.png"
        files[name] = image
        return f"{base.rstrip('/')}/{name}"

    back = picture("back", [None], Layout())
    sheets = {}
    for start in range(0, len(press.faces), _SLOTS):
        progress.show("Drawing the cards", start, len(press.faces))
        faces, number = press.faces[start : start + _SLOTS], str(start // _SLOTS + 1)
        # The game takes no grid under 2 by 2.
        columns, rows = max(2, min(_COLUMNS, len(faces))), max(2, -(-len(faces) // _COLUMNS))
        url = picture(f"sheet-{number}", faces, Layout(columns, rows))
        # BackIsHidden frees the last slot, which would otherwise be the hidden face.
        sheets[number] = {
            "FaceURL": url,
            "BackURL": back,
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
    faces = [press.faces[index] for index in press.order]
    # Tokens lie in a pile of their own, so that they are not shuffled in.
    piles = [[_card(one, sheets) for one in faces if one["is_token"] == is_token] for is_token in (False, True)]
    objects = [_pile(cards, sheets, job.title, place) for place, cards in enumerate(filter(None, piles))]
    saved = {"SaveName": job.title, "ObjectStates": objects}
    return files | {"deck.json": json.dumps(saved, indent=2).encode()}


def _pile(cards: list[Record], sheets: dict[str, Record], title: str, place: int) -> Record:
    deck = {
        "Name": "DeckCustom",
        "Nickname": _inert(title),
        "Transform": _FACE_DOWN,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": sheets,
        "ContainedObjects": cards,
    }
    # The game has no deck of one card.
    return (deck if len(cards) > 1 else cards[0]) | {"Transform": _FACE_DOWN | {"posX": 3 * place}}


def _card(face: Record, sheets: dict[str, Record]) -> Record:
    sheet, slot = divmod(face["index"], _SLOTS)
    return {
        "Name": "Card",
        "Nickname": _inert(face["name"]),
        "Description": _inert("\n".join([face["cost"], *face["rules"]])),
        "Transform": _FACE_DOWN,
        "CardID": (sheet + 1) * 100 + slot,
        "CustomDeck": {str(sheet + 1): sheets[str(sheet + 1)]},
    }


def _inert(text: str) -> str:
    """The game reads tags such as [b] and [ff0000] in names. A zero-width space keeps them as text."""
    return re.sub(r"\[(?=(/?([bius]|su[bp]|c|url[^\]]*)|-|[0-9a-fA-F]{2,8})\])", "[\u200b", text)
