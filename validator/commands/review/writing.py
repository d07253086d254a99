"""Writing `reviews.yaml`, so that it reads well in a pull request and merges without a conflict."""

import re
from collections.abc import Mapping
from pathlib import Path
from textwrap import indent

from validator.model.errors import CardlintError
from validator.model.position import Position
from validator.model.project import Contents, Project
from validator.model.signature import REVIEWS, Signature
from validator.output.writers.yaml import Inline, dump_yaml
from validator.sources.yaml.reviews import read_reviews
from validator.system.output import save
from validator.system.paths import repository_root
from validator.system.reading import read_bytes
from validator.text.names import fold

_HEAD = "# Cards that a person has signed, as they were then. `cardlint review` writes this.\n"
# Two branches that add a signature at one place then keep both. That works line by line, so each signature
# starts and ends with a line of its own, which no other has.
_MERGING = f"{REVIEWS} merge=union\n"


def write_reviews(
    project: Project, entries: Mapping[str, Signature | None], moved: Mapping[str, str] = {}
) -> None:
    """By folded id, `entries` are added or, if None, dropped; and `moved` get another id.

    The file is read again first, since a sitting can be long. Its other signatures keep their comments.
    """
    path = Path(project.reviews_file)
    head, parts = _parts(_as_it_is_now(project))
    for key, card_id in moved.items():
        if key in parts and key not in entries:
            parts[fold(card_id)] = _with_id(parts.pop(key), card_id)
    for key, entry in entries.items():
        parts.pop(key, None)
        if entry:
            parts[key] = _written(entry)
    text = head + "reviews:\n" + "".join(parts[key] for key in sorted(parts))
    save({path: text.encode(), **_attributes(path)}, "")


def _as_it_is_now(project: Project) -> Contents:
    name = project.reviews_file
    if not Path(name).exists():
        return Contents()
    contents = read_reviews(name, lambda: read_bytes(name, name), project.game)
    if contents is None:
        raise CardlintError("this file is in the way of the signatures", "give it another name", Position(name))
    for fault in contents.faults:
        raise CardlintError(fault.message, fault.hint, fault.position)
    return contents


def _written(signature: Signature) -> str:
    fields = {
        "rules": list(signature.rules),
        "reason": signature.reason,
        "words": Inline(signature.words),
        "card": Inline(signature.card),
        "loops": [Inline(loop) for loop in signature.loops],
    }
    filled = {key: value for key, value in fields.items() if value}
    return indent(dump_yaml({signature.id: filled}), "  ", lambda line: True)


def _with_id(part: str, card_id: str) -> str:
    heading = "  " + dump_yaml({card_id: {}}).removesuffix(" {}\n")
    return re.sub(r"(?m)^  [^ #].*", lambda _: heading, part, count=1)


def _parts(contents: Contents) -> tuple[str, dict[str, str]]:
    """The comments at its top, and the lines of each signature, from the comments above it."""
    lines = [f"{line}\n" for line in re.split(r"\r\n?|\n", contents.text.rstrip())]
    top = next((at for at, line in enumerate(lines) if line.strip() and not line.startswith("#")), len(lines))
    head = "".join(lines[:top]) if contents.text.strip() else _HEAD
    signatures = sorted(contents.signatures, key=lambda one: one.position)
    if not _is_in_our_layout(signatures, lines, top):
        return head, {fold(one.id): _written(one) for one in signatures}
    starts = []
    for signature in signatures:
        start = signature.position.line - 1
        while lines[start - 1].lstrip().startswith("#"):
            start -= 1
        starts.append(start)
    spans = zip(signatures, starts, [*starts[1:], len(lines)], strict=False)
    return head, {fold(one.id): "".join(lines[start:end]) for one, start, end in spans}


def _is_in_our_layout(signatures: list[Signature], lines: list[str], top: int) -> bool:
    """Each id has a line to itself, under the one key of the file."""
    has_one_key = all(line[0] in " #\n" for line in lines[top + 1 :])
    return has_one_key and all(re.fullmatch(r"  \S.*:\n", lines[one.position.line - 1]) for one in signatures)


def _attributes(reviews: Path) -> dict[Path, bytes]:
    path = reviews.with_name(".gitattributes")
    old = path.read_bytes() if path.is_file() else b""
    if REVIEWS.encode() in old or repository_root(reviews.parent) is None:
        return {}
    return {path: (old if old.endswith(b"\n") or not old else old + b"\n") + _MERGING.encode()}
