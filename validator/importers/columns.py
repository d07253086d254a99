"""Which column of a sheet is which field of a card."""

import re
from collections.abc import Sequence

from validator.importers.sheet import Sheet, header_word
from validator.loading.field_names import FIELDS, SYNONYMS
from validator.model.errors import CardlintError
from validator.text.names import fold, slug
from validator.text.wording import listing, quote, suggest
from validator.writers.records import COMPUTED

SKIP = "skip"
STATS = "atk/def"
LISTS = ("keywords", "effects", "tags")  # these may be spread over numbered columns
_BOTH_STATS = (STATS, "p/t", "stats", "attack/health", "power/toughness")


def parse_map(pairs: Sequence[str]) -> dict[str, str]:
    """`--map "Hit Points=def"`, by header."""
    mapped = {}
    for pair in pairs:
        header, _, target = pair.rpartition("=")
        if not _field(target) and fold(header) in FIELDS:
            header, target = target, header
        if not header.strip() or not _field(target):
            hint = f"write HEADER=FIELD; for the field, {suggest(target, [*FIELDS, SKIP])}"
            raise CardlintError(f"--map {quote(pair)} does not name a column and a field", hint)
        mapped[header_word(header)] = _field(target)
    return mapped


def parse_defaults(pairs: Sequence[str]) -> dict[str, str]:
    defaults = {}
    for pair in pairs:
        name, _, value = pair.partition("=")
        if _field(name) in ("", SKIP) or not value.strip():
            hint = f"write FIELD=VALUE, as in color=red; for the field, {suggest(name, FIELDS)}"
            raise CardlintError(f"--default {quote(pair)} does not give a field and a value", hint)
        defaults[_field(name)] = value.strip()
    return defaults


def header_score(cells: list[str], mapped: dict[str, str]) -> int:
    fields = {mapped.get(header_word(cell)) or _guess(cell) for cell in cells}
    return len(fields.intersection(FIELDS)) if "name" in fields else 0


def column_fields(sheet: Sheet, mapped: dict[str, str]) -> list[str | None]:
    """The field of each column: an `x-` field if it is unknown, and None if it is left out."""
    headers = sheet.header.cells
    words = [header_word(header) for header in headers]
    for word in mapped:
        if word not in words:
            raise CardlintError(
                f"--map: the sheet has no column {quote(word)}", suggest(word, filter(None, words))
            )
    # A mapped column outranks one with the field's own name, which outranks one with another name for it.
    claims: dict[str, list[tuple[int, int]]] = {}
    for index, (header, word) in enumerate(zip(headers, words, strict=True)):
        if field := mapped.get(word) or _guess(header):
            claims.setdefault(field, []).append((0 if word in mapped else 1 if word == field else 2, index))
    if (
        "rules text" in words
        and "text" not in claims
        and "effects" not in claims
        and "rules text" not in mapped
    ):
        # Nothing else says what these cards do, so this is no computed column.
        claims["text"] = [(2, words.index("rules text"))]
        claims[SKIP] = [claim for claim in claims[SKIP] if claim not in claims["text"]]
    fields: dict[int, str | None] = {index: None for _, index in claims.pop(SKIP, [])}
    if fields:
        sheet.notices.append(f"left out the columns {listing(headers[index] for index in fields)}")
    for field, claimants in claims.items():
        best = [index for rank, index in claimants if rank == min(claimants)[0]]
        if field in LISTS:
            numbered = [index for _, index in claimants if words[index][-1:].isdigit()]
            fields |= dict.fromkeys(best + numbered, field)
        elif len(best) > 1 and field in FIELDS:
            message = f"the columns {listing(quote(headers[index]) for index in best)} could each be {field}"
            hint = f'rename one, or choose with --map "{headers[best[0]]}={field}"'
            raise CardlintError(message, hint, sheet.at(sheet.header, best[1]))
        fields[best[0]] = field
    taken = set(fields.values())
    kept = []
    for index, header in enumerate(headers):
        if index not in fields:
            name = f"x-{fold(slug(header)) or f'column-{index + 1}'}"
            fields[index] = f"{name}-{index + 1}" if name in taken else name
            taken.add(fields[index])
            kept += [fields[index] or ""] if any(row.cells[index] for row in sheet.rows) else []
    if kept:
        sheet.notices.append(
            f"kept unknown columns as {listing(kept)}; --map HEADER=FIELD reads one as a field"
        )
    return [fields[index] for index in range(len(headers))]


def _guess(header: str) -> str:
    # Exports write their computed columns in lower case. A designer's own "Copies" is kept.
    if header in COMPUTED or fold(header) == "rules_text":
        return SKIP
    word = header_word(header)
    if word in _BOTH_STATS:
        return STATS
    if (listed := _field(re.sub(r" ?[0-9]+$", "", word))) in LISTS:
        return listed
    return "" if word == SKIP else _field(header)


def _field(text: str) -> str:
    word = header_word(text)
    if fold(text).startswith("x-"):
        return fold(text)
    return word if word in (*FIELDS, SKIP) else SYNONYMS.get(word, "")
