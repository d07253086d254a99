"""Sheets to print and cut: nine poker-size cards a page."""

from validator.exporters.job import Job
from validator.exporters.press import Press


def export(job: Job) -> bytes:
    press = Press(job)
    paper = "us-letter" if job.options.paper == "letter" else "a4"
    data = {"title": job.title, "paper": paper, "cards": [press.faces[index] for index in press.order]}
    job.progress("Drawing card", 0, len(press.order))
    document: bytes = press.draw("pages", data, format="pdf")
    job.progress("Drawing card", len(press.order), len(press.order))
    return document
