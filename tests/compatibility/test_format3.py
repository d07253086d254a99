"""format3/ and the format3-*.json files are frozen: never edit them to make this pass."""

import json

from tests.compatibility.test_format1 import HERE, still_there
from tests.helpers import card, check, game_of


def frozen(name):
    return json.loads((HERE / f"format3-{name}.json").read_text("utf-8"))


def test_the_defaults_of_format_3_never_move():
    """A release may add to the vocabulary."""
    assert still_there(frozen("defaults"), game_of("format: 3").settings) == frozen("defaults")


def test_the_price_and_the_doubt_of_a_text_never_move():
    prices = frozen("prices")
    cards = [card(f"c{n}", cost="1R + 3 any", atk=3, d=3, text=text) for n, text in enumerate(prices)]
    scored = check(cards, "format: 3").to_dict()["cards"]
    assert dict(zip(prices, ([one["spent"], one["doubt"]] for one in scored), strict=True)) == prices
    assert [one["unpriced"] for one in scored if one["unpriced"]] == []
