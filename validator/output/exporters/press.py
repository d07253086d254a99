"""Drawing cards with Typst. Card text reaches the template as JSON data, so it is never run as markup."""

import datetime
import json
import re
import zlib
from collections.abc import Sequence
from typing import Any, NamedTuple

import typst

from validator.model.errors import CardlintError
from validator.model.limits import MAX_PRINTED
from validator.output.exporters.faces import art_file, face
from validator.output.exporters.job import Job
from validator.output.writers.records import Record
from validator.system.decoding import decode
from validator.system.reading import read_bytes
from validator.system.resources import bundled
from validator.text.wording import clip, listing, quote

TEMPLATE = "card.typ"
_DATA = "json(bytes(sys.inputs.job))"
# The fonts inside Typst have all of these, so most sets need no search of the system's fonts.
_COVERED = re.compile("[\t\n\r -~\xa0-\u017f–—‘’“”•…]")
POKER = (63.0, 88.0)  # in mm, as all sizes here
_SMALLEST, _LARGEST = 20, 300
_MEASURED = 9  # cards


class Layout(NamedTuple):
    columns: int = 1
    rows: int = 1
    paper: tuple[float, float] | None = None  # with none, a page is as large as its cards
    marks: bool = False  # to cut along
    backs: bool = False
    trims: bool = False  # a page is one card, and its bleed lies outside the PDF's TrimBox


class Press:
    def __init__(self, job: Job) -> None:
        self.job = job
        self.order = [index for index, entry in enumerate(job.entries) for _ in range(entry.copies)]
        if not self.order:
            raise CardlintError(
                "no cards are chosen, so there is nothing to draw", "loosen --where or --playable-in"
            )
        if len(self.order) > MAX_PRINTED:
            raise CardlintError(
                f"{len(self.order):,} cards is over the limit of {MAX_PRINTED:,} to draw",
                "narrow it with --where",
            )
        own = job.options.template or (str(job.root / TEMPLATE) if (job.root / TEMPLATE).exists() else None)
        self.template_name = own or str(bundled(TEMPLATE))
        self.template = decode(read_bytes(self.template_name, self.template_name), self.template_name)
        if re.search(r'"@\w+/', self.template):
            raise CardlintError(
                f"{own} imports a Typst package, and cardlint never uses the network",
                "copy it into the project",
            )
        self.faces = [self._face(index) for index in range(len(job.entries))]
        rare = sorted(set(_COVERED.sub("", json.dumps([job.title, self.faces], ensure_ascii=False))))
        folder = job.root / "fonts"
        self.fonts = typst.Fonts(bool(rare or own), True, [str(folder)] if folder.is_dir() else [])
        self.layouts = bundled("layouts.typ").read_text("utf-8")
        self.size = self._measured() if own else POKER
        self._warn_of_missing_glyphs(rare)

    def _measured(self) -> tuple[float, float]:
        """A template whose cards have no one size is given the usual one to fill."""
        faces = self.faces[:_MEASURED]
        compiler = self._compiler(f"{self.template}\n{self.layouts}\n#sizes({_DATA})", {"cards": faces})
        try:
            found = json.loads(compiler.query("<sizes>", field="value", one=True))
        except (typst.TypstError, RuntimeError):  # drawing it says why
            return POKER
        sizes = {(round(width or 0, 2), round(height or 0, 2)) for width, height in found}
        size = sizes.pop()
        return size if not sizes and _SMALLEST <= min(size) <= max(size) <= _LARGEST else POKER

    def draw(self, faces: Sequence[Record | None], layout: Layout, **options: Any) -> Any:
        """A face of None is the back. `options` are Typst's."""
        data = layout._asdict() | {
            "cards": faces,
            "title": self.job.title,
            "width": self.size[0],
            "height": self.size[1],
            "bleed": self.job.options.bleed or 0,
            "has_bleed": bool(re.search(r"#let\s+bleed\(", self.template)),
        }
        compiler = self._compiler(f"{self.template}\n{self.layouts}\n#pages({_DATA})", data)
        try:
            drawn, warnings = compiler.compile_with_warnings(**options)
        except typst.TypstError as error:
            raise self._explained(error, list(filter(None, faces))) from error
        marks = re.findall(r"overflow-([0-9]+)", " ".join(warning.message for warning in warnings))
        for index in sorted(set(map(int, marks))):
            card = self.job.entries[index].scored.card
            self.job.warnings.append(
                f"{card.origin.at()}: the text of {card.label} does not fit, even at its smallest"
            )
        return drawn

    def _compiler(self, source: str, data: object) -> typst.Compiler:
        inputs = {"job": json.dumps(data)}
        return typst.Compiler(source.encode(), self.job.root.resolve(), self.fonts, sys_inputs=inputs)

    def _face(self, index: int) -> Record:
        job, card = self.job, self.job.entries[index].scored.card
        printed = face(card, job.game)
        # The code changes whenever the face does, so that a stale printout can be told from a fresh one.
        code = f"{zlib.crc32(json.dumps(printed).encode()) % 0x10000:04x}"
        picture = art_file(card, job.root)
        if card.art and picture is None:
            job.warnings.append(
                f"{card.origin.at('art')}: the art of {card.label}, {quote(card.art)}, is missing"
            )
        art = picture and "/" + picture.relative_to(job.root.resolve()).as_posix()
        return printed | {
            "index": index,
            "art": art,
            "stamp": f"{job.options.stamp or datetime.date.today()} {code}",
        }

    def _warn_of_missing_glyphs(self, characters: list[str]) -> None:
        missing = set(self._missing(characters))
        for printed, (scored, _) in zip(self.faces, self.job.entries, strict=True) if missing else ():
            if lacking := sorted(missing.intersection(json.dumps(printed, ensure_ascii=False))):
                shown = listing([f"{character} (U+{ord(character):04X})" for character in lacking], most=4)
                self.job.warnings.append(
                    f"{scored.card.origin.at()}: no font has a glyph for {shown} in {scored.card.label};"
                    " put a font that does in the project's fonts folder"
                )

    def _missing(self, characters: list[str]) -> list[str]:
        """Typst draws a missing glyph as a box, but refuses to in an archival PDF. So ask it for one."""
        if not characters:
            return []
        try:
            probe = self._compiler(f"#for c in {_DATA} [#c ]", characters)
            probe.compile(format="pdf", pdf_standards=["a-2b"], timestamp=0)
        except typst.TypstError:
            half = len(characters) // 2
            return self._missing(characters[:half]) + self._missing(characters[half:]) if half else characters
        return []

    def _explained(self, error: typst.TypstError, faces: list[Record]) -> CardlintError:
        for printed in faces if "image" in error.diagnostic else ():
            try:
                if printed["art"]:
                    self._compiler(f"#image({_DATA})", printed["art"]).compile(format="pdf")
            except typst.TypstError:
                card = self.job.entries[printed["index"]].scored.card
                message = f"the art of {card.label} cannot be read: {clip(error.message, 200)}"
                return CardlintError(message, "save it as PNG, JPEG or SVG", card.origin.at("art"))
        message = f"the card template {self.template_name} fails: {clip(error.message, 200)}"
        return CardlintError(
            message, "it must define card(c) and back(title)", lines=tuple(error.diagnostic.splitlines()[1:8])
        )
