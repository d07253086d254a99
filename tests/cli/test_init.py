from collections import Counter
from pathlib import Path

import pytest

from tests.helpers import write


def test_the_starter_set(cli, starter):
    result = cli("check --strict --format json")
    cards = result.json["cards"]
    assert (result.status, len(cards) >= 60, cli("audit --strict").status) == (0, True, 0)
    assert len(Counter((one["color"], one["type"]) for one in cards)) == 16
    assert {"1 any", "1B + 2 any", "2R + 3 any", "3G + 4 any"} <= {one["cost"] for one in cards}


def test_empty(cli):
    assert cli("init new/game --empty").status == 0
    assert cli("check new/game --strict").out == "Checked 1 card: 0 errors, 0 warnings.\n"


@pytest.mark.parametrize("name", ["game.yaml", "game.yml", "red.yaml"])
def test_init_never_overwrites(cli, name):
    write({f"game/{name}": "mine"})
    assert (cli("init game").status, [path.read_text() for path in Path("game").iterdir()]) == (2, ["mine"])
