"""Sheets to print and cut, with as many cards as fit; or a card a page, for a print service."""

from concurrent.futures import ThreadPoolExecutor, wait
from itertools import count

from validator.model.errors import CardlintError
from validator.output.exporters.job import Job
from validator.output.exporters.press import Layout, Press
from validator.system.progress import progress

_PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4)}
_MARGIN = 5  # in mm, for the cut marks, and since printers do not reach the edge


def export(job: Job) -> bytes:
    press = Press(job)
    layout = _layout(press.size, job)._replace(backs=bool(job.options.backs))
    faces = [press.faces[index] for index in press.order]
    # Typst draws the whole document in one call, so what can be shown is that it is still at work.
    with ThreadPoolExecutor(1) as worker:
        drawing = worker.submit(press.draw, faces, layout, format="pdf", pdf_tags=False)
        for seconds in count():
            progress.show(f"Drawing {len(press.order):,} cards: {seconds} s")
            if wait([drawing], timeout=1).done:
                break
    document: bytes = drawing.result()
    return document


def _layout(size: tuple[float, float], job: Job) -> Layout:
    name = job.options.paper or "a4"
    if name not in _PAPERS:
        return Layout(trims=True)
    width, height = (side + 2 * (job.options.bleed or 0) for side in size)
    paper = _PAPERS[name]
    columns, rows = int((paper[0] - 2 * _MARGIN) / width), int((paper[1] - 2 * _MARGIN) / height)
    if not (columns and rows):
        raise CardlintError(f"a card of {width:g} × {height:g} mm does not fit on {name}", "use --paper card")
    return Layout(columns, rows, paper, marks=True)
