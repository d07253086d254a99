"""A `Page` as text or Markdown."""

from collections.abc import Sequence

from validator.model.page import Block, Drawing, Heading, Page, Table
from validator.output.writers.markdown import markdown_table, markdown_text
from validator.text.wording import clip, printable


def render_page(page: Page, name: str) -> str:
    return markdown_blocks(page) if name == "markdown" else "\n\n".join(map(_text, page)) + "\n"


def markdown_blocks(blocks: Sequence[Block]) -> str:
    return "\n\n".join(map(_markdown, blocks)) + "\n"


def _text(block: Block) -> str:
    match block:
        case Heading(text):
            return f"{printable(text)}\n{'=' * min(len(text), 80)}"
        case Table():
            from tabulate import tabulate  # slow to import

            rows = [[printable(clip(text, 200)) for text in row] for row in block.rows]
            sides = ["right" if right else "left" for right in block.right] if rows else None
            return tabulate(rows, list(map(printable, block.titles)), disable_numparse=True, colalign=sides)
        case Drawing(lines):
            return "\n".join(map(printable, lines))
    return printable(block)


def _markdown(block: Block) -> str:
    match block:
        case Heading(text):
            return f"### {markdown_text(text)}"
        case Table():
            return markdown_table(block)
        case Drawing(lines):
            return "\n".join(f"    {printable(line)}" for line in lines)
    return markdown_text(block)
