"""A Markdown table."""

from validator.exporters.job import Job
from validator.exporters.rows import flat, table
from validator.model.page import Table
from validator.text.wording import cell
from validator.writers.markdown import markdown_table

_COLUMNS = ("name", "type", "color", "cost", "atk", "def", "keywords", "rules_text", "rarity", "delta")


def export(job: Job) -> bytes:
    columns, records = table(job, _COLUMNS, own_fields=False)
    headers = [
        ">" * any(isinstance(record.get(key), int | float) for record in records) + key for key in columns
    ]
    rows = [[cell(flat(key, record.get(key))) for key in columns] for record in records]
    return (markdown_table(Table(headers, rows)) + "\n").encode()
