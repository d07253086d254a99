import json
import re
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote

import pytest
from jsonschema import validators
from junitparser import JUnitXml
from markdown_it import MarkdownIt

from tests.helpers import card, write

NAME = "É, 5% | ]]> <b>*x*</b> [a](b) @you\n::error::\x1b"
SHOWN = NAME.replace("\x1b", "\\x1b")
FILE = "sets/a,b: 100% é.yaml"


@pytest.fixture
def report(cli, git, monkeypatch):
    write({FILE: [card(NAME, atk=9), card("Weak", atk=0), card("Fine")], "sets/bad.yaml": "a: ["})
    monkeypatch.chdir("sets")

    def call(name, *options):
        result = cli("check --format", name, *options)
        assert result.status == 1
        return result.out

    return call


def test_text_carries_no_control_characters(report):
    text = report("text")
    assert "@you\\n::error::\\x1b spends 11 points" in text
    assert text.replace("\n", "").isprintable()


def test_a_long_line_is_cut_around_the_place(cli):
    write({"a.yaml": "{" + f"notes: {'n' * 9000}, name: A, type: spell, color: {'z' * 150}, cost: 0" + "}"})
    assert max(map(len, cli("check").out.splitlines())) < 200


def test_github(report, monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    *annotations, waiting, closing = report("github").splitlines()
    level, properties, message = re.fullmatch("::(.*?) (.*?)::(.*)", annotations[0]).groups()
    assert {key: unquote(value) for key, value in (pair.split("=") for pair in properties.split(","))} == {
        "file": FILE, "line": "1", "col": "3", "title": "overstatted",
    }  # fmt: skip
    assert (level, len(annotations), closing) == ("error", 3, "Checked 3 cards: 2 errors, 1 warning.")
    assert waiting.endswith("run: cardlint review")
    assert unquote(message).startswith(f"{SHOWN} spends")
    assert (tmp_path / "summary.md").read_text() == report("markdown")


def test_a_step_summary_stays_within_githubs_limit(report, monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    monkeypatch.setattr("validator.output.reporters.github._SUMMARY_BYTES", 200)
    report("github")
    assert (tmp_path / "summary.md").read_text().endswith("|\n\nThe rest is in this step's log.\n")


def test_sarif(report):
    (run,) = json.loads(report("sarif"))["runs"]
    result = run["results"][0]
    place = result["locations"][0]["physicalLocation"]
    assert place == {
        "artifactLocation": {"uri": "sets/a%2Cb%3A%20100%25%20%C3%A9.yaml"},
        "region": {"startLine": 1, "startColumn": 3, "endLine": 6, "endColumn": 9},
    }
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "overstatted"
    assert "[a\\](b)" in result["message"]["text"]


def test_sarif_fits_its_schema_even_when_cut(report, data, monkeypatch):
    schema = json.loads((data / "sarif-schema-2.1.0.json").read_text())
    monkeypatch.setattr("validator.output.reporters.sarif._MOST_RESULTS", 2)
    log = json.loads(report("sarif"))
    validators.validator_for(schema)(schema).validate(log)
    assert [result["level"] for result in log["runs"][0]["results"]] == ["error", "error"]


@pytest.mark.parametrize(("options", "failures"), [((), 2), (("--strict",), 3)])
def test_junit(report, options, failures):
    Path("out.xml").write_text(report("junit", *options), "utf-8")
    (suite,) = JUnitXml.fromfile("out.xml")
    cases = list(suite)
    assert (suite.tests, suite.failures, suite.skipped) == (4, failures, 3 - failures)
    assert (cases[0].name, cases[0].classname) == (SHOWN, FILE)


def test_markdown(report):
    tokens = MarkdownIt().enable(["table", "strikethrough"]).parse(report("markdown"))
    cells = [token.children for before, token in pairwise(tokens) if before.type == "td_open"]
    markup = {"<br>": "\n", "<!-- -->": ""}
    assert len(cells) == 15
    assert all(part.type == "text" or part.content in markup for cell in cells for part in cell)
    assert "".join(markup.get(part.content, part.content) for part in cells[3]).startswith(f"{SHOWN} spends")
