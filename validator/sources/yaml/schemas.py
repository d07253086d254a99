"""Checking data against the schemas in `schema/`: jsonschema-rs decides, and jsonschema explains."""

import json
from collections.abc import Callable
from functools import cache, cached_property
from itertools import islice

import jsonschema_rs

from validator.model.finding import Finding
from validator.model.limits import MOST_SCHEMA_ERRORS
from validator.sources.yaml.reader import repeated_key
from validator.sources.yaml.tree import Node
from validator.sources.yaml.typing_by_field import KeyClash, Schema, converter, resolve
from validator.system.resources import bundled


def read_schema(name: str) -> Schema:
    schema: Schema = json.loads((bundled("schema") / f"{name}.schema.json").read_bytes())
    return schema


class Shape:
    """A schema, or one of its definitions, ready for use."""

    def __init__(self, name: str, definition: str | None) -> None:
        root = read_schema(name)
        if definition:
            root = resolve(root["definitions"][definition], root) | {"definitions": root["definitions"]}
        self.schema = root
        self.convert = converter(root, root)
        self._judge = jsonschema_rs.Draft7Validator(root)
        self.accepts = self._judge.is_valid

    def read(self, node: Node) -> tuple[Node, list[Finding]]:
        """The node with typed values, and what is wrong with it."""
        typed, clashes = self.typed(node)
        return typed, clashes or self.faults(typed)

    def typed(self, node: Node) -> tuple[Node, list[Finding]]:
        """The node with typed values or, if two of its keys are one, the node as it was and that fault."""
        try:
            return node.holding(self.convert(node.data)), []
        except KeyClash as clash:
            data, first, second = clash.args
            pairs = node.holding(data)
            return node, [repeated_key(second, pairs.key_at(second), pairs.key_at(first))]

    def faults(self, node: Node) -> list[Finding]:
        return [] if self.accepts(node.data) else self._explain(node, self._refusals(node))

    def _refusals(self, node: Node) -> object:
        """Which parts of the schema refuse which parts of the data."""
        errors = islice(self._judge.iter_errors(node.data), MOST_SCHEMA_ERRORS)
        return tuple([(tuple(error.instance_path), tuple(error.schema_path)) for error in errors])

    @cached_property
    def _explain(self) -> Callable[[Node, object], list[Finding]]:
        # jsonschema is slow to import, and a clean run has no use for it.
        from validator.sources.yaml.schema_errors import explainer

        return explainer(self.schema)


@cache
def shape(name: str, definition: str | None = None) -> Shape:
    return Shape(name, definition)
