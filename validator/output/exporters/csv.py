"""CSV that Excel opens as UTF-8, and whose text it never runs as a formula."""

import csv
import io
import re

from validator.output.exporters.job import Job
from validator.output.exporters.rows import COLUMNS, flat, table
from validator.output.writers.formulas import guarded
from validator.text.wording import listing, quote

# What a spreadsheet would change: 007, 1.10, 1,000, 1e3, 5%, 3/4, Mar 1, true, or many digits.
_CONVERTED = re.compile(
    r"""0[0-9]+ | [0-9]*\.[0-9]*0 | \.[0-9]+ | [0-9]+\. | 0[0-9]+\.[0-9]+
      | [0-9]+(,[0-9]+)+(\.[0-9]+)? | [0-9]{12,}
      | [0-9.]+e[+-]?[0-9]+ | [0-9.]+% | \([0-9]+\) | [0-9]{1,4}([-/:][0-9]{1,4}){1,2} | true | false
      | (jan|feb|mar(ch)?|apr(il)?|may|june?|july?|aug|sept?|oct|nov|dec)[ -]?[0-9]{1,4}""",
    re.VERBOSE | re.IGNORECASE,
)


def export(job: Job) -> bytes:
    columns, records = table(job, COLUMNS)
    stream = io.StringIO(newline="")
    writer = csv.writer(stream)
    writer.writerow(columns)
    changed: dict[str, None] = {}
    for record in records:
        cells = [flat(column, record.get(column)) for column in columns]
        for cell in cells:
            if type(cell) is str and len(cell) < 40 and _CONVERTED.fullmatch(cell):
                changed[quote(cell)] = None
        writer.writerow([guarded(cell) if type(cell) is str else cell for cell in cells])
    if names := list(changed):
        job.warnings.append(
            f"Excel shows {listing(names, most=8)} in a CSV as a number or a date; xlsx keeps text"
        )
    return stream.getvalue().encode("utf-8-sig")
