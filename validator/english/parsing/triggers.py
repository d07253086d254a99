"""Triggers, from their phrases."""

from validator.english.book.lexicon import is_standard
from validator.english.drafts import IT, UNSAID_SIDE
from validator.english.parsing.scan import Found
from validator.model.ability import THIS, Target, Trigger
from validator.model.triggers import DEEDS, trigger_traits

_A_CARD = Target(("card",))


def trigger_of(found: Found, is_if: bool, shared: Target | None = None) -> Trigger | None:
    """`shared` is a subject that is named after it, with another trigger."""
    name, fields = found.entry.name, found.fields()
    if shared:
        fields["subject"] = shared
    if "target" in fields or "amount" in fields:  # the blanks of a game's own phrase
        fields = {"other": fields.get("target"), "amount": fields.get("amount")}
    if not is_standard(found.entry) and (name == "enter" or trigger_traits(name).needs):
        fields["subject"] = THIS
    subject: Target | None = fields.get("subject")
    # "If it dies" is about what the sentence before did, and so is a condition.
    if is_if and subject and "thing" in subject.nouns and "would" not in fields.get("how", ()):
        return None
    if beside := fields.pop("beside", None):
        fields |= {"other": beside, "how": tuple(sorted((*fields.get("how", ()), "beside")))}
    if (owner := fields.pop("owner", None)) and subject and not subject.is_this:
        subject = subject._replace(side=owner)
    if name in DEEDS and (player := fields.get("player")):
        subject = subject or _A_CARD
        if subject.pick not in ("this", IT):
            zone = "hand" if name == "you_discard" else "board" if subject.zone == "anywhere" else subject.zone
            side = "any" if subject.side in (player.side, UNSAID_SIDE) else subject.side
            subject = subject._replace(side=side, zone=zone)
    fields["subject"] = THIS if subject and subject.is_this else subject
    return Trigger(name, **fields)
