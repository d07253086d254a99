"""JSON, with every field."""

from validator.output.exporters.job import Job
from validator.output.exporters.rows import COLUMNS, table
from validator.output.writers.json import to_json


def export(job: Job) -> bytes:
    columns, records = table(job, (*COLUMNS, "file", "line", "unpriced", "own_type"))
    chosen = job.options.columns is not None
    cards = [{key: record.get(key) for key in columns if chosen or key in record} for record in records]
    return to_json({"cards": cards}).encode()
