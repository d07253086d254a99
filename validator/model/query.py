"""A parsed `--where` query."""

from collections.abc import Callable

from validator.model.score import ScoredCard

Query = Callable[[ScoredCard], bool]
