import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.helpers import ROOT, card, write


def test_each_starter_file_fits_the_schema_that_it_names(starter):
    files = list(Path().rglob("*.yaml"))
    assert len(files) > 10
    for file in files:
        named = re.match(r"# yaml-language-server: \$schema=(.+)", file.read_text())[1]
        schema = yaml.safe_load((file.parent / named).read_text())
        Draft7Validator.check_schema(schema)
        Draft7Validator(schema).validate(yaml.safe_load(file.read_text()))


@pytest.mark.parametrize(
    ("content", "valid"),
    [
        (yaml.safe_load((ROOT / "tests/rules/verdicts.yaml").read_text()), True),
        ([card(keywords=["First (Strike)"], type="Unit")], True),
        (card(color="purple"), False),
        ([card(keywords=["flying"])], False),
        ({"cards": [card(d=None)]}, False),
        (card(allow={"typo": "x"}), False),
    ],
)
def test_the_cards_schema_knows_this_game(cli, content, valid):
    write({"game.yaml": "keywords: {first (strike): {points: 1}}"})
    assert Draft7Validator(cli("schema").json).is_valid(content) == valid


def test_write_refreshes_the_projects_schemas(cli, starter):
    write({"game.yaml": "keywords: {shiny: {points: 1}}"})
    assert cli("schema --write").status == 0
    assert '"shiny"' in Path(".cardlint/cards.schema.json").read_text()
