"""The JSON that commands print."""

import json
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from typing import Any

from validator.text.numbers import plain

# The version of what is printed, which is not that of the files that are read.
JSON_FORMAT = 1


def to_json(data: Mapping[str, Any]) -> str:
    """One line for each item of a top-level list: easy to read and to diff, and quick to write."""
    encode = json.JSONEncoder().encode
    lines = []
    for key, value in {"format": JSON_FORMAT, **data}.items():
        if isinstance(value, list) and value:
            lines.append(f"  {encode(key)}: [\n    " + ",\n    ".join(map(encode, value)) + "\n  ]")
        else:
            lines.append(f"  {encode(key)}: {encode(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"


def as_data(value: Any) -> Any:
    """A typed result as plain data. A record becomes an object with its fields' names."""
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: as_data(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [as_data(item) for item in value]
    if isinstance(value, Decimal):
        return plain(value)
    return float(value) if isinstance(value, Fraction) else value
