import json
import os
import re
from pathlib import Path

import pytest
from PIL import Image, ImageChops
from pypdf import PdfReader

from tests.helpers import card, cards_of, game_of, write
from validator.output.exporters.faces import face

# Each card's frame is as red as its ATK, which tells the slots apart.
SWATCH = "#let card(c) = rect(width: 63mm, height: 88mm, fill: rgb(c.atk, 0, 0))\n#let back(title) = title"


def pdf_text(path="a.pdf"):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(path).pages).split())


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_nine_to_a_page_with_text_as_text(cli, paper, size):
    names = ["=1+1", "+1/+1", "007", "A|B", "Salt & <Ash>", "#panic()", "a* $b$", "@c // d", "É", "Tenth"]
    write({"a.yaml": [card(name, id=f"c{n}", flavor=name) for n, name in enumerate(names)]})
    assert cli(f"export --format pdf --paper {paper} --stamp v3 -o a.pdf")[::2] == (
        0,
        "Wrote a.pdf with 10 cards.\n",
    )
    pages = PdfReader("a.pdf").pages
    assert [(round(page.mediabox.width), round(page.mediabox.height)) for page in pages] == [size] * 2
    assert [name for name in names if pdf_text().count(name) < 2] == []
    assert (pdf_text().count("v3 "), "Tenth" in pages[1].extract_text()) == (10, True)


def test_warnings(cli):
    cards = [
        card("Long", text="word " * 80),
        card("Endless", text="word " * 900),
        card("Odd \U0010fffd"),
        card("Bare", art="no.png"),
    ]
    write({"a.yaml": cards})
    status, _, err = cli("export --format pdf -o a.pdf")
    assert (status, err.count("warning")) == (0, 4)
    for words in (
        "text of Endless does not fit",
        "2 cards have words with no price",
        "U+10FFFD",
        'the art of Bare, "no.png", is missing',
    ):
        assert words in err


def test_art_is_drawn_and_a_forgotten_keyword_is_printed(cli):
    write({"p/a.yaml": card(art="imp.png", keywords=["conduit"], text="Hello.")})
    Image.new("RGB", (8, 8), "orange").save("p/imp.png")
    assert cli("export p --format pdf -o a.pdf").status == 0
    assert (len(PdfReader("a.pdf").pages[0].images), "Conduit (Worth 2" in pdf_text()) == (1, True)


@pytest.mark.parametrize(
    ("art", "words"),
    [
        ("../out.png", "outside"),
        ("link.png", "outside"),
        ("/out.png", "outside"),
        ("bad.png", "cannot be read"),
    ],
)
def test_bad_art(cli, art, words):
    write({"p/a.yaml": card(art=art), "p/bad.png": "not a picture"})
    Image.new("RGB", (8, 8)).save("out.png")
    Path("p/link.png").symlink_to("../out.png")
    status, _, err = cli("export p --format pdf -o a.pdf")
    assert (status, err.startswith("p/a.yaml:7:6: error"), words in err) == (2, True, True)


@pytest.mark.parametrize(
    ("template", "words"),
    [("#let card(c) = c.nope", "card.typ fails"), ('#import "@preview/x:1.0.0"', "network")],
)
def test_a_bad_template(cli, template, words):
    write({"a.yaml": card(), "card.typ": template})
    status, _, err = cli("export --format pdf -o a.pdf")
    assert (status, words in err) == (2, True)


def test_changed_since_prints_only_new_faces(cli, commit):
    Image.new("RGB", (8, 8), "red").save("art.png")
    same = [card("Repainted", art="art.png"), card("Reworded", effects=[{"kind": "draw", "amount": 1}])]
    commit({"game.yaml": "format: 3", "a.yaml": [card("Kept"), card("Buffed"), *same]})
    assert "nothing was written" in cli("export --format pdf --changed-since main -o a.pdf").err
    Image.new("RGB", (8, 8), "blue").save("art.png")
    write({"game.yaml": "budget: {pip: 9}\neffects: {draw: {text: Take one.}}"})
    write({"a.yaml": [card("Kept", notes="Not printed"), card("Buffed", atk=4), *same, card("Added")]})
    assert cli("export --format pdf --changed-since main -o a.pdf").status == 0
    assert [name in pdf_text() for name in ("Kept", "Buffed", "Repainted", "Reworded", "Added")] == [
        False,
        *[True] * 4,
    ]


@pytest.mark.parametrize(("size", "sheets"), [(1, 1), (69, 1), (70, 1), (71, 2)])
def test_every_tts_card_points_at_its_own_picture(cli, size, sheets):
    write({"a.yaml": [card(f"c{n}", atk=n * 3) for n in range(size)], "card.typ": SWATCH})
    assert cli("export --format tts --base-url https://example.com/x/ -o out").status == 0
    (saved,) = json.loads(Path("out/deck.json").read_text())["ObjectStates"]
    cards = saved.get("ContainedObjects", [saved])
    assert (saved["Name"], len(cards), len(saved["CustomDeck"])) == (
        "DeckCustom" if size > 1 else "Card",
        size,
        sheets,
    )
    assert saved.get("DeckIDs", [100]) == [one["CardID"] for one in cards]
    images = {f"https://example.com/x/{path.name}": Image.open(path) for path in Path("out").glob("*.png")}
    for n, one in enumerate(cards):
        sheet = saved["CustomDeck"][str(one["CardID"] // 100)]
        image, (row, column) = images[sheet["FaceURL"]], divmod(one["CardID"] % 100, sheet["NumWidth"])
        middle = (
            (column + 0.5) * image.width / sheet["NumWidth"],
            (row + 0.5) * image.height / sheet["NumHeight"],
        )
        assert (one["Nickname"], image.getpixel(tuple(map(int, middle)))[0]) == (f"c{n}", n * 3)
        assert (image.width <= 4096, sheet["BackURL"] in images, sheet["BackIsHidden"]) == (True, True, True)


def test_a_decks_copies_share_a_picture(cli):
    write({"a.yaml": [card("[b]Imp"), card("Cub")], "d.yaml": {"decklist": {"b-imp": 3, "cub": 2}}})
    assert "other players cannot see" in cli("export --format tts --deck d.yaml -o out").err
    (deck,) = json.loads(Path("out/deck.json").read_text())["ObjectStates"]
    assert (deck["DeckIDs"], deck["ContainedObjects"][0]["Nickname"]) == (
        [100, 100, 100, 101, 101],
        "[\u200bb]Imp",
    )


def test_a_picture_for_each_card_with_its_bleed(cli):
    write({"a.yaml": [card("Con"), card("x", id="../up"), card("Back", color="blue", cost=2)]})
    assert cli("export --format png --bleed 0.125in --backs -o out").status == 0
    assert sorted(path.name for path in Path("out").iterdir()) == [
        "back-3.png",
        "back.png",
        "con-1.png",
        "up.png",
    ]
    picture = Image.open("out/up.png")
    # 63 by 88 mm and a quarter of an inch, at 300 to the inch. The frame runs to the corner.
    assert picture.size == (819, 1114)
    assert (
        picture.getpixel((1, 1)) == picture.getpixel((45, 500)) != Image.open("out/back-3.png").getpixel((1, 1))
    )


@pytest.mark.parametrize(
    ("size", "options", "pages"),
    [
        ("width: 69mm, height: 94mm", "", 2),  # 2 by 3 in the margins of A4
        ("width: 44mm, height: 67mm", "", 1),
        ("width: 100%, height: 100%", "", 2),  # it fills the usual nine
        ("width: 63mm, height: 88mm", "--bleed 3 --paper letter", 3),  # 2 by 2
        ("width: 63mm, height: 88mm", "--bleed 3 --paper card --backs", 20),
    ],
)
def test_the_size_of_a_card_sets_the_grid(cli, size, options, pages):
    template = SWATCH.replace("width: 63mm, height: 88mm", size)
    write({"a.yaml": [card(f"c{n}") for n in range(10)], "card.typ": template})
    assert cli(f"export --format pdf -o a.pdf {options}").status == 0
    assert len(PdfReader("a.pdf").pages) == pages


def test_a_template_with_no_bleed_of_its_own_gets_one(cli):
    write({"a.yaml": card(atk=200), "card.typ": SWATCH.replace("63mm", "50.8mm")})
    cli("export --format png --bleed 0.1in -o out")
    picture = Image.open("out/imp.png").convert("RGB")
    assert (picture.width, picture.getpixel((3, 3)), picture.getpixel((300, 300))) == (660, *[(200, 0, 0)] * 2)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("png --bleed wide", "3mm"),
        ("tts --bleed 3", "is for pdf and png"),
        ("pdf --template big.typ", "--paper card"),
    ],
)
def test_sizes_that_cannot_be(cli, options, words):
    write({"a.yaml": card(), "big.typ": SWATCH.replace("63mm", "250mm")})
    status, _, err = cli(f"export -o out --format {options}")
    assert (status, words in err) == (2, True)


def test_symbols_are_drawn_and_reminders_are_italic(cli):
    text = "{T}, 2[fire], {3}: **Heal** 1 (2). (It is **so** good.)\n- [Odd] {X}"
    write({"a.yaml": card(text=text, flavor="*Ow*, said ~.")})
    first, second = face(cards_of([card(text=text)], game_of())[0], game_of())["styled"]
    assert [run["symbol"] for run in first if run["symbol"]] == ["exhaust", "R", "R", "3"]
    assert "".join(run["text"] for run in first if run["italic"]) == "(It is so good.)"
    assert [run["text"] for run in second] == ["• [Odd] {X}"]
    cli("export --format pdf -o a.pdf")
    assert "Ow, said Imp." in pdf_text() and "fire" not in pdf_text()


def test_a_card_with_bleed_has_a_trim_box_and_a_picture_its_density(cli):
    write({"a.yaml": card()})
    cli("export --format pdf --paper card --bleed 3mm -o a.pdf")
    page = PdfReader("a.pdf").pages[0]
    sizes = [round(float(side) * 25.4 / 72) for box in (page.trimbox, page.mediabox) for side in box]
    assert sizes == [3, 3, 66, 91, 0, 0, 69, 94]
    cli("export --format png -o out")
    assert Image.open("out/imp.png").info["dpi"] == pytest.approx((300, 300), abs=0.01)


def test_a_tall_template_keeps_a_virtual_sheet_within_the_limit(cli):
    template = "#let card(c) = box(width: 40mm, height: 120mm)\n#let back(title) = card(none)"
    write({"a.yaml": [card(f"c{number}") for number in range(70)], "card.typ": template})
    cli("export --format tts -o out")
    assert 3900 < max(Image.open(next(Path("out").glob("sheet-*"))).size) <= 4096


def test_cockatrice_has_token_counts_and_finds_the_pictures(cli):
    maker = card("Who: Me?", type="spell", cost=3, text="Create three Embers.")
    write({"a.yaml": [maker, {"name": "Ember", "type": "token", "atk": 1, "def": 1}]})
    said = cli("export --format cockatrice --base-url https://example.com/a").out
    assert '<related count="3">Ember</related>' in said
    cli("export --format png -o out")
    assert {f"https://example.com/a/{name}" for name in os.listdir("out")} == set(
        re.findall('picurl="(.*?)"', said)
    )
    cli("export --format png --by-name --suffix v2 -o named")
    assert sorted(os.listdir("named")) == ["Ember v2.png", "Who Me v2.png"]


@pytest.mark.parametrize(("flavor", "is_on_the_right"), [("שלום", True), ("Peace", False)])
def test_a_line_starts_on_its_own_scripts_side(cli, flavor, is_on_the_right):
    write({"a.yaml": [card("Imp"), card("Elf", flavor=flavor)]})
    cli("export --format png -o out")
    plain, worded = (Image.open(f"out/{name}.png").convert("L") for name in ("imp", "elf"))
    text_box = (0, plain.height * 55 // 100, plain.width, plain.height * 80 // 100)
    left = ImageChops.difference(plain, worded).crop(text_box).getbbox()[0]
    assert (left > plain.width / 2) == is_on_the_right


def test_no_japanese_line_starts_with_a_stop(cli):
    write({"a.yaml": [card(f"c{length}", flavor="竜" * length + "。" + "竜" * 20) for length in range(14, 23)]})
    if "glyph" in cli("export --format pdf -o a.pdf").err:
        pytest.skip("no font here has Japanese")
    lines = [line for line in PdfReader("a.pdf").pages[0].extract_text().splitlines() if "。" in line]
    assert len(lines) == 9
    assert [line for line in lines if line.lstrip().startswith("。")] == []
