"""The layout of `--help`."""

from typing import Any

from typer.core import TyperArgument, TyperCommand, TyperGroup

# What a designer wants to do, and the commands for it.
GROUPS = {
    "Start": ("init", "import"),
    "Check and mend cards": ("check", "review", "explain", "phrases", "fix"),
    "See the whole set": ("list", "audit", "diff"),
    "Try cards and decks": ("try", "odds", "simulate", "play", "combos"),
    "Print and share": ("export",),
    "Tune the game": ("calibrate", "schema"),
}


class Cardlint(TyperGroup):
    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, self.commands))
        for title, names in GROUPS.items():
            rows = [
                (name.ljust(width), self.commands[name].get_short_help_str(formatter.width))
                for name in names
                if name in self.commands
            ]
            with formatter.section(title):
                formatter.write_dl(rows)


class Command(TyperCommand):
    """Shows each argument as its metavar alone. typer adds more brackets, and the type in Python."""

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(name for name, _ in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        options = [
            param.get_help_record(ctx) for param in self.get_params(ctx) if not isinstance(param, TyperArgument)
        ]
        for title, rows in (("Arguments", self._arguments()), ("Options", list(filter(None, options)))):
            if rows:
                with formatter.section(title):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[tuple[str, str]]:
        return [
            (param.metavar or "", param.help or "") for param in self.params if isinstance(param, TyperArgument)
        ]
