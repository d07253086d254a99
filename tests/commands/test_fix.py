from pathlib import Path

import openpyxl
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

import validator
from tests.helpers import card, write
from validator.commands.fix.rewriting import Rewriter

GAME = {"game.yaml": "format: 3"}
HEAD = "type: creature, color: red, cost: 1R + 1 any"


def fixed(cli, name, text, *options, game="format: 3"):
    write({"game.yaml": game, name: text})
    result = cli("fix", name, *options)
    return Path(name).read_bytes().decode(), result


# The budget is 5.5 and the limit 6.5, so 6/2 becomes 4/2.
@pytest.mark.parametrize(
    ("before", "after"),
    [
        (f"{{name: A, {HEAD}, ATK: '6' , def: 2}}  # six", f"{{name: A, {HEAD}, ATK: '4' , def: 2}}  # six"),
        (f"{{name: A, {HEAD}, atk: &own 6, def: 2}}", f"{{name: A, {HEAD}, atk: &own 4, def: 2}}"),
        (
            f"x-n: &n 6\ncards: [{{name: A, {HEAD}, atk: *n, def: 2}}]",
            f"x-n: &n 6\ncards: [{{name: A, {HEAD}, atk: 4, def: 2}}]",
        ),
        (
            f"x-t: &t {{{HEAD}, atk: 6, def: 2}}\r\ncards:\r\n  - <<: *t\r\n    name: A # é\r\n"
            "  - {<<: *t, name: B}",
            f"x-t: &t {{{HEAD}, atk: 6, def: 2}}\r\ncards:\r\n  - <<: *t\r\n    name: A # é\r\n    atk: 4\r\n"
            "  - {<<: *t, name: B, atk: 4}",
        ),
    ],
)
def test_only_the_values_characters_change(cli, before, after):
    text, result = fixed(cli, "a.yaml", before)
    assert (text, result.status) == (after, 0)


@pytest.mark.parametrize(
    ("cost", "after"),
    [
        ("1R + 1", "1R + 2"),
        ('"{1}{R}"', '"{2}{R}"'),
        ("{red: 1, any: 1}", "{red: 1, any: 2}"),
        ("1R+1 any", "1R + 2 any"),
    ],
)
def test_a_cost_keeps_its_notation(cli, cost, after):
    line = "{{name: A, type: creature, color: red, atk: 6, def: 2, cost: {}}}"
    assert fixed(cli, "a.yaml", line.format(cost), "--by", "cost")[0] == line.format(after)


@pytest.mark.parametrize(
    ("files", "why"),
    [
        (
            {"a.yaml": f"- &t {{name: A, {HEAD}, atk: 6, def: 2}}\n- {{<<: *t, name: B, def: 0}}"},
            "other cards take",
        ),
        ({"a.yaml": [card(type="spell", effects=[{"kind": "damage", "amount": 9}])]}, "no change of stats"),
        (
            {"a.yaml": [card("B", atk=4), card(atk=6)], "game.yaml": "rules: {outclassed: warning}\n"},
            "outclassed",
        ),
        (
            {
                "a.yaml": [card(atk=6)],
                "s.yaml": "scenario: S\nboard: {A1: {card: imp, owner: 1}}\nexpect: {A1: {atk: 6}}",
            },
            "scenario",
        ),
    ],
)
def test_what_is_left(cli, files, why):
    write(GAME | files)
    before = Path("a.yaml").read_bytes()
    result = cli("fix --format json")
    assert (result.status, why in result.json["left"][0]["why"], Path("a.yaml").read_bytes()) == (
        1,
        True,
        before,
    )


def test_a_dry_run_and_where(cli):
    write(GAME | {"a.yaml": [card("A", atk=6), card("B", atk=6)]})
    before = Path("a.yaml").read_text()
    assert "-  atk: 6\n+  atk: 4" in cli("fix --dry-run").out
    assert Path("a.yaml").read_text() == before
    cli("fix --where name=A")
    assert Path("a.yaml").read_text() == before.replace("atk: 6", "atk: 4", 1)
    assert cli("check --format json").json["findings"][0]["fixes"] == [
        {"by": "stats", "set": {"atk": 4}},
        {"by": "cost", "set": {"cost": "1R + 2 any"}},
    ]


def test_a_file_that_changes_meanwhile_is_left_alone(cli, monkeypatch):
    write(GAME | {"a.yaml": [card(atk=6)]})
    real = Rewriter.rewritten

    def meanwhile(self, changes):
        write({"a.yaml": "mine"})
        return real(self, changes)

    monkeypatch.setattr(Rewriter, "rewritten", meanwhile)
    result = cli("fix")
    assert (result.status, "changed while" in result.out, Path("a.yaml").read_text()) == (1, True, "mine")


def test_a_workbook_gets_a_list_of_cells(cli):
    book = openpyxl.Workbook()
    for row in (["Name", "Cost", "Attack", "Health"], ["Imp", "1R + 1", 6, 2]):
        book.active.append(row)
    book.save("a.xlsx")
    before = Path("a.xlsx").read_bytes()
    assert "Sheet!C2 (Attack) 6 → 4" in cli("fix a.xlsx").out
    assert Path("a.xlsx").read_bytes() == before


LAYOUTS = {
    "a.yaml": (
        "cards:{end}",
        '  - {{name: "É{name}", type: unit, color: red, cost: {cost}, atk: {atk}, def: "{d}"}} # 9{end}',
    ),
    "b.csv": ("Name;Notes;Cost;Color;P/T{end}", 'É{name};"9;{end}9"; {cost} ;red;"{atk} / {d}"{end}'),
}
stats = st.integers(0, 12)


@given(
    st.lists(st.tuples(st.integers(1, 6), stats, stats), min_size=1, max_size=5),
    st.sampled_from(list(LAYOUTS)),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    st.sampled_from(["stats", "cost"]),
)
def test_fixed_cards_are_clear_and_nothing_else_changes(cli, cards, name, end, encoding, by):
    assume(encoding != "cp1252" or name.endswith("csv"))
    head, line = LAYOUTS[name]

    def content(values):
        lines = (
            line.format(name=n, cost=cost, atk=atk, d=d, end=end) for n, (cost, atk, d) in enumerate(values)
        )
        return (head.format(end=end) + "".join(lines)).encode(encoding)

    write({name: content(cards)})
    before = {(finding.card, finding.rule) for finding in validator.check(name).findings}
    done = {one["id"] for one in cli("fix --format json --by", by, name).json["fixed"]}
    report = validator.check(name)
    assert {(one.card, one.rule) for one in report.findings} == {pair for pair in before if pair[0] not in done}
    assert Path(name).read_bytes() == content(
        [(card.cost.total, card.atk, card.defense) for card, _ in report.cards]
    )
    assert by == "cost" or len(done) == len(before)
