"""Writing YAML that looks typed by a person and reads back the same in any tool."""

from decimal import Decimal
from typing import Any

import yaml

_NEVER_WRAP = 1_000_000_000


class Inline(dict[str, Any]):
    """A mapping to write on one line."""


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)

    def ignore_aliases(self, data: object) -> bool:
        return True


def _text(dumper: Any, text: str) -> Any:
    style = None if text.isprintable() else "|" if text.replace("\n", "").isprintable() else '"'
    return dumper.represent_scalar("tag:yaml.org,2002:str", text, style)


def _list(dumper: Any, items: list[Any]) -> Any:
    simple = not any(isinstance(item, dict | list) for item in items)
    return dumper.represent_sequence("tag:yaml.org,2002:seq", items, simple)


def _number(dumper: Any, value: float | Decimal) -> Any:
    digits = f"{Decimal(str(value)):f}"
    return dumper.represent_scalar(f"tag:yaml.org,2002:{'float' if '.' in digits else 'int'}", digits)


_Dumper.add_representer(str, _text)
_Dumper.add_representer(list, _list)
_Dumper.add_representer(float, _number)
_Dumper.add_representer(Decimal, _number)
_Dumper.add_representer(
    Inline, lambda dumper, pairs: dumper.represent_mapping("tag:yaml.org,2002:map", pairs, True)
)


def dump_yaml(data: object) -> str:
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=_NEVER_WRAP)
