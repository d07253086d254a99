"""The live prompt of `try`."""

import gc
from collections.abc import Callable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.lexers import Lexer
from prompt_toolkit.output import ColorDepth
from prompt_toolkit.styles import Style

from validator.cli import terminal
from validator.commands.try_.bench import Idea
from validator.commands.try_.typed import Typing
from validator.model.errors import CardlintError
from validator.text.wording import printable

_STYLE = {
    "bottom-toolbar": "noreverse",
    "unread": "underline ansired",
    "ok": "bold ansigreen",
    "warning": "bold ansiyellow",
    "error": "bold ansired",
}


class _Underliner(Lexer):
    def __init__(self, typing: Typing) -> None:
        self.typing = typing

    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        unread = self.typing.glance(document.text).unread

        def styled(number: int) -> StyleAndTextTuples:
            letters = enumerate(document.lines[number], document.translate_row_col_to_index(number, 0))
            return [
                ("class:unread" if any(start <= place < end for start, end in unread) else "", letter)
                for place, letter in letters
            ]

        return styled


class _Phrases(Completer):
    def __init__(self, typing: Typing) -> None:
        self.typing = typing

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        for typed, phrase in self.typing.completions(document.text_before_cursor):
            yield Completion(phrase, -typed)


def run(typing: Typing, judge: Callable[[Idea], object]) -> None:
    typing.warm_up()
    gc.freeze()  # or a key would now and then wait for a sweep of the whole project

    def status() -> StyleAndTextTuples:
        mood, (first, *rest), _ = typing.glance(session.default_buffer.text)
        return [(f"class:{mood}", printable(first)), *(("", f"\n{printable(line)}") for line in rest)]

    session: PromptSession[str] = PromptSession(
        "card> ",
        lexer=_Underliner(typing),
        completer=_Phrases(typing),
        bottom_toolbar=status,
        style=Style.from_dict(_STYLE),
        color_depth=None if terminal.use_color() else ColorDepth.MONOCHROME,
        reserve_space_for_menu=4,
    )
    terminal.tell("Enter judges the card in full. Tab completes, Up recalls, and Ctrl+D leaves.")
    while True:
        try:
            if (line := session.prompt()).strip():
                judge(typing.idea(line))
        except CardlintError as error:
            terminal.complain(error)
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                raise
        except EOFError:
            return
