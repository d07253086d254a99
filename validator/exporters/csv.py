"""CSV that Excel opens as UTF-8, and whose text it never runs as a formula."""

import csv
import io
import re

from validator.exporters.job import Job
from validator.exporters.rows import COLUMNS, flat, table
from validator.text.wording import listing, quote
from validator.writers.formulas import needs_guard

_CONVERTED = re.compile(r"0[0-9]+|[0-9.]+[eE][0-9]+|[0-9]{1,4}([-/:][0-9]{1,2}){1,2}")


def export(job: Job) -> bytes:
    columns, records = table(job, COLUMNS)
    stream = io.StringIO(newline="")
    writer = csv.writer(stream)
    writer.writerow(columns)
    for record in records:
        cells = [flat(column, record.get(column)) for column in columns]
        writer.writerow([f"'{cell}" if type(cell) is str and needs_guard(cell) else cell for cell in cells])
    if names := [quote(record["name"]) for record in records if _CONVERTED.fullmatch(record["name"])]:
        job.warnings.append(
            f"Excel shows {listing(names, most=3)} in a CSV as a number or a date; xlsx keeps text"
        )
    return stream.getvalue().encode("utf-8-sig")
