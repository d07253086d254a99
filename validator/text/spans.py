"""Finding a part of a value in the lines that the value was written on."""

import re
from collections.abc import Sequence
from itertools import islice


def find_part(lines: Sequence[str], value: str, start: int, part: str) -> tuple[int, int, int, int] | None:
    """The first line and column of the `part` at `start`, and the last, counting from 0.

    It may be folded over lines or have its quotes doubled. If it is written with escapes, it is not found.
    """
    pattern = re.compile(
        r"\s+".join(re.sub("['\"]", r"[\\'\"]{1,2}", re.escape(word)) for word in part.split()[:40])
    )
    source = "\n".join(lines)
    earlier = sum(found.start() < start for found in pattern.finditer(value))
    if not part.strip() or not (found := next(islice(pattern.finditer(source), earlier, None), None)):
        return None
    before, through = source[: found.start()].split("\n"), source[: found.end()].split("\n")
    return len(before) - 1, len(before[-1]), len(through) - 1, len(through[-1])
