import csv
import io
import shutil
from pathlib import Path
from xml.etree import ElementTree

import openpyxl
import pytest
import xmlschema
from hypothesis import Phase, assume, given, settings
from hypothesis import strategies as st
from python_calamine import CalamineWorkbook

from tests.helpers import IMP, card, write

TRICKY = [
    "=1+1",
    "+1/+1",
    "007",
    "A|B",
    "Salt & <Ash>",
    "#panic()",
    "-",
    "'=x",
    "#N/A",
    "_x000D_",
    "a\r\nb",
    "[1]",
]
DRAGON = card("Dragon", cost="2R + 3", atk=5, d=4, effects=[{"kind": "damage", "amount": 2, "when": "enter"}])


def test_csv(cli):
    write({"a.yaml": [DRAGON, card("=1+1", atk=1, text="+1/+1"), card("007", flavor="é")]})
    result = cli("export --format csv")
    dragon, formula, agent = csv.DictReader(io.StringIO(result.out.removeprefix("\ufeff")))
    assert result.out.startswith("\ufeffid,name,")
    assert [dragon[key] for key in ("pips", "generic", "budget", "rules_text")] == [
        "2",
        "3",
        "12",
        "When this enters: Deal 2 damage.",
    ]
    assert (formula["name"], formula["rules_text"], formula["delta"], agent["name"]) == (
        "'=1+1",
        "'+1/+1",
        "-0.5",
        "007",
    )
    assert 'Excel shows "1-1" and "007"' in result.err


def test_xlsx(cli):
    write({"a.yaml": [card(name, id=f"c{n}", atk=9 if n == 0 else 3) for n, name in enumerate(TRICKY)]})
    assert cli("export --format xlsx --columns name,delta,findings -o a.xlsx").status == 0
    rows = CalamineWorkbook.from_path("a.xlsx").get_sheet_by_index(0).to_python()
    assert rows[:2] == [["name", "delta", "findings"], ["=1+1", 5.5, "overstatted"]]
    assert [row[0] for row in rows[1:]] == TRICKY
    sheet = openpyxl.load_workbook("a.xlsx").active
    assert (sheet.freeze_panes, sheet.auto_filter.ref, sheet["A2"].data_type) == ("A2", "A1:C13", "s")
    assert [sheet[cell].fill.fill_type for cell in ("A2", "A3")] == ["solid", None]


def test_markdown_and_choosing_cards(cli):
    write({"a.yaml": [card("A|B"), DRAGON, card("Fish", color="blue", cost="1U + 1")]})
    assert cli(
        "export --format markdown --columns name,total --playable-in red --sort -cost --where atk>1"
    ).out == ("| name | total |\n| --- | ---: |\n| Dragon | 5 |\n| A\\|B | 2 |\n")


def test_a_deck_has_its_copies(cli):
    write(
        {"a.yaml": [card("Salt & <Ash>"), DRAGON, card()], "d.yaml": {"decklist": {"dragon": 2, "salt-ash": 3}}}
    )
    assert cli("export --format json --deck d.yaml --columns id,copies").json["cards"] == [
        {"id": "dragon", "copies": 2}, {"id": "salt-ash", "copies": 3},
    ]  # fmt: skip
    deck = ElementTree.fromstring(cli("export --format cockatrice --deck d.yaml").out)
    assert [one.attrib for one in deck.iter("card")] == [
        {"number": "2", "name": "Dragon"},
        {"number": "3", "name": "Salt & <Ash>"},
    ]


def test_cockatrice(cli):
    write(
        {
            "a.yaml": [
                DRAGON,
                card("Pit", type="trap", cost=0, text="Bell\x07"),
                *(card(name, id=name) for name in TRICKY),
            ]
        }
    )
    dragon, pit, *rest = ElementTree.fromstring(cli("export --format cockatrice").out).iter("card")
    assert [dragon.findtext(tag) for tag in ("prop/manacost", "prop/pt", "tablerow")] == ["3RR", "5/4", "2"]
    assert [pit.findtext(tag) for tag in ("prop/manacost", "text", "tablerow")] == ["0", "Bell\\x07", "1"]
    assert [one.findtext("name") for one in rest] == TRICKY


def test_cockatrice_fits_its_xsd(cli, starter, data):
    assert xmlschema.XMLSchema(str(data / "cockatrice_cards_v4.xsd")).is_valid(
        cli("export --format cockatrice").out
    )


@pytest.mark.parametrize(
    ("other", "options", "words"),
    [
        (card("Broken", atk="x"), "--format csv -o out", "nothing was exported"),
        ("a: [", "--format json -o out", "nothing was exported"),
        (card(), "--format cockatrice -o out", "would merge"),
        (DRAGON, "--format csv --columns nmae -o out", 'did you mean "name"?'),
        (DRAGON, "--format csv --paper a4 -o out", "--paper is for pdf"),
        (DRAGON, "--format csv -o out.xlsx", "would hold csv"),
        (DRAGON, "--format pdf", "add -o"),
        (DRAGON, "--format csv -o a.yaml", "name of a card or game file"),
        (DRAGON, "--format csv -o .", "is a folder"),
    ],
)
def test_a_refused_export_leaves_the_old_file(cli, other, options, words):
    write({"a.yaml": card(), "b.yaml": other, "out": "old"})
    status, _, err = cli(f"export {options}")
    assert (status, words in err, Path("out").read_text()) == (2, True, "old")


TEXT = (
    st.sampled_from(TRICKY) | st.text(min_size=1, max_size=12) | st.text("a;, \n\t'\"-#:{_", max_size=8)
).filter(str.strip)
POINTS = st.decimals(-9, 9, places=2).map(float)
EFFECTS = st.one_of(
    st.fixed_dictionaries({"kind": st.just("custom"), "points": POINTS, "text": TEXT}),
    st.fixed_dictionaries(
        {"kind": st.just("damage"), "amount": st.integers(0, 9)},
        optional={"when": st.just("death"), "cost": st.sampled_from([0, "2R + 1"])},
    ),
)
CARDS = st.fixed_dictionaries(
    {"name": TEXT, "cost": st.sampled_from([0, "2R", "3", "1G + 2"]), "atk": st.integers(0, 9)},
    optional={
        **dict.fromkeys(("text", "flavor", "notes", "set", "art", "x-own"), TEXT),
        "x-deep": st.dictionaries(st.just("a"), st.lists(TEXT, max_size=2), min_size=1),
        "tags": st.lists(TEXT, max_size=3),
        "keywords": st.just(["conduit"]),
        "effects": st.lists(EFFECTS, max_size=2),
        "allow": st.fixed_dictionaries(
            {"overstatted": TEXT | st.fixed_dictionaries({"reason": TEXT, "up_to": POINTS})}
        ),
    },
)


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
@settings(max_examples=settings().max_examples // 2, phases=[Phase.generate])
@given(cards=st.lists(CARDS, min_size=1, max_size=3))
def test_export_and_import_give_the_same_cards(cli, kind, cards):
    def read(folder):
        return [
            one | {"file": None, "line": None}
            for one in cli("export --format json --private", folder).json["cards"]
        ]

    assume(kind != "csv" or "\\r\\n" not in repr(cards))  # in a CSV, that is read as a plain line break
    shutil.rmtree("back", ignore_errors=True)
    write({"first/a.yaml": [card(id=f"c{n}", **one) for n, one in enumerate(cards)]})
    assert cli(f"export first --format {kind} -o cards.{kind} --private").status == 0
    assert cli(f"import cards.{kind} -o back").status < 2
    assert read("back") == read("first")


def test_what_an_export_passes_on_gets_a_warning(cli):
    write({"a.yaml": IMP, "d.yaml": {"decklist": {"imp": 9}}})
    status, _, err = cli("export --format csv --deck d.yaml")
    assert (status, [words in err for words in ("9 copies", "has 9 cards")]) == (0, [True] * 2)
    assert "9 copies" in cli("odds --deck d.yaml").err


def test_a_virtual_card_keeps_a_keyword_that_its_text_forgets(cli):
    write({"a.yaml": card(keywords=["conduit"], text="Hello.")})
    text = ElementTree.fromstring(cli("export --format cockatrice").out).findtext("cards/card/text")
    assert text == "Conduit (Worth 2 energy in the Energy Zone.)\nHello."


@pytest.mark.parametrize(("severity", "warned"), [("warning", True), ("off", False)])
def test_a_cut_text_is_warned_of_unless_its_rule_is_off(cli, severity, warned):
    write({"game.yaml": f"rules: {{cut-text: {severity}}}", "a.yaml": IMP + "flavor: Our #1 pest"})
    assert ("loses its end" in cli("export --format csv").err) == warned
