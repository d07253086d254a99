"""CSV and its relatives."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from json import detect_encoding
from typing import NamedTuple

from bs4.dammit import UnicodeDammit

from validator.model.errors import CardlintError
from validator.model.limits import MAX_FILE_BYTES
from validator.model.position import Position
from validator.output.writers.formulas import needs_guard
from validator.sources.sheets.sheet import (
    HeaderScore,
    Literal,
    NoHeader,
    Row,
    Sheet,
    best_header,
    check_cells,
    filled,
    make_sheet,
)
from validator.system.decoding import decode
from validator.system.paths import is_yaml

_SAMPLE = 1_000_000  # characters, from which the delimiter is told
_CONFLICT = re.compile(r"(?<![^\r\n])\"?(?:<{7}|>{7})(?![<>])")
_DELIMITERS = ",;\t|"


class Decoded(NamedTuple):
    text: str
    codec: str
    mark: bytes  # of the byte order

    def encoded(self, text: str) -> bytes:
        return self.mark + text.encode(self.codec)


def read_delimited(file: str, data: bytes, score: HeaderScore, wanted: str) -> Sheet:
    if is_yaml(file) or file.lower().endswith(".json"):
        kind, how = (
            ("YAML", "copy it") if is_yaml(file) else ("JSON", "give it a name that ends in .yaml, and copy it")
        )
        hint = (
            f"a list of cards is read as it is: {how} into a project, which `cardlint init DIR --empty` starts"
        )
        raise NoHeader(f"{file} is a {kind} file, not a spreadsheet", hint)
    text, codec, _ = decode_sheet(data, file)
    text = text.rstrip("\x1a")
    if marker := _CONFLICT.search(text):
        line = len(re.findall(r"\r\n|[\r\n]", text[: marker.start()])) + 1
        hint = "keep one version of these rows, and delete the lines with <<<<<<<, ======= and >>>>>>>"
        raise CardlintError("git has marked a conflict here, from a merge", hint, Position(file, line))
    notices = (
        ["the file is not UTF-8, so it is read as Windows-1252; check its accents"] if codec == "cp1252" else []
    )
    csv.field_size_limit(MAX_FILE_BYTES)

    def fitness(delimiter: str) -> int:
        with suppress(csv.Error):
            return best_header(filled(islice(_rows(text[:_SAMPLE], delimiter, strict=False), 200)), score)[0]
        return 0

    delimiter = max(_DELIMITERS, key=fitness)
    check_cells(text.count(delimiter) + max(text.count("\n"), text.count("\r")), file)
    sheet = make_sheet(file, _all_rows(text, delimiter, file), score, wanted, notices)
    return sheet._replace(text=text, delimiter=delimiter)


def decode_sheet(data: bytes, file: str) -> Decoded:
    """Spreadsheet programs also save Windows-1252."""
    found = UnicodeDammit(data, user_encodings=[detect_encoding(data), "cp1252"])
    text, codec = found.unicode_markup or "", found.original_encoding or "utf-8"
    if not codec.startswith("utf") and (codec != "cp1252" or not data.decode("utf-8", "ignore").isascii()):
        decode(data, file)  # part of it is Unicode, so this says where that stops
    return Decoded(text, codec, mark=data.removesuffix(text.encode(codec)))


def _all_rows(text: str, delimiter: str, file: str) -> list[Row]:
    """Strictly, since a quote that is left open would swallow the rows after it."""
    padded = rf'(?<!")("(?:"")*) +(?=[{re.escape(delimiter)}\r\n]|\Z)'
    attempts = [(text, True), (re.sub(padded, r"\1", text), True)]
    # Some programs write tab-separated text with no quoting at all.
    if delimiter == "\t":
        attempts.append((text, False))
    reached = Row(0, [])
    for attempt, quoted in attempts:
        rows = []
        with suppress(csv.Error):
            for row in _rows(attempt, delimiter, quoted=quoted):
                reached = row if row.number > reached.number else reached
                rows += filled([row])
            return rows
    message = f"a quote in row {reached.number + 1} is not closed, or has text after it"
    raise CardlintError(
        message,
        'put the whole cell in quotes, and double each " inside it',
        Position(file, reached.last_line + 1),
    )


def _rows(text: str, delimiter: str, *, strict: bool = True, quoted: bool = True) -> Iterator[Row]:
    stream = (line[0] for line in re.finditer(r"[^\r\n]*+(?:\r\n|[\r\n])|[^\r\n]+", text))
    records = csv.reader(
        stream,
        delimiter=delimiter,
        skipinitialspace=True,
        strict=strict,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    line = 1
    for number, record in enumerate(records, start=1):
        yield Row(number, [_cell(cell.strip()) for cell in record], line, records.line_num)
        line = records.line_num + 1


def _cell(text: str) -> str:
    text = text.replace("\r\n", "\n")  # git may convert the line breaks inside a cell too
    if text.startswith("'") and needs_guard(text[1:]):
        return Literal(text[1:])
    if text.startswith('="') and (found := re.fullmatch(r'="([^"]*)"', text)):
        return Literal(found[1])  # how Excel is told to keep leading zeros
    return text


def cell_spans(lines: list[str], delimiter: str) -> list[tuple[int, int, int, int]]:
    """Where each cell's value starts and ends in the lines of one row, inside its quotes. They count from 0."""
    text = "\n".join(lines)
    blank = " " if delimiter == "\t" else " \t"
    seam = re.escape(delimiter)
    cell = rf'[{blank}]*+(?:"((?:[^"]|"")*+)"|([^{seam}\n]*?))[{blank}]*+({seam}|\Z)'
    spans = []
    for found in re.finditer(cell, text):
        start, end = found.span(2 if found[1] is None else 1)
        spans.append((*_line_and_column(text, start), *_line_and_column(text, end)))
        if not found[3]:
            break
    return spans


def _line_and_column(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1
