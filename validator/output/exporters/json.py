"""JSON, with every field."""

from validator.output.exporters.job import Job
from validator.output.exporters.rows import COLUMNS, table
from validator.output.writers.json import to_json
from validator.output.writers.meaning import meaning_record


def export(job: Job) -> bytes:
    columns, records = table(job, (*COLUMNS, "file", "line", "unpriced", "own_type"))
    chosen = job.options.columns is not None
    cards = [{key: record.get(key) for key in columns if chosen or key in record} for record in records]
    if not chosen:
        meanings: dict[object, object] = {}  # cards share them
        for record, ((card, _), _) in zip(cards, job.entries, strict=True):
            if card.reading not in meanings:
                meanings[card.reading] = meaning_record(card)
            record["meaning"] = meanings[card.reading]
    return to_json({"cards": cards}).encode()
