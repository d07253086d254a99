import io
import re
import shutil
import unicodedata
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from plotly.offline import get_plotlyjs
from pypdf import PdfReader

from tests.helpers import card, write
from validator.english.printed import printed_text
from validator.pricing.scoring import score_cards
from validator.project.projects import open_project
from validator.project.scope import GameOptions
from validator.project.selection import select

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on the PATH")
HOSTILE = "</script><b id=x>&amp;{{7*7}}"
PLOTLY = get_plotlyjs().encode()
NO_PLOTLY = b"const Plotly = {newPlot: () => new Promise(() => {}), relayout() {}};"
PAGES = {}  # most tests look at the same one
EXTRA = [
    card("Sacred Wölf", color="green", cost="1G + 1 any", atk=9),
    card("Worst", atk=30),
    card("Weak", atk=0, d=1),
    card(HOSTILE, cost=9, atk=10, d=9, flavor="x", text="<img src=x onerror=alert(1)>"),
]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )


@pytest.fixture
def visit(cli, starter, browser):
    write({"more.yaml": EXTRA})
    trouble = []

    def call(width=390, options="", charts=False):
        """Drawing the charts takes most of the time, so only the tests that they bear on have them."""
        project = (options, *(path.read_bytes() for path in sorted(Path().glob("*.yaml"))))
        if project not in PAGES:
            cli(f"audit --html audit.html --force {options}")
            PAGES[project] = Path("audit.html").read_bytes()
        write({"audit.html": PAGES[project] if charts else PAGES[project].replace(PLOTLY, NO_PLOTLY)})
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda what: trouble.append(what))
        page.on("request", lambda request: "audit.html" in request.url or trouble.append(request.url))
        page.goto(Path("audit.html").resolve().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator("#x, img").count() == 0
        return page

    yield call
    for context in browser.contexts:  # an open page goes on drawing
        context.close()
    assert trouble == []


def names(page):
    return page.locator("#cards tbody:visible .name").all_inner_texts()


def test_filters_give_the_rows_of_list_and_survive_back(cli, visit):
    page = visit()
    wanted = [
        one["name"] for one in cli("list --format json --where 'color:red type:creature cost<=3'").json["cards"]
    ]
    page.select_option("[name=color]", "red")
    page.select_option("[name=type]", "creature")
    page.fill("[name=most]", "3")
    assert names(page) == wanted
    page.get_by_role("link", name="Sacred").click()
    assert names(page) == ["Sacred Wölf"]
    page.go_back()
    assert (names(page), page.input_value("[name=most]")) == (wanted, "3")
    page.reload()
    assert names(page) == wanted
    page.get_by_role("button", name="Show all").click()
    page.fill("#search", "wolf")
    assert names(page) == ["Sacred Wölf"]
    page.fill("#search", "red creature")
    listed = cli("""list --format json --where 'color:red type:creature or text:"red creature"'""").json[
        "cards"
    ]
    assert {one["name"] for one in listed} <= set(names(page))
    assert "as its color or type" in page.inner_text("#shown")


def test_by_keyboard_from_the_worst_finding_to_its_card(visit):
    page = visit()
    page.locator("[aria-labelledby=findings]").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    opened = page.locator(".details:visible").inner_text()
    for words in (
        "red creature",
        "ATK\n30\n30 × 1",
        "more.yaml, line 7",
        "error: overstatted",
        "Hint: lower ATK to 4",
    ):
        assert words in opened
    assert page.locator("[aria-labelledby=findings] li").last.get_attribute("class") == "warning"


def test_a_mark_leads_to_its_cards_and_a_waiver_shows(visit):
    page = visit(1920, "--private", charts=True)
    assert page.locator(".js-plotly-plot").count() == 4
    marks = page.locator("#chart-budget .scatterlayer .point").all()
    min(marks, key=lambda mark: mark.bounding_box()["y"]).click(force=True)
    assert names(page) == ["Worst"]
    page.get_by_role("button", name="Show all").click()
    page.select_option("[name=verdict]", "waived")
    page.get_by_role("button", name="Caldera Tyrant").click()
    assert "Reason: The face of the set" in page.locator(".details:visible").inner_text()
    assert page.evaluate(
        "[...document.querySelectorAll('.scroll')].every(box => box.scrollWidth <= box.clientWidth)"
    )


def test_it_says_how_it_was_made_sorts_and_prints_every_row(visit):
    page = visit(1200, "--where 'cost>0' --set budget.over=2", charts=True)
    assert "--where 'cost>0' --set budget.over=2" in page.locator(".notice").inner_text()
    for _ in range(2):
        page.get_by_role("button", name="delta").click()
    assert (names(page)[0], names(page)[-1], HOSTILE in names(page)) == ("Worst", "Weak", True)
    printed = "".join(
        "".join(sheet.extract_text().split()) for sheet in PdfReader(io.BytesIO(page.pdf())).pages
    )
    assert [
        name for name in names(page) if name.replace(" ", "") not in unicodedata.normalize("NFKC", printed)
    ] == []


def test_a_search_finds_the_words_as_typed(cli, visit):
    page = visit()
    for words in ("enemy creature", "+2/+2", "-1/-1"):
        page.fill("#search", words)
        wanted = [one["name"] for one in cli("list --format json --where", f'text:"{words}"').json["cards"]]
        assert names(page) == wanted != []


def test_a_card_shows_each_phrase_with_its_points_and_marks_what_is_unread(visit):
    text = "When this enters, deal 2 damage.\nBlorp. Zib. Wug. Fep. Tove. Rath."
    write({"wordy.yaml": [card("Wordy", text=text)]})
    page = visit(1200)
    page.get_by_role("button", name="Wordy").click()
    assert page.locator("mark:visible").all_inner_texts() == ["Blorp", "Zib", "Wug", "Fep", "Tove", "Rath"]
    assert "deal 2 damage\n1.8\ndamage: 3 for amount 2" in page.locator(".terms:visible").inner_text()
    assert "give or take 0.36" in page.locator(".terms:visible").inner_text()


def test_a_link_keeps_to_its_card_and_opens_at_it(visit):
    page = visit()
    page.get_by_role("link", name="Worst spends").click()
    write({"a.yaml": [card("First of all")]})
    later = visit(charts=True)
    later.goto("about:blank")
    later.goto(page.url)
    assert (names(later), "1 of" in later.inner_text("#shown.notice")) == (["Worst"], True)
    assert 0 <= later.locator("#shown").bounding_box()["y"] < 800
    later.goto(page.url.replace("worst", "gone"))
    later.get_by_text("No card here has the id gone").wait_for()


def test_back_undoes_one_filter_at_a_time(visit):
    page = visit()
    everything = names(page)
    page.select_option("[name=color]", "blue")
    blue = names(page)
    page.locator("#search").press_sequentially("draw")
    for wanted in (blue, everything):
        page.go_back()
        assert names(page) == wanted


def test_a_charts_choice_adds_to_the_filters(cli, visit):
    page = visit(1920, charts=True)
    page.locator("#chart-colors .point").first.click(force=True)
    page.select_option("[name=type]", "spell")
    wanted = cli("list --format json --where 'color:red type:spell'").json["cards"]
    assert names(page) == [one["name"] for one in wanted]
    page.locator("#chart-odds .point").last.click(force=True)
    assert len(names(page)) == 1
    traces = page.evaluate(
        "document.querySelector('#chart-budget').data.map(one => [one.name, one.customdata])"
    )
    assert [name for name, marks in traces if "card=caldera-tyrant" in str(marks)] == ["excused"]


def test_the_heading_is_on_every_printed_page_and_never_hides_the_focus(visit):
    write({"many.yaml": [card(f"Filler {n}") for n in range(120)]})
    page = visit(1200)
    sheets = [sheet.extract_text() for sheet in PdfReader(io.BytesIO(page.pdf())).pages]
    with_cards = [text for text in sheets if "Filler" in text and "1R + 1 any" in text]
    assert len(with_cards) > 1 and all("budget spent delta" in " ".join(text.split()) for text in with_cards)
    page.get_by_role("button", name="Filler 99").focus()
    for _ in range(40):
        page.keyboard.press("Shift+Tab")
        heading = page.locator("#cards th.name").bounding_box()
        assert page.locator(":focus").bounding_box()["y"] >= heading["y"] + heading["height"] - 1


def test_it_owns_up_to_its_extra_rules_and_leaves_out_tables_of_one_row(visit):
    write({"more.yaml": None})  # the rest are of one set
    page = visit()
    assert "outclassed and off-plan, which check leaves off" in page.inner_text("#extra")
    titles = page.locator(".tables h3").all_inner_texts()
    assert "Delta by color" in titles and "Delta by set" not in titles
    assert page.locator("[aria-label^='The first turn'] tr").count() <= 11
    page.locator("summary").first.click()
    page.get_by_role("link", name="Show these cards").first.click()
    assert "Loops and openings: " in page.locator(".details:visible").first.inner_text()


def test_it_opens_with_a_verdict_and_a_loop_comes_first(visit):
    write({"loop.yaml": [card("Fountain", cost=9, atk=9, d=9, text="Pay 2: Draw 3 cards.")]})
    page = visit()
    assert page.locator("#verdict").bounding_box()["y"] < 400
    assert page.inner_text("#verdict h2").startswith("Not ready")
    assert "cards wait for a person" in page.inner_text("#verdict")
    assert "Fountain can repeat" in page.locator("#verdict li").first.inner_text()


def test_it_names_what_was_not_judged(visit):
    write(
        {
            "broken.yaml": "- name: Lost Ark\n  type: spell\n   cost: 1\n- name: Lost Urn\n",
            "odd.yaml": [card("Oddity", text="Blorp.", allow={"unpriced-text": "fine"})],
            "stray.csv": "Name,Cost\nElf,1\n",
        }
    )
    page = visit()
    said = page.inner_text("#not-judged")
    assert [
        words for words in ("Lost Ark and Lost Urn", "Oddity", "stray.csv", "Elf") if words not in said
    ] == []
    page.select_option("[name=verdict]", "ok")
    assert "Oddity" not in names(page)
    page.select_option("[name=verdict]", "partial")
    assert "Oddity" in names(page)


def test_it_names_every_card_that_the_search_knows_only_in_part(visit):
    write({"odd.yaml": [card(f"Oddity {number}", text="Blorp.") for number in range(10, 40)]})
    said = visit().get_by_text("were taken to do nothing").first.inner_text()
    assert said.count("Oddity") == 30


def test_an_opened_card_has_its_reading_and_a_link_that_no_later_filter_keeps(visit):
    page = visit(768)
    page.get_by_role("button", name="The Hollow King").click()
    assert "Read as: When this enters, destroy a Creature." in page.inner_text(".details:visible")
    page.locator(".link:visible").click()
    assert (names(page), page.url.endswith("#card=the-hollow-king")) == (["The Hollow King"], True)
    page.select_option("[name=color]", "blue")
    assert len(names(page)) > 5
    page.get_by_role("button", name="Show all").click()
    broken = """name => [...name.textContent.matchAll(/\\w+/g)].some(word => {
        const range = new Range();
        range.setStart(name.firstChild, word.index);
        range.setEnd(name.firstChild, word.index + word[0].length);
        return range.getClientRects().length > 1;
    })"""
    assert not page.evaluate(f"[...document.querySelectorAll('td.name button')].some({broken})")


def test_a_search_for_any_phrase_of_the_set_gives_what_list_gives(cli, visit):
    """`list` also finds a phrase that starts inside a word, so that is left out here."""
    write(
        {
            "pile.yaml": [
                card("Digger", text="When this enters, put a card from your discard pile into your hand.")
            ]
        }
    )
    page, project = visit(), open_project([], GameOptions()).project
    cards = score_cards(project.cards, project.game)
    texts = {card.name: printed_text(card, project.game).lower() for card, _ in cards}
    phrases = {
        found[1] for text in texts.values() for found in re.finditer(r"(?<!\S)(?=([a-z]+ [a-z]+)\b)", text)
    }
    phrases = sorted(phrases | {"you discard"})
    search = """phrase => cards.filter(searchFor(phrase).test)
        .map(card => card.body.querySelector('button').textContent)"""
    for phrase, found in zip(phrases, page.evaluate(f"phrases => phrases.map({search})", phrases), strict=True):
        listed = {one.name for one in select(cards, project.game, f'text:"{phrase}" or name:"{phrase}"')}
        at_a_word = {
            name for name, text in texts.items() if re.search(rf"\b{phrase}", f"{name.lower()}. {text}")
        }
        is_a_kind_of_card = re.fullmatch("(red|green|black|blue|white) (creature|spell)s?", phrase)
        if at_a_word and not is_a_kind_of_card:
            assert listed & at_a_word <= set(found) <= at_a_word, phrase
    page.fill("#search", "you discard")
    assert "Digger" not in names(page)


def test_one_outlier_moves_no_color_and_flattens_no_chart(visit):
    write({"huge.yaml": [card("Huge", color="blue", cost="1U", atk=999)]})
    page = visit(1200, charts=True)
    heights = "id => document.getElementById(id).data.flatMap(one => one.y).map(Math.abs)"
    assert max(page.evaluate(heights, "chart-colors")) < 1
    assert max(page.evaluate(heights, "chart-budget")) == 10
