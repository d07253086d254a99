"""JUnit XML, for GitLab and most other CI systems: a test case for each card and each other finding."""

from xml.etree.ElementTree import Element

from validator.model.finding import Finding
from validator.output.report import Report
from validator.output.reporters import Style
from validator.output.reporters.summary import full_message
from validator.output.writers.xml import child, document
from validator.system.paths import repository_path


def render(report: Report, style: Style) -> str:
    names = {(scored.card.origin.file, scored.id): scored.name for scored in report.cards}
    cases: dict[tuple[str, str], list[Finding]] = {(file, name): [] for (file, _), name in names.items()}
    for finding in report.findings:
        name = (
            names.get((finding.file, finding.card or ""))
            or f"{finding.rule} at {finding.line}:{finding.column}"
        )
        cases.setdefault((finding.file, name), []).append(finding)
    root = Element("testsuites", name="cardlint")
    suite = child(root, "testsuite", name="cardlint")
    paths = {file: repository_path(file) for file in {file for file, _ in cases}}
    failures = skipped = 0
    for (file, name), findings in cases.items():
        case = child(suite, "testcase", classname=paths[file], name=name, file=paths[file])
        failing = [finding for finding in findings if style.strict or finding.severity == "error"]
        details = "\n\n".join(
            f"{one.position}: {one.severity}[{one.rule}] {full_message(one)}" for one in findings
        )
        if failing:
            child(case, "failure", details, message=failing[0].message, type=failing[0].rule)
            failures += 1
        elif findings:
            # GitLab drops the output of a case that passes, but shows that of one that is skipped.
            child(case, "skipped", details, message=f"warning: {findings[0].message}")
            child(case, "system-out", details)
            skipped += 1
    for element in (root, suite):
        element.attrib.update(tests=str(len(cases)), failures=str(failures), errors="0", skipped=str(skipped))
    return document(root)
