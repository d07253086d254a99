import io
import shutil
import unicodedata
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright
from pypdf import PdfReader

from tests.helpers import card, write

pytestmark = pytest.mark.skipif(not shutil.which("chromium"), reason="chromium is not on the PATH")
HOSTILE = "</script><b id=x>&amp;{{7*7}}"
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

    def call(width=390, options=""):
        cli(f"audit --html audit.html {options}")
        page = browser.new_page(viewport={"width": width, "height": 800}, offline=True)
        for event in ("pageerror", "console", "dialog"):
            page.on(event, lambda what: trouble.append(what))
        page.on("request", lambda request: "audit.html" in request.url or trouble.append(request.url))
        page.goto(Path("audit.html").resolve().as_uri())
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert page.locator("#x, img").count() == 0
        return page

    yield call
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
    assert len(names(page)) == len(cli("list --format json --where 'color:red type:creature'").json["cards"])


def test_by_keyboard_from_the_worst_finding_to_its_card(visit):
    page = visit()
    page.locator("[aria-labelledby=findings]").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    opened = page.locator(".details:visible").inner_text()
    for words in (
        "red creature",
        "Spent 32: ATK 30 + DEF 2",
        "more.yaml:7",
        "error: overstatted",
        "Hint: lower ATK to 4",
    ):
        assert words in opened
    assert page.locator("[aria-labelledby=findings] li").last.get_attribute("class") == "warning"


def test_a_mark_leads_to_its_cards_and_a_waiver_shows(visit):
    page = visit(1920)
    assert page.locator(".js-plotly-plot").count() == 4
    marks = page.locator("#chart-budget .scatterlayer .point").all()
    min(marks, key=lambda mark: mark.bounding_box()["y"]).click(force=True)
    assert names(page) == ["Worst"]
    page.select_option("[name=verdict]", "waived")
    page.get_by_role("button", name="Caldera Tyrant").click()
    assert "Reason: The face of the set" in page.locator(".details:visible").inner_text()
    assert page.evaluate(
        "[...document.querySelectorAll('.scroll')].every(box => box.scrollWidth <= box.clientWidth)"
    )


def test_it_says_how_it_was_made_sorts_and_prints_every_row(visit):
    page = visit(1200, "--where 'cost>0' --set budget.over=2")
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
