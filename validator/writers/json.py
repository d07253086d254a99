"""The JSON that commands print."""

import json
from collections.abc import Mapping
from typing import Any


def to_json(data: Mapping[str, Any]) -> str:
    """One line for each item of a top-level list: easy to read and to diff, and quick to write."""
    encode = json.JSONEncoder().encode
    lines = []
    for key, value in data.items():
        if isinstance(value, list) and value:
            lines.append(f"  {encode(key)}: [\n    " + ",\n    ".join(map(encode, value)) + "\n  ]")
        else:
            lines.append(f"  {encode(key)}: {encode(value)}")
    return "{\n" + ",\n".join(lines) + "\n}\n"
