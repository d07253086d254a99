"""One module or package a command. Nothing here prints.

`run()` does the work and gives a typed result. `page(result)` shows it to a person, and `data(result)` to a
program.
"""

from collections.abc import Callable

# Told what the user should know about the input, as soon as it is known, since the run may yet fail.
Warn = Callable[[str], None]
