"""The two sides of a `diff`."""

from collections.abc import Sequence

from validator.changes.history import project_at
from validator.model.errors import CardlintError
from validator.project.projects import Loaded, open_scope
from validator.project.scope import GameOptions, find_scope
from validator.system.git import Repository


def two_sides(refs: Sequence[str], path: str | None, settings: GameOptions) -> tuple[Loaded, Loaded]:
    """`settings` apply to the later side alone: they are part of the change."""
    if len(refs) > 2 or not (refs or settings.game or settings.overrides):
        raise CardlintError(
            "diff needs one or two refs, or a setting to try", "as in diff main, or diff --set budget.pip=2"
        )
    scope = find_scope([path] if path else [])
    if not refs:
        before = open_scope(scope, GameOptions())
        return before, open_scope(scope, settings)
    repository = Repository(scope.root)
    if len(refs) == 1:
        base = repository.merge_base(refs[0])
        after = open_scope(scope, settings)
    else:
        base = repository.commit(refs[0])
        after = project_at(repository, repository.commit(refs[1]), scope, settings, None)
    try:
        before = project_at(repository, base, scope, GameOptions(), after.project)
    except CardlintError as error:
        raise CardlintError(
            f"at {refs[0]}: {error.message}", "compare with another ref", error.position
        ) from error
    if all(contents.empty for side in (before, after) for contents in side.project.files.values()):
        raise CardlintError(
            f"neither side has cards in {scope.name(scope.root)}", "give their folder with --path"
        )
    return before, after
