"""Wording that the reporters share."""

from validator.model.finding import Finding
from validator.output.report import Report
from validator.output.reporters import Style
from validator.system.paths import shell_word
from validator.text.wording import clip, count


def summary(report: Report, style: Style) -> str:
    checked = count(len(report.cards), "card")
    if report.other_files and not report.cards:
        checked = count(report.other_files, "deck or scenario", "decks and scenarios")
    if report.unread:
        checked += f" ({report.unread:,} more could not be read)"
    new = "new " if report.baseline else ""
    counts = [count(report.errors, f"{new}error"), count(report.warnings, f"{new}warning")]
    if report.waived:
        counts.append(f"{len(report.waived):,} waived")
    if signed := report.counts()["signed"]:
        counts.append(f"{signed:,} signed")
    if report.baseline:
        checked += f" against {report.baseline.ref}"
        counts += [f"{report.baseline.old:,} old", f"{report.baseline.fixed:,} fixed"]
    strictly = " Warnings fail under --strict." if report.passed() != report.passed(style.strict) else ""
    return f"Checked {checked}: {', '.join(counts)}.{strictly}"


def review_lines(report: Report) -> list[str]:
    if not (waiting := report.waiting()):
        return []
    base = f" --base {shell_word(report.baseline.ref)}" if report.baseline else ""
    cards = count(len(waiting), "card waits", "cards wait")
    return [f"{cards} for a person. To mend or sign each in turn, run: cardlint review{base}"]


def full_message(finding: Finding) -> str:
    return "\n".join([finding.message, *finding.all_notes, f"hint: {finding.hint}"])


def change_lines(report: Report) -> list[str]:
    return [
        f"{'changed' if kind == 'setting' else 'new'} {kind}: {clip(text, 300)}"
        for kind, text in report.changes
    ]
