"""Files that look meant to be read, and are not."""

from validator.model.errors import BadValue
from validator.model.finding import Finding
from validator.model.game import FORMAT
from validator.model.position import Position
from validator.model.project import Contents
from validator.project.trees import Tree
from validator.text.wording import split_lines

_EXCLUDE = "or list it under exclude in game.yaml"


def stray(path: str, name: str, tree: Tree) -> Finding:
    """For a file of the project that is not YAML."""
    if tree.is_absent(path):
        message = "this link or submodule leads to nothing, so any cards behind it are not checked"
        hint = f"mend the link or run git submodule update --init, {_EXCLUDE}"
        return Finding(Position(name), message, hint, rule="unchecked")
    try:
        evidence = tree.read(path, name).decode("latin-1").replace("\r\n", "\n")
    except BadValue:
        evidence = ""
    message = "this file is not checked, since its name does not end in .yaml or .yml"
    return Finding(Position(name), message, f"rename it, {_EXCLUDE}", rule="unchecked", evidence=evidence)


def unused_game_file(name: str, contents: Contents, in_use: str) -> Finding:
    message = f"this game file is not used: the cards here are judged by {in_use or 'the defaults'}"
    hint = (
        "move its settings there and delete it; if its folder is a project of its own, list that under exclude"
    )
    return Finding(Position(name), message, hint, rule="unchecked", evidence=" ".join(contents.text.split()))


def says_nothing(text: str) -> bool:
    """Whether a YAML file has only blank lines, comments and document marks."""
    return all(line.partition("#")[0].strip() in ("", "---", "...") for line in split_lines(text))


def empty_game_file(name: str) -> Finding:
    hint = f"restore its settings or, if the defaults are what you want, write format: {FORMAT} in it"
    return Finding(
        Position(name),
        "the game file has no settings, so the cards are judged by the defaults",
        hint,
        rule="unchecked",
    )
