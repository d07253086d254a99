"""A card that is in many loops is one finding. Waivers, signatures and `--base` see each loop, before this."""

from collections import Counter
from dataclasses import replace

from validator.model.card import Card
from validator.model.finding import Finding
from validator.output.report import Report
from validator.text.wording import listing

_FEWEST_LOOPS = 3
_MOST_NAMED = 12


def with_hubs(report: Report) -> Report:
    cards = {card.id: card for card, _ in report.cards}
    # One with a note has more to say, such as that its signature has lapsed.
    loops = [one for one in report.findings if one.rule == "combo" and one.others and not one.notes]
    hubs: dict[int, Finding | None] = {}  # what takes the place of a finding, by its identity
    for is_played in (True, False):
        left = [one for one in loops if bool(one.steps) == is_played]
        while counts := Counter(key for one in left for key in one.cards if key in cards):
            key, many = counts.most_common(1)[0]
            if many < _FEWEST_LOOPS:
                break
            own = [one for one in left if key in one.cards]
            left = [one for one in left if key not in one.cards]
            hubs |= {id(one): None for one in own} | {id(own[0]): _hub(cards[key], own, report)}
    if not hubs:
        return report
    findings = filter(None, (hubs.get(id(one), one) for one in report.findings))
    return replace(report, findings=tuple(sorted(findings, key=lambda one: one.position.start)))


def _hub(card: Card, loops: list[Finding], report: Report) -> Finding:
    shortest = min(loops, key=lambda one: len(one.others))
    groups = [[key for key in one.cards if key != card.id] for one in loops]
    labels = {one.id: one.label for one in report.search().pool.cards}
    partners = tuple(dict.fromkeys(key for group in sorted(groups, key=len) for key in group))
    names = listing((labels[key] for key in partners), most=_MOST_NAMED)
    verb = "is in" if shortest.steps else "may be in"
    return shortest._replace(
        position=card.origin.at(),
        related=None,
        card=card.id,
        others=partners,
        message=f"{card.label} {verb} {len(loops)} loops without end, with {names}",
        notes=(f"for one, {shortest.message}",),
        hint=f'add "once per turn" to {card.label}, or raise its cost; cardlint combos lists each loop, '
        "and cardlint review signs those that are meant",
    )
