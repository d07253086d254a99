"""Changes that must not pass `check --strict --base`, and their honest neighbors that must."""

import hashlib
import io
import unicodedata
from pathlib import Path

import pytest
from openpyxl import Workbook

from tests.helpers import card, write

GAME = "format: 3\nkeywords: {flying: {points: 1}}\n"
HEAD = "Name,Type,Cost,ATK,DEF,Text\n"
UNREAD = card("Win", type="spell", cost="1R", text="Deal 2 damage. Your opponent weeps.")
WIPE = "When this enters, destroy all enemy Creatures."


def gate(cli):
    result = cli("check --strict --base main --format json")
    return result.status, sorted({finding["rule"] for finding in result.json["findings"]})


def workbook(*atks):
    book, stream = Workbook(), io.BytesIO()
    book.active.append(["Name", "Cost", "ATK", "DEF"])
    for number, atk in enumerate(atks):
        book.active.append([f"c{number}", "1R", atk, 1])
    book.save(stream)
    return stream.getvalue()


def pointer(data):
    digest = hashlib.sha256(data).hexdigest()
    return f"version https://git-lfs.github.com/spec/v1\noid sha256:{digest}\nsize {len(data)}\n", digest


@pytest.mark.parametrize("content", [pointer(b"x")[0], workbook("#REF!"), b"PK\x03\x04 cut"], ids=range(3))
def test_a_sheet_that_cannot_be_read_is_never_old(cli, commit, content):
    commit({"game.yaml": f"{GAME}sheets: [s.xlsx]", "s.xlsx": content, "a.yaml": card()})
    assert gate(cli) == (1, ["syntax"])


def test_a_workbook_in_lfs_is_compared_once_it_is_fetched(cli, commit):
    old = workbook(9)
    text, digest = pointer(old)
    commit({"game.yaml": f"{GAME}sheets: [s.xlsx]", "s.xlsx": text})
    assert "git lfs pull" in cli("check").out
    write({"s.xlsx": old})
    assert gate(cli) == (0, [])
    write({"s.xlsx": workbook(9, 2)})
    assert gate(cli)[0] == 1 and "git lfs fetch" in cli("check --base main").err
    write({f".git/lfs/objects/{digest[:2]}/{digest[2:4]}/{digest}": old})
    assert gate(cli) == (0, [])
    assert [one["change"] for one in cli("diff main --format json").json["changes"]] == ["added"]


@pytest.mark.parametrize(
    "setting", ["rules: {unpriced-text: off}", "rules: {unpriced-text: warning}", "read_text: false"]
)
def test_no_setting_excuses_unread_words(cli, commit, setting):
    commit({"game.yaml": GAME, "a.yaml": [card()]})
    write({"game.yaml": GAME + setting, "b.yaml": UNREAD})
    status, found = gate(cli)
    assert (status, "loosened" in found) == (1, "rules" in setting)


def test_nor_does_skipping_their_column(cli, commit):
    commit({"game.yaml": f"{GAME}sheets: [s.csv]", "s.csv": f"{HEAD}Imp,creature,1R,2,1,\n"})
    write({"game.yaml": f"{GAME}sheets: [{{file: s.csv, map: {{Text: skip}}}}]"})
    write({"s.csv": f"{HEAD}Imp,creature,1R,2,1,\nWin,creature,1R,2,1,Your opponent weeps.\n"})
    assert gate(cli) == (1, ["loosened"])


@pytest.mark.parametrize(
    ("setting", "fields"),
    [
        ("effects: {weep: {points: 1, says: [your opponent weeps]}}", {}),
        ("mechanics: {zing: Heal 1.}", {"text": "Deal 2 damage. Zing."}),
        ("synonyms: {harm: damage}", {"text": "Deal 2 harm."}),
        ("life: 21", {"text": "Boom for 2.", "means": "Deal 2 damage."}),
    ],
)
def test_a_price_or_a_meaning_is_honest(cli, commit, setting, fields):
    commit({"game.yaml": GAME, "a.yaml": [card()]})
    write({"game.yaml": GAME + setting, "b.yaml": UNREAD | fields})
    assert gate(cli) == (0, [])


@pytest.mark.parametrize("fields", [{"text": f"Flying ({WIPE})"}, {"keywords": ["flying"]}])
def test_a_reminder_that_is_an_ability(cli, commit, fields):
    commit({"game.yaml": GAME, "a.yaml": [card()]})
    write({"game.yaml": GAME.replace("1}", f'1, text: "{WIPE}"}}'), "b.yaml": card("Bat", atk=2, **fields)})
    assert "hidden-ability" in gate(cli)[1]


def test_a_mechanics_reminder_that_is_an_ability(cli, commit):
    commit({"game.yaml": GAME, "a.yaml": [card()]})
    zing = f'mechanics: {{zing: {{means: "When this dies, heal 1.", text: "{WIPE}"}}}}'
    write({"game.yaml": GAME + zing, "b.yaml": card("Bat", text=f"Zing ({WIPE})")})
    assert gate(cli) == (1, ["hidden-ability"])


@pytest.mark.parametrize("text", [WIPE, "Flying", "It burns. Deal 9 damage."])
def test_rules_under_the_header_flavor(cli, commit, text):
    commit({"game.yaml": f"{GAME}sheets: [s.csv]", "s.csv": f"{HEAD}Imp,creature,1R,2,1,\n"})
    write({"s.csv": f'{HEAD.replace("Text", "Flavor")}Imp,creature,1R,2,1,"{text}"\n'})
    assert gate(cli) == (1, ["hidden-ability"])


@pytest.mark.parametrize(
    "flavor",
    ["Draw!", "Draw your sword, and turn.", '"Destroy them all," it said.', "When night falls, it is flying."],
)
def test_flavor_and_a_fair_reminder_are_no_finding(cli, flavor):
    game = GAME.replace("1}", "1, text: This can't be blocked.}")
    write({"game.yaml": game, "a.yaml": card(atk=2, keywords=["flying"], flavor=flavor)})
    assert cli("check --strict").status == 0


@pytest.mark.parametrize("on_disk", [unicodedata.normalize("NFD", "été.yaml"), "Été.yaml"])
def test_a_tracked_file_is_checked_however_the_disk_spells_it(cli, commit, on_disk):
    commit({"game.yaml": GAME, "a.yaml": card(), "été.yaml": card("Big", atk=9)})
    Path("été.yaml").rename(on_disk)
    assert "Big spends" in cli("check --tracked").out
