import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import validator
from docs.generate import pages
from tests.helpers import ROOT, rules, write
from validator.cli.app import COMMANDS

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)


def test_the_readmes_examples_run_and_print_what_it_shows():
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    examples = re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", "".join(blocks("README.md", "console")))
    assert len(examples) > 15
    for command, shown in examples:
        if command.startswith("cd "):
            os.chdir(command[3:])
            continue
        result = subprocess.run(["bash", "-c", command], env=env, capture_output=True, text=True)
        assert (result.returncode, shown in result.stdout) == (int("error[" in shown), True), (command, result)


def test_generated_pages_are_current():
    assert [path.name for path, text in pages() if path.read_text("utf-8") != text] == [], "run make docs"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        assert not anchor or f"# {anchor.replace('-', ' ')}" in linked.read_text("utf-8").lower().replace(
            "-", " "
        )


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
