"""A deck as a plain list, which every command that takes a deck reads back."""

from validator.model.errors import CardlintError
from validator.output.exporters.job import Job
from validator.text.wording import printable


def export(job: Job) -> bytes:
    if job.deck is None:
        raise CardlintError("txt is a list of a deck's cards", "add --deck FILE")
    if job.deck.waivers:
        job.warnings.append("a list has no place for the deck's waivers, so they are left out")
    lines = [f"# {printable(job.title)}"]
    for (card, _), copies in job.entries:
        lines.append(
            f"{copies} {card.name if card.name.isprintable() and job.find(card.name) is card else card.id}"
        )
    return "\n".join([*lines, ""]).encode()
