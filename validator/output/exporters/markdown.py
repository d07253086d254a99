"""A Markdown table."""

from validator.model.page import Table
from validator.output.exporters.job import Job
from validator.output.exporters.rows import flat, table
from validator.output.writers.markdown import markdown_table
from validator.text.wording import cell

_COLUMNS = ("name", "type", "color", "cost", "atk", "def", "keywords", "rules_text", "rarity", "delta")


def export(job: Job) -> bytes:
    columns, records = table(job, _COLUMNS, own_fields=False)
    numbers = {key for record in records for key in columns if isinstance(record.get(key), int | float)}
    headers = [f">{key}" if key in numbers else key for key in columns]
    rows = [[cell(flat(key, record.get(key))) for key in columns] for record in records]
    return (markdown_table(Table(headers, rows)) + "\n").encode()
