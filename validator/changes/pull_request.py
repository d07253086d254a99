"""GitHub checks out a pull request merged with its base, but shows annotations on the lines of its head."""

import difflib
import os
from collections.abc import Mapping, Sequence
from dataclasses import replace

from validator.model.errors import CardlintError
from validator.model.position import Position
from validator.output.report import Report
from validator.sources.sheets.delimited import decode_sheet
from validator.system.git import DANGLING, Repository
from validator.system.paths import repository_path
from validator.text.wording import split_lines


def on_head_lines(report: Report, environment: Mapping[str, str]) -> Report:
    is_pull_request = environment.get("GITHUB_BASE_REF") or environment.get("GITHUB_REF", "").startswith(
        "refs/pull/"
    )
    if not (is_pull_request and report.findings):
        return report
    try:
        repository = Repository(os.path.dirname(report.findings[0].file) or ".", needs_history=False)
        merge = repository.commit("HEAD")
        parents = repository.parents(merge)
        # A workflow may check out the head itself, and that may be a merge too.
        if len(parents) != 2 or environment.get("GITHUB_SHA", merge) != merge:
            return report
        files = {finding.file for finding in report.findings}
        lines = {
            file: _head_lines(file, report.sources.get(file, ""), repository, parents[1]) for file in files
        }
    except CardlintError:
        return report
    findings = [
        one._replace(
            position=Position(
                one.file, lines[one.file].get(one.line, one.line), one.column, cell=one.position.cell
            ),
        )
        for one in report.findings
    ]
    return replace(report, findings=tuple(findings))


def _head_lines(file: str, merged: str, repository: Repository, head: str) -> dict[int, int]:
    """The head's number for each line. A line that only the base has goes where it was put in."""
    blob = repository.files(head, repository_path(file)).get("")
    if not merged or blob in (None, DANGLING):
        return {}
    theirs = split_lines(decode_sheet(repository.read([str(blob)])[str(blob)], file).text)
    lines = {}
    for _, start, end, head_start, head_end in _changes(split_lines(merged), theirs):
        for line in range(start, end):
            lines[line + 1] = max(1, min(head_start + line - start + 1, head_end))
    return lines


def _changes(merged: list[str], head: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    # Cards repeat lines such as "type: creature". Ignoring those is quick, but less exact.
    return difflib.SequenceMatcher(None, merged, head, autojunk=len(merged) > 3000).get_opcodes()
