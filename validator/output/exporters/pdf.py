"""Sheets to print and cut: nine poker-size cards a page."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

from validator.output.exporters.job import Job
from validator.output.exporters.press import Press


def export(job: Job) -> bytes:
    press = Press(job)
    paper = "us-letter" if job.options.paper == "letter" else "a4"
    data = {
        "title": job.title,
        "paper": paper,
        "backs": bool(job.options.backs),
        "cards": [press.faces[index] for index in press.order],
    }
    # Typst draws the whole document in one call, so what can be shown is that it is still at work.
    with ThreadPoolExecutor(1) as worker:
        drawing = worker.submit(press.draw, "pages", data, format="pdf", pdf_tags=False)
        for seconds in count():
            job.progress(f"Drawing {len(press.order):,} cards: {seconds} s")
            if wait([drawing], timeout=1).done:
                break
    document: bytes = drawing.result()
    return document
