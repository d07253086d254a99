"""Keeping GitHub Actions from taking a line of its log for a command."""

import re


def inert(text: str) -> str:
    """A command is a line that starts with `::`, or has `##[` anywhere."""
    if "::" in text:
        text = re.sub(r"(?m)^([^\S\n]*):(?=:)", r"\1: ", text)
    return text.replace("##[", "## [")
