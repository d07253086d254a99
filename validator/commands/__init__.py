"""One module or package a command. Nothing here prints.

`run()` does the work and gives a typed result. `page(result)` shows it to a person, and `data(result)` to a
program.
"""
