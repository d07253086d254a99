"""YAML text to trees, straight from the parser's events, with the limits held on the way."""

import re
from itertools import islice
from typing import Any

import yaml
from yaml import (
    AliasEvent,
    DocumentStartEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
)

from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.limits import MAX_ALIASED_TEXT, MAX_ALIASED_VALUES, MAX_DEPTH, MAX_EVENTS
from validator.model.position import Position, Via
from validator.sources.yaml.tree import Map, Mark, Node, Null, Seq, reached
from validator.sources.yaml.yaml_errors import QUOTE_IT, explain_yaml_error, refuse_odd_indentation, too_deep
from validator.text.names import fold
from validator.text.wording import quote, split_lines

_Parser: Any = vars(yaml.cyaml)["CParser"] if yaml.__with_libyaml__ else yaml.SafeLoader
_NULLS = frozenset(("", "~", "null", "Null", "NULL"))
_TAGS = {"!", *(f"tag:yaml.org,2002:{tag}" for tag in ("str", "int", "float", "bool", "null", "seq", "map"))}
_PROSE = frozenset(("name", "text", "flavor", "notes", "reason", "scenario"))
# People put a space after the # of a comment, and none in "#1".
_TIGHT_HASH = re.compile(r"#(?<=[ \t]#)[^\s#]")

# Keys that get pasted a second time with more entries, as `phrases` prints them.
_HEADINGS = ("keywords", "effects", "triggers", "modifiers", "synonyms", "cards")


def read_yaml(text: str, file: str) -> tuple[list[Node], list[Finding]]:
    """The file's documents, and the flaws that did not stop the reading. Any other raises `BadValue`."""
    refuse_odd_indentation(text, file)
    try:
        if _has_too_many(text):
            message = f"the file is over the limit of {MAX_EVENTS:,} keys, values and brackets"
            raise BadValue(message, "split it into smaller files", Position(file))
        reader = _Reader(text, file)
        return reader.documents(), reader.flaws
    except (yaml.YAMLError, UnicodeError) as error:
        raise explain_yaml_error(error, text, file) from error


def _has_too_many(text: str) -> bool:
    """Counting is far quicker than reading, and keeps nothing. A short text has no room for so many."""
    return 2 * len(text) > MAX_EVENTS and any(islice(iter(_Parser(text).get_event, None), MAX_EVENTS, None))


def read_value(text: str, source: str) -> Node:
    """One value that was typed outside a YAML file."""
    documents, flaws = read_yaml(text, source)
    if flaws:
        raise BadValue(flaws[0].message, flaws[0].hint)
    if len(documents) != 1:
        raise BadValue("one value is needed here", "write a number, a word, a [list] or a {mapping}")
    return documents[0]


def repeated_key(key: str, second: Position, first: Position) -> Finding:
    hint = "remove one of the two"
    if key in ("name", "id"):
        hint += ', or put "- " before each new card'
    elif key in _HEADINGS:
        hint = "move what is under this one to the first, and remove this one"
    message = f"the key {quote(key)} is repeated; it is also on line {first.line}"
    return Finding(second, message, hint, rule="syntax", related=first, field=key)


class _Reader:
    def __init__(self, text: str, file: str) -> None:
        self.file = file
        self.next = _Parser(text).get_event
        self.lines = split_lines(text) if _TIGHT_HASH.search(text) else None
        self.flaws: list[Finding] = []
        self.anchors: dict[str, Any] = {}
        self.aliased_values = self.aliased_text = 0
        self.end: Any = None  # the parser's mark for the end of the value that was read last

    def documents(self) -> list[Node]:
        self.next()
        documents = []
        while type(self.next()) is DocumentStartEvent:
            self.anchors.clear()
            event = self.next()
            data = self.value(event, 0)
            if data != "":
                documents.append(Node(self.file, data, self.mark(event)))
            self.next()
        return documents

    def value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        self.end = event.end_mark
        if kind is AliasEvent:
            return self.alias(event, depth)
        if event.tag is not None and event.tag not in _TAGS:
            raise self.error(
                event, f"YAML reads {quote(event.tag)} as a tag, which cardlint does not use", QUOTE_IT
            )
        if kind is ScalarEvent:
            data: Any = event.value
            if data in _NULLS and not event.style and not (event.tag or "").endswith("str"):
                data = Null(data)
        elif depth >= MAX_DEPTH:
            raise too_deep(self.at(event))
        elif kind is MappingStartEvent:
            data = self.mapping(depth + 1)
        else:
            data = self.sequence(depth + 1)
        if event.anchor is not None:
            self.anchors[event.anchor] = data
        return data

    def sequence(self, depth: int) -> Seq:
        items = Seq()
        items.marks = marks = []
        while type(event := self.next()) is not SequenceEndEvent:
            items.append(self.value(event, depth))
            marks.append(self.mark(event))
        self.close(event)
        return items

    def mark(self, event: Any) -> Mark:
        """For the value that began with `event` and has just been read. It has no key."""
        start, end = event.start_mark, self.end
        via: Via = "alias" if type(event) is AliasEvent else ""
        return start.line, start.column, end.line, end.column, start.line, start.column, start.column, via

    def close(self, event: Any) -> None:
        """A list or mapping ends with its bracket or, if it has none, with its last value."""
        if event.end_mark.index > event.start_mark.index:
            self.end = event.end_mark

    def mapping(self, depth: int) -> Map:
        # The hottest loop of a check, so ordinary scalars are taken in line, not through `value`.
        pairs = Map()
        pairs.marks = marks = {}
        take, flaws, lines = self.next, self.flaws, self.lines
        earlier_flaws = len(flaws)
        merges = []
        repeats = []
        end = self.end
        via: Via
        while type(key_event := take()) is not MappingEndEvent:
            if type(key_event) is ScalarEvent and key_event.anchor is None:
                key = key_event.value
            else:
                key = self.key(key_event, depth)
            event = take()
            if type(event) is ScalarEvent and not (event.anchor or event.tag or event.value in _NULLS):
                data, end, via = event.value, event.end_mark, ""
            else:
                data = self.value(event, depth)
                end, via = self.end, "alias" if type(event) is AliasEvent else ""
            if key in pairs:
                repeats.append((key_event, key, data))
            elif key == "<<" and not getattr(key_event, "style", None):
                merges.append((event, data))
            else:
                pairs[key] = data
                start, key_start = event.start_mark, key_event.start_mark
                marks[key] = (
                    start.line, start.column, end.line, end.column,
                    key_start.line, key_start.column, key_event.end_mark.column, via,
                )  # fmt: skip
                if lines and type(event) is ScalarEvent and not event.style and fold(key) in _PROSE:
                    self.note_cut(key, event, lines)
        self.end = end
        self.close(key_event)
        for event, data in merges:
            self.merge(pairs, event, data)
        if repeats:
            self.note_repeats(pairs, repeats)
        pairs.flaws = tuple(flaws[earlier_flaws:])
        return pairs

    def note_repeats(self, pairs: Map, repeats: list[tuple[Any, str, Any]]) -> None:
        """One finding a mapping: a forgotten dash repeats every key of a card."""
        key_event, key, _ = repeats[0]
        flaw = repeated_key(key, self.at(key_event), Node(self.file, pairs).key_at(key))
        self.flaws.append(flaw._replace(evidence=repr([(key, data) for _, key, data in repeats])))

    def key(self, event: Any, depth: int) -> str:
        key = self.value(event, depth)
        if not isinstance(key, str):
            raise self.error(event, "YAML reads these brackets as a key", QUOTE_IT)
        return str(key)

    def merge(self, pairs: Map, event: Any, data: Any) -> None:
        taken = {fold(key) for key in pairs}
        for source in data if type(data) is Seq else [data]:
            if type(source) is not Map:
                raise self.error(
                    event, "<< can only merge keys and values", "write <<: *name, for an earlier &name"
                )
            for key in source:
                if fold(key) not in taken:
                    pairs[key], pairs.marks[key] = source[key], reached(source.marks[key], "merge")
            taken.update(map(fold, source))

    def alias(self, event: Any, depth: int) -> Any:
        if event.anchor not in self.anchors:
            message = f"YAML reads {quote('*' + event.anchor)} as an alias, but no & above defines it"
            raise self.error(event, message, f"define it first or, if this is text, {QUOTE_IT}")
        data = self.anchors[event.anchor]
        values, characters, height = self.measure(data)
        self.aliased_values += values
        self.aliased_text += characters
        if depth + height > MAX_DEPTH:
            raise too_deep(self.at(event))
        if self.aliased_values > MAX_ALIASED_VALUES or self.aliased_text > MAX_ALIASED_TEXT:
            limit = f"{MAX_ALIASED_VALUES:,} values or {MAX_ALIASED_TEXT:,} characters"
            raise self.error(
                event, f"aliases add more than the limit of {limit}", "use fewer aliases of aliases"
            )
        return data

    def measure(self, data: Any) -> tuple[int, int, int]:
        """The values, characters and levels in `data`, were every alias written out.

        Each value that this visits counts toward the limit on aliases, which so bounds its time.
        """
        if isinstance(data, str):
            return 1, len(data), 0
        values, characters, height = 1, sum(map(len, data)) if type(data) is Map else 0, 0
        for item in data.values() if type(data) is Map else data:
            size = self.measure(item)
            values, characters, height = values + size[0], characters + size[1], max(height, size[2])
        return values, characters, height + 1

    def note_cut(self, key: str, event: Any, lines: list[str]) -> None:
        end = event.end_mark
        rest = lines[end.line][end.column : end.column + 200] if end.line < len(lines) else ""
        if rest.lstrip().startswith("#") and _TIGHT_HASH.match(" " + rest.lstrip(), 1):
            line, column = end.line + 1, end.column + 1
            self.flaws.append(
                Finding(
                    Position(self.file, line, column + rest.index("#"), line, column + len(rest.rstrip())),
                    f"{key} loses its end: YAML reads {quote(rest.strip())} as a comment",
                    "put the whole text in quotes or, if this is a comment, put a space after the #",
                    rule="cut-text",
                    field=key,
                    evidence=rest.strip(),
                    readable=True,
                )
            )

    def error(self, event: Any, message: str, hint: str) -> BadValue:
        return BadValue(message, hint, self.at(event))

    def at(self, event: Any) -> Position:
        start, end = event.start_mark, event.end_mark
        return Position(self.file, start.line + 1, start.column + 1, end.line + 1, end.column + 1)
