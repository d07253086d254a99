import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

from tests.helpers import COMMAND, write
from tests.play.pools import entry
from tests.play.solitaire.exhaustive_spells import best_score

GAME = "format: 3\ndeck: {max_copies: 40}"
TEXTS = {"e": "Gain {} energy.", "d": "Draw {} cards."}
# Best expected scores in 4 turns, by exhaustive search. 12x1e3 is 12 spells that cost 1 and gain 3 energy.
BEST = [("28x4 12x1e3", 42.61), ("30x2 10x1d3", 68.9), ("16x2 16x6 8x1e4", 52.36)]
BEST += [("28x6 12x1d3", 75.56), ("26x7 14x2e5", 52.25), ("20x6 20x1e3", 49.18), ("32x1 8x1d2", 42.0)]


def write_deck(words, game=GAME):
    cards, copies = [], {}
    for place, (many, cost, kind, amount) in enumerate(re.findall(r"(\d+)x(\d+)([ed]?)(\d*)", words)):
        spell = entry(f"c{place}", f"spell | {cost} any | {TEXTS.get(kind, '').format(amount)}")
        body = entry(f"c{place}", f"creature | {cost} any | ") | {"atk": int(cost), "def": int(cost) + 1}
        cards.append(spell if kind else body)
        copies[f"c{place}"] = int(many)
    write({"game.yaml": game, "cards.yaml": cards, "deck.yaml": {"decklist": copies}})
    return cards


def result(cli, options):
    return cli(f"simulate deck.yaml --turns 4 --format json {options}").json


@pytest.mark.parametrize(("deck", "best"), BEST)
def test_near_the_best_score(cli, deck, best):
    write_deck(deck)
    (played,) = result(cli, "--games 200")["decks"]
    assert 0.92 * best <= played["score"] <= best + 2 * played["margin"]


def test_the_exhaustive_search_agrees_with_a_known_score():
    assert best_score([(28, 4, "", 0), (12, 1, "e", 3)], 4) == pytest.approx(42.61, abs=0.01)


def test_a_card_with_unread_text_is_played_for_what_was_read(cli):
    body, spell = write_deck("30x2 10x1d3")
    whole = result(cli, "--games 10")
    write({"cards.yaml": [body, spell | {"text": "Draw 3 cards.\nSing a song."}]})
    partial = result(cli, "--games 10")
    assert (partial["unread"], partial["decks"][0]["score"]) == (["c1"], whole["decks"][0]["score"])


@pytest.mark.skipif(
    not Path("/proc/self/task").is_dir() or os.cpu_count() < 2, reason="needs Linux and two cores"
)
def test_workers_end_when_their_parent_is_killed():
    def is_running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
        except OSError:
            return False

    def soon(look):
        for _ in range(600):
            if found := look():
                return found
            time.sleep(0.05)
        pytest.fail("it never happened")

    def children():
        lists = Path(f"/proc/{parent.pid}/task").glob("*/children")
        pids = [pid for one in lists for pid in one.read_text().split()]
        return pids if len(pids) > 1 else []

    write_deck("30x2 10x1d3")
    with subprocess.Popen([*COMMAND, "simulate", "deck.yaml", "--games", "1000000"]) as parent:
        workers = soon(children)
        parent.send_signal(signal.SIGKILL)
    assert soon(lambda: not any(map(is_running, workers)))
