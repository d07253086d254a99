from pathlib import Path

import jsonschema
import openpyxl
import pytest
import yaml

import validator
from tests.changes.test_excuses import PURGE
from tests.helpers import card, rules, write
from tests.rules.test_combos import ADEPT, QUIET, SPARK, TRIO

CALL = card("Call", type="spell", cost="1R + 2", text="Destroy a Creature.")  # +1.5, give or take 1.8
MOLE = card("Mole", text="Burrow.")
GAME = {"game.yaml": "format: 3"}


def entries():
    return yaml.safe_load(Path("reviews.yaml").read_text("utf-8"))["reviews"]


def sign(cli, ids, reason="12 games, fine"):
    result = cli(f"review --accept {ids} --reason", reason)
    assert result.status == 0, result
    return result


def test_it_lists_what_waits_and_a_signature_clears_it(cli):
    write({**GAME, "a.yaml": [CALL, MOLE, card(), card("Weak", atk=0)]})
    listed = cli("review --format json")
    assert (listed.status, listed.json["signed"], Path("reviews.yaml").exists()) == (0, [], False)
    assert [
        (
            one["card"]["id"],
            one["text"],
            one["read_as"],
            [found["rule"] for found in one["findings"]],
            one["lapsed"],
        )
        for one in listed.json["waiting"]
    ] == [
        ("call", "Destroy a Creature.", ["Destroy a Creature."], ["close-call"], None),
        ("mole", "Burrow.", [], ["unpriced-text"], None),
    ]
    sign(cli, "mole,Call")
    printed = {"name": "Call", "type": "spell", "color": "red", "cost": "1R + 2 any", "text": CALL["text"]}
    assert list(entries()) == ["call", "mole"]
    assert entries()["call"] == {"rules": ["close-call"], "reason": "12 games, fine", "card": printed}
    jsonschema.validate({"reviews": entries()}, cli("schema reviews").json)
    assert cli("check").status == 0
    assert "2 signed" in cli("check").out
    assert "signed[close-call]" in cli("explain call").out
    assert cli("review --format json").json["signed"] == ["call", "mole"]
    assert sign(cli, "call").err == "Signed nothing new.\n"


def test_an_entry_may_be_written_by_hand(cli):
    entry = {"rules": ["close-call"], "reason": "Fine", "card": {k: v for k, v in CALL.items() if k != "name"}}
    write(
        {
            **GAME,
            "a.yaml": [CALL, MOLE],
            "reviews.yaml": f"reviews: {yaml.dump({'call': entry}, default_flow_style=True, width=999)}",
        }
    )
    assert rules(validator.check(".")) == ["unpriced-text"]
    sign(cli, "mole")
    assert (cli("check").status, entries()["call"]) == (0, entry)


@pytest.mark.parametrize(
    ("edit", "lapsed"),
    [
        ({"cost": "1R + 1"}, "cost was 1R + 2 any"),
        ({"text": "Destroy a Creature. Heal 1."}, 'text was "Destroy a Creature."'),
        ({"name": "Summons", "flavor": "x"}, None),
    ],
)
def test_a_signature_covers_the_card_as_it_was(cli, edit, lapsed):
    write({**GAME, "a.yaml": CALL})
    sign(cli, "call")
    write({"a.yaml": None, "b/c.yaml": CALL | edit})
    assert cli("check").status == bool(lapsed)
    assert [one["lapsed"] for one in cli("review --format json").json["waiting"]] == (
        [lapsed] if lapsed else []
    )
    assert list(entries()) == ["call" if lapsed else "summons"]


def test_it_holds_when_prices_move_and_covers_no_other_card_or_rule(cli):
    write({**GAME, "a.yaml": CALL})
    sign(cli, "call")
    assert cli("check --set effects.destroy.points=30").status == 0
    assert rules(validator.check(".", overrides=["effects.destroy.colors=[black]"])) == ["misplaced-ability"]
    write({"b.yaml": CALL | {"name": "Twin"}})
    assert [one.card for one in validator.check(".").findings] == ["twin"]


@pytest.mark.parametrize(
    ("old", "new", "status"),
    [
        ("2 Embers", "3 Embers", 1),
        ("2 Embers", "1 Ember", 0),
        ("atk: 2", "atk: 3", 1),
        ("points: 1", "points: 2", 1),
    ],
)
def test_it_holds_the_games_own_words(cli, old, new, status):
    files = {
        "game.yaml": "mechanics: {swarm: Create 2 Embers.}\nkeywords: {flying: {points: 1}, o: {points: 3}}",
        "t.yaml": "{name: Ember, type: token, atk: 2, def: 2, text: Flying}",
    }
    write({**files, "a.yaml": card(text="Swarm")})
    sign(cli, "imp")
    assert {section: list(names) for section, names in entries()["imp"]["words"].items()} == {
        "keywords": ["flying"],
        "mechanics": ["swarm"],
        "tokens": ["ember"],
    }
    write({name: text.replace(old, new) for name, text in files.items()})
    assert cli("check").status == status


def test_a_loop_is_signed_with_each_of_its_cards(cli):
    write({"game.yaml": QUIET, "a.yaml": [ADEPT, SPARK]})
    cli("review --accept-all --reason Rare")
    assert [sorted(loop) for one in entries().values() for loop in one["loops"]] == [["adept", "spark"]]
    for cards, status in [
        ([ADEPT, SPARK], 0),
        ([ADEPT | {"name": "Sage"}, SPARK | {"name": "Flash"}], 0),
        ([ADEPT | {"atk": 2}, SPARK], 1),
        ([ADEPT, SPARK | {"cost": 1}], 1),
        ([ADEPT, SPARK, SPARK | {"name": "Flash"}], 1),
        ([ADEPT, SPARK, ADEPT | {"name": "Sage"}], 1),
    ]:
        write({"a.yaml": cards})
        assert cli("check").status == status, cards


def test_what_only_a_pull_request_finds_can_be_signed(cli, commit):
    commit({"game.yaml": QUIET, "a.yaml": [PURGE, *TRIO[1:]], "old/b.yaml": card("Old")})
    write({"game.yaml": f"{QUIET}\nexclude: [old]", "a.yaml": [PURGE | {"cost": "1R + 3"}, *TRIO]})
    assert sorted(rules(validator.check(".", base="main"))) == ["big-buff", "combo", "loosened"]
    cli("review --base main --accept-all --reason", "Agreed | by all")
    assert cli("review").err == ""  # with no base, it cannot tell that they are of no use
    result = cli("check --base main --strict --format markdown")
    assert result.status == 0
    assert result.out.index("Imp (imp) is signed for big-buff: Agreed") < result.out.index("Checked")
    commit({})
    assert "Dropped 2 signatures that covered nothing: imp and old" in cli("review --base main").err


def test_it_drops_only_what_it_knows_to_cover_nothing(cli):
    write(
        {
            **GAME,
            "a.yaml": CALL,
            "b.yaml": MOLE,
            "c.yaml": MOLE | {"name": "Gone", "cost": 1, "atk": 2, "def": 1},
        }
    )
    cli("review --accept-all --reason Fine")
    write({"a.yaml": CALL | {"cost": "1R + 3"}, "c.yaml": "name: [Gone"})
    for line in ("review b.yaml", "review --set budget.pip=3", "review --all"):
        assert "Dropped" not in cli(line).err
    assert "Dropped 1 signature that covered nothing: call" in cli("review").err
    write({"c.yaml": None})
    assert (cli("review --format json").json["dropped"], list(entries())) == (["gone"], ["mole"])


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--accept call,mlle --reason Fine", 'did you mean "mole"'),
        ("--accept call", "needs a reason"),
        ("--accept-all --reason ' '", "needs a reason"),
        ("--accept call --reason yes", "not a reason"),
        ("--accept call,broken --reason Fine", "b.yaml:5:6: error: schema cannot be signed"),
        ("--accept call,odd --reason Fine", "unknown-ability cannot be signed"),
        ("--accept call,imp --reason Fine", "Imp has no error to sign"),
        ("--accept , --reason Fine", "names no card"),
        ("--reason Fine", "--accept"),
    ],
)
def test_a_refusal_changes_nothing(cli, options, words):
    write(
        {**GAME, "a.yaml": [CALL, MOLE, card(), card("Odd", keywords=["x"])], "b.yaml": card("Broken", atk="x")}
    )
    result = cli(f"review {options}")
    assert (result.status, words in result.err, Path("reviews.yaml").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ("reviews:\n<<<<<<< HEAD\n  a: 1\n=======\n  b: 2\n>>>>>>> other\n", "2:1", "conflict marker"),
        ("reviews:\n  call: {rules: [close-call], card: {type: spell}}", "2:9", "reason"),
        ("reviews:\n  call: {rules: [schema], reason: Fine, card: {type: spell}}", "2:18", "can be signed"),
    ],
)
def test_a_broken_file_signs_nothing_and_is_left_alone(cli, text, place, words):
    write({**GAME, "a.yaml": CALL, "reviews.yaml": text})
    result = cli("review --accept-all --reason Fine")
    assert (result.status, result.err.startswith(f"reviews.yaml:{place}:"), words in result.err) == (
        2,
        True,
        True,
    )
    assert Path("reviews.yaml").read_text() == text
    assert {one.file for one in validator.check("a.yaml").findings} == {"a.yaml", "reviews.yaml"}


def test_only_the_projects_own_file_counts_and_cards_may_have_its_name(cli):
    write({**GAME, "a.yaml": CALL})
    sign(cli, "call")
    write({"more/reviews.yaml": Path("reviews.yaml").read_text(), "reviews.yaml": [MOLE]})
    assert rules(validator.check(".")) == ["close-call", "schema", "unpriced-text"]
    assert "in the way" in cli("review --accept-all --reason Fine").err
    assert yaml.safe_load(Path("reviews.yaml").read_text()) == [MOLE]


def test_comments_and_earlier_reasons_are_kept(cli):
    write({**GAME, "a.yaml": [CALL, MOLE]})
    sign(cli, "mole", 'Say "#1": =it')
    text = Path("reviews.yaml").read_text().replace("  mole:", "  # ask again\n  mole:")
    write({"reviews.yaml": f"# ours\n{text}".replace("\n", "\r\n").encode("utf-8-sig")})
    sign(cli, "call")
    write({"game.yaml": "effects: {destroy: {colors: [black]}}"})
    sign(cli, "call", "Red may")
    assert (entries()["call"]["reason"], entries()["mole"]["reason"]) == (
        "12 games, fine; Red may",
        'Say "#1": =it',
    )
    assert all(comment in Path("reviews.yaml").read_text() for comment in ("# ours", "  # ask again\n  mole:"))
    assert cli("check").status == 0


@pytest.mark.parametrize("at_the_base", [[], ["a"], ["f"]])
def test_two_branches_that_sign_different_cards_merge(cli, git, commit, at_the_base):
    write({"game.yaml": "keywords: {flying: {points: 0}}"})
    write({"a.yaml": [card(name, text="Flying. Burrow.") for name in "abcdef"]})
    for name in at_the_base:
        sign(cli, name)
    commit({})
    for branch, ids in (("one", "b,d"), ("two", "c,e")):
        git(f"checkout -q -b {branch} main")
        sign(cli, ids)
        commit({})
    git("merge -q --no-edit one")
    assert cli("review --format json").json["signed"] == sorted([*at_the_base, *"bcde"])


@pytest.mark.parametrize("name", ["s.csv", "s.xlsx"])
def test_a_sheet_is_never_touched(cli, name):
    rows = [["Name", "Type", "Color", "Cost", "Text"], ["Zap, Twice", "spell", "red", "1R", "Blorp."]]
    write({"s.csv": "".join(",".join(f'"{cell}"' for cell in row) + "\n" for row in rows)})
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save("s.xlsx")
    before = Path(name).read_bytes()
    assert cli(f"review {name} --accept 'Zap, Twice' --reason Fine").status == 0
    assert (cli(f"check {name}").status, Path(name).read_bytes()) == (0, before)


def test_all_shows_every_card_beside_its_reading(cli):
    write({**GAME, "a.yaml": [card(atk=2, text="On death: heal two"), MOLE]})
    out = cli("review --all").out
    assert "  printed  On death: heal two\n  read as  When this dies, heal 2.\n" in out
    assert '  printed  Burrow.\n  unread   "Burrow"\n' in out
    assert [one["card"]["id"] for one in cli("review --all --format json").json["cards"]] == ["imp", "mole"]


def test_the_audit_page_keeps_a_reason_private(cli):
    write({**GAME, "a.yaml": CALL})
    sign(cli, "call", "SECRET")
    assert cli("audit --html a.html --format json").json["signatures"][0]["reason"] == "SECRET"
    page = Path("a.html").read_text("utf-8")
    assert ("signed: close-call" in page, "SECRET" in page) == (True, False)


def test_the_starter_set_is_green_and_shows_one_signature(cli, starter):
    assert cli("check --strict --format json").json["summary"]["signed"] == len(entries()) == 1
    assert cli("review").err == ""


def test_to_sign_a_token_does_not_sign_the_cards_that_create_it(cli):
    sap = {"name": "Sap", "type": "token", "atk": 1, "def": 1, "text": "Burrow."}
    sower = card("Sower", type="spell", cost=2, text="Create two Saps.")
    write({**GAME, "a.yaml": [sap, sower]})
    sign(cli, "sap,sower")
    assert cli("check").status == 0
    write({"a.yaml": [sap, sower | {"cost": "1R"}, sower | {"name": "Other"}]})
    assert [one.card for one in validator.check(".").findings] == ["sower", "other"]


@pytest.mark.parametrize(
    ("fields", "edit", "game"),
    [
        ({"flavor": "When this dies, draw 3 cards."}, {"flavor": "When this dies, draw 30 cards."}, ""),
        ({"color": "green", "cost": 1, "text": "Conduit"}, {}, "keywords: {conduit: {energy: 5}}"),
        ({"type": "item", "atk": None, "d": None, "text": "Blorp."}, {}, "types: {item: trap}"),
    ],
)
def test_a_signature_holds_all_that_it_was_given_for(cli, fields, edit, game):
    write({"game.yaml": "types: {item: spell}", "a.yaml": card(**fields)})
    sign(cli, "imp")
    assert cli("check").status == 0
    write({"game.yaml": game or "format: 3", "a.yaml": card(**fields | edit)})
    assert "its signature has lapsed" in cli("check").out


def test_a_page_leaves_out_the_sum_and_no_other_note(cli):
    write({"cards/a.yaml": card(atk=9, text="Blorp, against all odds.")})
    assert cli("review --accept imp --reason 'played well'").status == 0
    write({"cards/a.yaml": card(atk=9, text="Blorp twice.")})
    page = cli("review").out
    assert 'its signature has lapsed: text was "Blorp, against all odds."' in page
    assert "against base" in cli("check").out
    assert "against base" not in page
