"""Replaying the scenario in one file, with the cards of its project."""

from validator.model.errors import CardlintError
from validator.model.scenario import Replay
from validator.model.words import count
from validator.pipeline.projects import contents_of, open_around
from validator.pipeline.scope import Settings, existing
from validator.replay import replay


def replay_file(file: str, path: str | None, settings: Settings) -> Replay:
    project = open_around(path, existing(file), settings)
    scenarios = contents_of(project, file).scenarios
    if len(scenarios) != 1:
        raise CardlintError(
            f"{file} holds {count(len(scenarios), 'scenario')}", "give a file with one scenario"
        )
    return replay(scenarios[0], project)
