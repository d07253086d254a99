"""The command line: the only code that prints, exits or imports typer. One module a command."""
