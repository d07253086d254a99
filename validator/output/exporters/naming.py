"""What a card, and its picture, are called outside cardlint."""

import re

from validator.model.card import Card
from validator.model.errors import CardlintError
from validator.output.exporters.job import Job
from validator.text.names import slug
from validator.text.wording import quote

_DEVICE = re.compile(r"(?i)con|prn|aux|nul|(com|lpt)[0-9]")  # no file on Windows can have these names


def shown_name(card: Card, job: Job) -> str:
    """Cockatrice keeps the first card of a name that it loads: Magic's, or an older export's."""
    return f"{card.name} {job.options.suffix}" if job.options.suffix else card.name


def picture_names(job: Job) -> list[str]:
    """For each entry."""
    names: list[str] = []
    taken = {"back"} if job.options.backs else set()
    for number, ((card, _), _) in enumerate(job.entries, start=1):
        name = _as_cockatrice_has_it(card, job) if job.options.by_name else slug(card.id)[:60] or "card"
        while name.casefold() in taken or _DEVICE.fullmatch(name):
            name += f"-{number}"
        taken.add(name.casefold())
        names.append(f"{name}.png")
    return names


def _as_cockatrice_has_it(card: Card, job: Job) -> str:
    name = re.sub(r' // |[*<>:"\\?\x00-\x1f]', "", shown_name(card, job))
    name = re.sub("[/|]", " ", name)
    if not name.strip(". ") or len(name.encode()) > 240:
        raise CardlintError(f"no file can be named for {quote(card.name)}", "rename it, or leave out --by-name")
    return name
