"""YAML's errors, in terms of what the designer typed."""

import re

import yaml

from validator.model.errors import BadValue
from validator.model.limits import MAX_DEPTH
from validator.model.position import Position
from validator.system.decoding import position_after
from validator.text.wording import clip, split_lines

QUOTE_IT = "put the whole value in quotes"
_SPACES = "\xa0\u2007\u202f\u3000"
# Patterns for files that are already broken stay strings, so that a clean run does not compile them.
_ODD_INDENT = rf"(?m)^[ -]*+([{_SPACES}])[ {_SPACES}]*+(?:-\s|[\w-]++:\s)"
_CONTROL = "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]"
_PAIR = r"[ -]*+([\w-]++): ++(\S.*)"


def refuse_odd_indentation(text: str, file: str) -> None:
    """YAML would take a no-break space for part of a key, and might not even fail."""
    if (
        not text.isascii()
        and any(space in text for space in _SPACES)
        and (found := re.search(_ODD_INDENT, text))
    ):
        raise _no_break_space(position_after(text[: found.start(1)], file))


def explain_yaml_error(error: Exception, text: str, file: str) -> BadValue:
    if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
        return _control_character(text, file)
    lines = split_lines(text)
    problem = error.problem or ""
    here = Position(file, error.problem_mark.line + 1, error.problem_mark.column + 1)
    opened = here
    if error.context_mark and re.search("quoted|flow|simple key", error.context or ""):
        opened = Position(file, error.context_mark.line + 1, error.context_mark.column + 1)
    if found := re.search(r"(?m)^(<{7} |={7}\r?$|>{7} )", text):
        hint = "finish the merge: keep one version and delete the <<<<<<<, ======= and >>>>>>> lines"
        return BadValue("the file has a git conflict marker", hint, position_after(text[: found.start()], file))
    if found := re.search("(?m)^```", text):
        place = position_after(text[: found.start()], file)
        return BadValue("the file has a Markdown code fence", "delete the lines that start with ```", place)
    if found := re.search(rf"(?m)^[ -]*+(?:[\w-]++:)?[{_SPACES}]", text):
        return _no_break_space(position_after(text[: found.end() - 1], file))
    if "depth" in problem:  # the parser looks ahead, and may meet its own limit before the reader meets ours
        return too_deep(here)
    if "escape" in problem or "hexdecimal" in problem:
        return BadValue(
            "a backslash in double quotes starts an escape", "use single quotes, or write \\\\", here
        )
    for line in dict.fromkeys((opened.line, here.line)):
        if line <= len(lines) and (known := _known_slip(lines[line - 1][:2000], Position(file, line))):
            return known
    if "quoted" in (error.context or ""):
        return BadValue("this quote is never closed", "add the closing quote", opened)
    if "flow" in (error.context or ""):
        hint = "close it, put commas between its items, and quote any text that has : [ ] { or }"
        return BadValue(f"the bracket here is not closed properly by line {here.line}", hint, opened)
    if "simple key" in (error.context or ""):
        return BadValue(
            "this line is not a key and a value", "write key: value, with a space after the colon", opened
        )
    hint = "line this up with the keys above it, and check that each has a colon and a space after it"
    return BadValue(
        f"this is not valid YAML: {clip(problem)}", hint, here._replace(line=min(here.line, len(lines)))
    )


def too_deep(position: Position) -> BadValue:
    return BadValue(f"this is nested deeper than the limit of {MAX_DEPTH} levels", "flatten it", position)


def _known_slip(line: str, position: Position) -> BadValue | None:
    if found := re.match(r"[ -]*\t", line):
        hint = "replace the tabs with spaces"
        return BadValue("this line is indented with a tab", hint, position._replace(column=found.end()))
    if not (found := re.match(_PAIR, line)):
        return None
    key, value = found[1], found[2].strip()
    if value[0] in "{[" and key.lower() not in ("cost", "text", "name", "flavor", "notes"):
        return None
    if value[0] in "{[*&!%@`" or re.match(r"[|>]\s*[^\s\d#+-]|[-?] |-$", value):
        cause = f'starts with "{value[0]}"'
    elif value[0] not in "\"'" and re.search(r":( |$)", value.partition(" #")[0]):
        cause = "has a colon in it"
    elif re.match(r"""("[^"\\]*"|'[^']*')\s*[^\s#',}\]]""", value):
        cause = "goes on after its closing quote"
    else:
        return None
    quoted = "'" + value.replace("'", "''") + "'" if '"' in value or "\\" in value else f'"{value}"'
    return BadValue(
        f"YAML cannot read the value of {clip(key)}, because it {cause}",
        f"{QUOTE_IT}: {clip(key)}: {clip(quoted)}",
        position._replace(column=found.start(2) + 1),
    )


def _control_character(text: str, file: str) -> BadValue:
    found = re.search(_CONTROL, text)
    if found is None:
        return BadValue("the file has a character that YAML cannot read", "save it as UTF-8", Position(file))
    position = position_after(text[: found.start()], file)
    if found[0] == "\0":
        return BadValue(
            "the file has zero bytes, as UTF-16 or a binary file does", "save it as UTF-8", position
        )
    return BadValue(
        f"there is an invisible control character here (U+{ord(found[0]):04X})", "delete it", position
    )


def _no_break_space(position: Position) -> BadValue:
    return BadValue(
        "there is a no-break space here, as in pasted text", "replace it with an ordinary space", position
    )
