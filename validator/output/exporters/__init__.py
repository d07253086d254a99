"""Export formats. Each is a module with `export(job)`, which gives a file's bytes or a folder's files."""

from importlib import import_module
from typing import NamedTuple

from validator.model.errors import CardlintError
from validator.output.exporters.job import Job, Options
from validator.system.resources import require
from validator.text.wording import listing, quote


class Format(NamedTuple):
    options: tuple[str, ...] = ()
    example_output: str | None = None  # given for formats that cannot go to stdout
    extra: tuple[str, ...] = ()  # its name, then its modules

    @property
    def draws_cards(self) -> bool:
        return "template" in self.options

    @property
    def is_table(self) -> bool:
        return "columns" in self.options

    def check(self, name: str, options: Options) -> None:
        for option, value in options._asdict().items():
            if value is not None and option not in (*self.options, "output"):
                takers = listing(other for other, known in FORMATS.items() if option in known.options)
                raise CardlintError(f"--{option.replace('_', '-')} is for {takers}, not {name}", "leave it out")
        if options.base_url and not options.base_url.lower().startswith(("http://", "https://", "file://")):
            message = f"--base-url {quote(options.base_url)} is not a web address"
            raise CardlintError(message, "give one such as https://example.com/cards")
        ending = options.output.suffix.lower()[1:] if options.output else name
        if ending in FORMATS and ending not in (name, "txt", "png"):
            raise CardlintError(
                f"{options.output} would hold {name}, not {ending}", "change --format, or the name"
            )
        if self.example_output and options.output is None:
            raise CardlintError(f"{name} cannot be written to the terminal", f"add -o {self.example_output}")
        if self.extra:
            require(self.extra[0], f"--format {name}", *self.extra[1:])


_OF_A_TABLE = ("columns", "private")
FORMATS = {
    "csv": Format(_OF_A_TABLE),
    "json": Format(_OF_A_TABLE),
    "markdown": Format(_OF_A_TABLE),
    "txt": Format(),
    "xlsx": Format(_OF_A_TABLE, "cards.xlsx", ("xlsx", "openpyxl")),
    "pdf": Format(("paper", "backs", "bleed", "template", "stamp"), "cards.pdf", ("pdf", "typst")),
    "png": Format(("backs", "bleed", "template", "stamp", "by_name", "suffix"), "FOLDER", ("pdf", "typst")),
    "cockatrice": Format(("suffix", "base_url")),
    "tts": Format(("template", "stamp", "base_url"), "FOLDER", ("pdf", "typst")),
}


def export(name: str, job: Job) -> bytes | dict[str, bytes]:
    result: bytes | dict[str, bytes] = import_module(f"{__name__}.{name}").export(job)
    return result
