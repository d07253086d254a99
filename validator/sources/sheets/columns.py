"""Which column of a sheet is which field of a card."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from validator.model.errors import CardlintError
from validator.output.writers.records import COMPUTED
from validator.sources.sheets.sheet import Sheet, header_word
from validator.sources.yaml.field_names import FIELDS, SYNONYMS
from validator.text.names import fold, slug
from validator.text.wording import listing, quote, suggest

SKIP = "skip"
STATS = "atk/def"
_COST_COLORS = ("cost color", "cost colour", "mana color", "energy color", "cost type", "energy type")
LISTS = ("keywords", "effects", "tags")  # these may be spread over numbered columns
_BOTH_STATS = (STATS, "p/t", "stats", "attack/health", "power/toughness")


Mapped = dict[str, list[str]]  # the fields that the user gave each header
Columns = list[list[str]]  # the fields of each column


class _Claim(NamedTuple):
    """A mapped column outranks one with the field's own name, which outranks one with another name for it."""

    rank: int
    column: int


def parse_map(pairs: Sequence[str]) -> Mapped:
    """`--map "Hit Points=def"`, by header."""
    mapped: Mapped = {}
    for pair in pairs:
        header, _, target = pair.rpartition("=")
        if not _field(target) and fold(header) in FIELDS:
            header, target = target, header
        if not header.strip() or not _field(target):
            hint = f"write HEADER=FIELD; for the field, {suggest(target, [*FIELDS, SKIP])}"
            raise CardlintError(f"--map {quote(pair)} does not name a column and a field", hint)
        mapped.setdefault(header_word(header), []).append(_field(target))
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


def header_score(cells: list[str], mapped: Mapped) -> int:
    fields = {field for cell in cells for field in mapped.get(header_word(cell)) or [guess_field(cell)]}
    return len(fields.intersection(FIELDS)) if "name" in fields else 0


def column_fields(sheet: Sheet, mapped: Mapped) -> Columns:
    """An unknown column is an `x-` field, and one that is left out has none."""
    headers = sheet.header.cells
    claims = _claims(headers, mapped)
    skipped = [column for _, column in claims.pop(SKIP, [])]
    if skipped:
        sheet.guesses.append(f"left out the columns {listing(headers[column] for column in skipped)}")
    columns: Columns = [[] for _ in headers]
    for field, claimants in claims.items():
        for column in _winners(field, claimants, sheet):
            columns[column].append(field)
    taken, kept = set(claims), []
    for column, header in enumerate(headers):
        if not columns[column] and column not in skipped:
            name = f"x-{fold(slug(header)) or f'column-{column + 1}'}"
            columns[column] = [f"{name}-{column + 1}" if name in taken else name]
            taken.update(columns[column])
            kept += columns[column] if any(row.cells[column] for row in sheet.rows) else []
    if kept:
        sheet.guesses.append(
            f"kept unknown columns as {listing(kept)}; --map HEADER=FIELD reads one as a field"
        )
    return columns


def _claims(headers: list[str], mapped: Mapped) -> dict[str, list[_Claim]]:
    words = [header_word(header) for header in headers]
    for word in mapped:
        if word not in words:
            raise CardlintError(
                f"--map: the sheet has no column {quote(word)}", suggest(word, filter(None, words))
            )
    is_export = len(COMPUTED.intersection(headers)) > 1
    claims: dict[str, list[_Claim]] = {}
    for column, (header, word) in enumerate(zip(headers, words, strict=True)):
        guess = "" if header == "copies" and not is_export else guess_field(header)
        for field in filter(None, dict.fromkeys(mapped.get(word) or [guess])):
            claims.setdefault(field, []).append(
                _Claim(0 if word in mapped else 1 if word == field else 2, column)
            )
    if "rules text" in words and "rules text" not in mapped and claims.keys().isdisjoint(("text", "effects")):
        # Nothing else says what these cards do, so this is no computed column.
        claims["text"] = [_Claim(2, words.index("rules text"))]
        claims[SKIP] = [claim for claim in claims[SKIP] if claim not in claims["text"]]
    if "cost" in claims:
        # Mapping only the color's column adds it to the amount's.
        if [claim.rank for claim in sorted(claims["cost"])][:2] in ([0, 1], [0, 2]) and _is_color(
            headers[min(claims["cost"]).column]
        ):
            claims["cost"] = [claim._replace(rank=0) for claim in sorted(claims["cost"])[:2]]
        colors = [column for column, word in enumerate(words) if word in _COST_COLORS and word not in mapped]
        claims["cost"] += [_Claim(min(claims["cost"]).rank, column) for column in colors]
    return claims


def _is_color(header: str) -> bool:
    return guess_field(header) == "color" or header_word(header) in _COST_COLORS


def _winners(field: str, claimants: list[_Claim], sheet: Sheet) -> list[int]:
    headers, top = sheet.header.cells, min(claimants).rank
    best = [column for rank, column in claimants if rank == top]
    numbered = [column for _, column in claimants if header_word(headers[column])[-1:].isdigit()]
    if field in LISTS or (field == "text" and (top == 0 or len(set(best) - set(numbered)) < 2)):
        return sorted({*best, *numbered})
    if field == "cost":  # an amount and a color may each have a column
        has_color_column = any(header_word(headers[column]) in _COST_COLORS for column in best)
        if top == 0 or (has_color_column and len(best) == 2):
            return best
    if len(best) > 1 and field in FIELDS:
        message = f"the columns {listing(quote(headers[column]) for column in best)} could each be {field}"
        hint = f'rename one, or choose with --map "{headers[best[0]]}={field}"'
        raise CardlintError(message, hint, sheet.at(sheet.header, best[1]))
    return best[:1]


def guess_field(header: str) -> str:
    # Exports write their computed columns in lower case. A designer's own "Copies" is kept.
    if header in COMPUTED or fold(header) == "rules_text":
        return SKIP
    word = header_word(header)
    if word in _BOTH_STATS:
        return STATS
    if (listed := _field(re.sub(r" ?[0-9]+$", "", word))) in (*LISTS, "text"):
        return listed
    return "" if word == SKIP else _field(header)


def _field(text: str) -> str:
    word = header_word(text)
    if fold(text).startswith("x-"):
        return fold(text)
    return word if word in (*FIELDS, SKIP) else SYNONYMS.get(word, "")
