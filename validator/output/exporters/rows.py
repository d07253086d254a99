"""Cards as rows, for every format that is a table."""

import json
import re
from collections.abc import Sequence
from typing import Any

from validator.english.shorthand.styling import unstruck
from validator.model.errors import CardlintError
from validator.output.exporters.job import Job
from validator.output.writers.records import Record, card_record
from validator.text.names import fold
from validator.text.wording import listing, quote, suggest

COLUMNS = (
    "id", "name", "type", "color", "cost", "total", "pips", "generic", "atk", "def", "keywords", "rules_text",
    "rarity", "set", "budget", "spent", "delta", "effects", "text", "flavor", "art", "tags", "notes", "allow",
)  # fmt: skip
_ON_REQUEST = ("file", "line", "copies", "findings", "unpriced", "own_type", "means", "mechanics")
_PRIVATE = ("notes", "allow")  # and the designer's own x- fields
_STYLED = ("rules_text", "text", "means", "flavor")


def table(job: Job, usual: Sequence[str], own_fields: bool = True) -> tuple[list[str], list[Record]]:
    """The columns, which are `usual` unless the user chose others, and a record for each card."""
    records: list[Record] = [
        card_record(scored, job.game) | {"copies": copies} for scored, copies in job.entries
    ]
    own = sorted({key for scored, _ in job.entries for key, _ in scored.card.extras})
    partial = ["unpriced"] if "unpriced" not in usual and any(record["unpriced"] for record in records) else []
    if "own_type" not in usual:  # a table for people has one column of types
        records = [record | {"type": record["own_type"] or record["type"]} for record in records]
    means = ["means"] if "text" in usual and any(record["means"] for record in records) else []
    columns = [*usual, *means, *partial, *(["copies"] if job.deck else []), *(own if own_fields else [])]
    if job.options.columns is not None:
        columns = list(dict.fromkeys(fold(name) for name in job.options.columns.split(",") if name.strip()))
        known = (*COLUMNS, *_ON_REQUEST, *own)
        for name in columns or [""]:
            if name not in known:
                raise CardlintError(f"--columns: there is no column {quote(name)}", suggest(name, known))
    elif not job.options.private:
        columns = _public(columns, records, job)
    if not job.options.private:
        for record in records:
            record.update({key: unstruck(record[key]) for key in _STYLED if record[key]})
            record["unpriced"] = [unstruck(words) for words in record["unpriced"]]
            for effect in record["effects"]:
                effect.update({key: unstruck(effect[key]) for key in ("text", "words") if key in effect})
    if "findings" in columns:
        findings = job.findings()
        for record, (scored, _) in zip(records, job.entries, strict=True):
            record["findings"] = findings.get(scored.card.origin, [])
    return columns, records


def _public(columns: list[str], records: list[Record], job: Job) -> list[str]:
    private = [name for name in columns if name in _PRIVATE or name.startswith("x-")]
    if filled := [name for name in private if any(record.get(name) for record in records)]:
        job.notes.append(f"left out as private: {listing(filled)}; add --private, or name them under --columns")
    return [name for name in columns if name not in private]


def flat(column: str, value: Any) -> str | int | float | None:
    """One cell. Lists of names are joined by semicolons, and anything deeper is JSON; import reads both."""
    if not isinstance(value, list | dict):
        cell: str | int | float | None = value
        return cell
    if column in ("keywords", "tags", "findings", "unpriced", "mechanics") and not any(
        re.search(r"[;,\r\n]|^[\[{]", name) for name in value
    ):
        return "; ".join(value) or None
    return json.dumps(value, ensure_ascii=False) if value else None
