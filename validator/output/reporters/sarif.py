"""SARIF 2.1.0, for code scanning."""

import hashlib
import json
import os
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from validator.model.finding import Finding
from validator.model.position import Position
from validator.model.rule import RuleInfo
from validator.model.version import __version__
from validator.output.report import Report
from validator.output.reporters import Style
from validator.output.reporters.summary import full_message
from validator.system.paths import repository_path
from validator.text.wording import clip, split_lines

# GitHub's limits.
_MOST_RESULTS = 25_000
_LONGEST_DESCRIPTION = 1024


def render(report: Report, style: Style) -> str:
    findings = report.findings
    run: dict[str, Any] = {
        "tool": {
            "driver": {"name": "cardlint", "version": __version__, "rules": list(map(_rule, report.rules))}
        },
        "columnKind": "unicodeCodePoints",
    }
    if len(findings) > _MOST_RESULTS:
        text = f"Only {_MOST_RESULTS:,} of {len(findings):,} findings are listed, errors first."
        run["invocations"] = [
            {"executionSuccessful": True, "toolExecutionNotifications": [{"message": {"text": text}}]}
        ]
        findings = tuple(sorted(findings, key=lambda finding: finding.severity != "error"))[:_MOST_RESULTS]
    index = {rule.name: number for number, rule in enumerate(report.rules)}
    lines = {file: split_lines(report.sources.get(file, "")) for file in {one.file for one in findings}}
    path_of = cache(repository_path)
    seen: Counter[str] = Counter()
    run["results"] = [
        _result(finding, index[finding.rule], lines[finding.file], path_of)
        | _fingerprints(finding, path_of(finding.file), seen)
        for finding in findings
    ]
    log = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(log, indent=2) + "\n"


def _rule(rule: RuleInfo) -> dict[str, Any]:
    does = rule.manual.partition("What it does:")[2].partition("\n\n")[0]
    return {
        "id": rule.name,
        "shortDescription": {"text": rule.summary},
        "fullDescription": {"text": clip(" ".join(does.split()) or rule.summary, _LONGEST_DESCRIPTION)},
        "help": {"text": rule.manual},
        "defaultConfiguration": {"enabled": False} if rule.default == "off" else {"level": rule.default},
    }


def _fingerprints(finding: Finding, path: str, seen: Counter[str]) -> dict[str, Any]:
    """The same for a finding after its card has moved. GitHub's upload adds a key of its own."""
    subject = finding.subject or finding.card or path
    digest = hashlib.sha256(json.dumps([finding.rule, subject, finding.field]).encode()).hexdigest()[:16]
    seen[digest] += 1
    return {"partialFingerprints": {"cardlintFinding/v1": f"{digest}:{seen[digest]}"}}


def _result(
    finding: Finding, rule_index: int, lines: list[str], path_of: Callable[[str], str]
) -> dict[str, Any]:
    result = {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": finding.severity,
        # SARIF reads [text](target) in a message as a link, and {0} as a placeholder.
        "message": {"text": full_message(finding).replace("](", "\\](").replace("{", "{{").replace("}", "}}")},
        "locations": [_location(finding.position, path_of(finding.file), lines)],
    }
    if related := finding.related:
        result["relatedLocations"] = [_location(related, path_of(related.file), [])]
    return result


def _location(position: Position, path: str, lines: list[str]) -> dict[str, Any]:
    uri = Path(path).as_uri() if os.path.isabs(path) else quote(os.fsencode(path))
    start, end = (position.line, position.column), (position.end_line, position.end_column)
    if end <= start:  # only the start is known, so it is the rest of that line
        line = lines[position.line - 1] if position.line <= len(lines) else ""
        end = (position.line, max(len(line), position.column) + 1)
    region = dict(zip(("startLine", "startColumn", "endLine", "endColumn"), (*start, *end), strict=True))
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": region}}
