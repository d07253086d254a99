import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

import validator
from docs.generate import pages
from tests.helpers import ROOT, rules, write
from validator.cli.app import COMMANDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)


def follow(page):
    """Do as the page says, and look for the lines that it shows. Returns the commands that were run."""
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    text, commands = (ROOT / page).read_text("utf-8"), []
    for file, language, block in re.findall(r"(?s)(?:this (?:as|to) `(\S+)`:\n\n)?```(\w+)\n(.*?)```", text):
        if file:
            with open(file, "a", encoding="utf-8") as stream:
                stream.write(block)
        for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block * (language == "console")):
            commands.append(command)
            if command.startswith("cd "):
                os.chdir(command[3:])
                continue
            result = subprocess.run(["bash", "-c", command], env=env, capture_output=True, text=True)
            fails = "init" not in command and bool(re.search(r"error\[|[1-9] errors?", shown))
            assert result.returncode == fails, result
            said = (result.stdout + result.stderr).splitlines()
            assert [line for line in shown.splitlines() if line not in said] == [], result
    return commands


def test_the_readmes_examples_run_and_print_what_it_shows():
    for folder in ("docs/example", "docs/loop"):
        shutil.copytree(ROOT / folder, folder)
    assert blocks("README.md", "yaml") == [Path("docs/example/imp.yaml").read_text("utf-8")]
    assert len(follow("README.md")) >= 10


def test_the_tutorial_leads_from_a_sheet_to_a_printed_deck():
    shutil.copy(ROOT / "docs/tutorial/harbor.csv", ".")
    assert len(follow("docs/tutorial.md")) >= 10
    assert len(PdfReader("harbor.pdf").pages) == 5


def test_the_page_on_try_shows_what_it_prints():
    assert len(follow("docs/try.md")) == 2


def test_generated_pages_are_current():
    assert [path.name for path, text in pages() if path.read_text("utf-8") != text] == [], "run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or f"# {anchor.replace('-', ' ')}" in linked.read_text("utf-8").lower().replace(
            "-", " "
        ).replace("'", "")


def test_the_docs_and_the_options_agree(cli):
    written = set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", "".join(page.read_text("utf-8") for page in PAGES)))
    offered = set(re.findall(r"--[a-z][a-z-]+", "".join(cli(f"{name} --help").out for name in ["", *COMMANDS])))
    assert written ^ offered == {"--help", "--output", "--show-completion"}


def test_the_manuals_files_are_valid(cli, starter):
    write(
        {"scenario.yaml": blocks("docs/decks.md", "yaml")[1], "card.typ": blocks("docs/export.md", "typst")[0]}
    )
    assert cli("play scenario.yaml").status == cli("export --format pdf -o a.pdf").status == 0


def test_the_draft_shows_six_kinds_of_finding():
    assert rules(validator.check(ROOT / "docs/draft")) == [
        "overstatted", "unplayable", "bad-cost", "schema", "misplaced-ability", "unpriced-text",
    ]  # fmt: skip
