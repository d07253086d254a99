"""Patch notes for players: what is printed differently, with no points, settings or private fields."""

from collections import defaultdict

from validator.changes.edits import Change, Side, direction
from validator.english.cards import CardTexts
from validator.english.printed import printed_text
from validator.model.card import TOKEN, Card
from validator.model.errors import CardlintError
from validator.model.game import Game
from validator.output.writers.markdown import markdown_text
from validator.text.wording import count, listing

_SECTIONS = ("New cards", "Buffed", "Nerfed", "Changed", "Reworded", "Removed", "Bans and restrictions")

Face = dict[str, str]  # what is printed, by its label


def patch_notes(changes: list[Change], before: Side, after: Side) -> str:
    if broken := [change.id for change in changes if change.unreadable]:
        message = f"the notes would be wrong, since these cards cannot be read: {listing(broken, most=6)}"
        raise CardlintError(message, "mend them first; cardlint check says how")
    then, now = before.loaded.game, after.loaded.game
    texts = CardTexts(now)
    entries: dict[str, list[tuple[str, str]]] = defaultdict(list)
    for change in changes:
        old, new = change.before, change.after
        if old and new:
            faces = _face(old.card, then), _face(new.card, now)
            if faces[0] != faces[1]:
                section = _section(direction(old, new, texts), old.card, new.card)
                entries[section].append((new.name, _edited(*faces)))
        elif only := new or old:
            face = _face(only.card, now if new else then)
            entries["New cards" if new else "Removed"].append((only.name, _whole(face)))
    for card, _ in after.report.cards:
        if (most := now.deck.limit_of(card)) != then.deck.limit_of(card):
            entries[_SECTIONS[-1]].append((card.name, f"- **{markdown_text(card.name)}** {_limit(most)}."))
    parts = ["# Patch notes"]
    for title in _SECTIONS:
        if some := entries[title]:
            parts += [f"## {title}", "\n".join(entry for _, entry in sorted(some))]
    return "\n\n".join(parts if parts[1:] else [*parts, "No card has changed."]) + "\n"


def _face(card: Card, game: Game) -> Face:
    face = {
        "Name": card.name,
        "Color": game.color_of(card).label,
        "Type": card.type_name.capitalize(),
        "Cost": "" if card.type == TOKEN else str(card.cost),
        "ATK": "" if card.atk is None else str(card.atk),
        "DEF": "" if card.defense is None else str(card.defense),
        "Text": printed_text(card, game),
    }
    return {label: markdown_text(value) for label, value in face.items()}


def _section(way: int, old: Card, new: Card) -> str:
    if way:
        return "Buffed" if way > 0 else "Nerfed"

    def played(card: Card) -> object:
        unread = [gap.words for gap in card.gaps]
        body = (card.type_name, card.color, card.cost, card.atk, card.defense or 0, set(card.all_keywords))
        return body, card.abilities, unread

    return "Reworded" if played(old) == played(new) else "Changed"


def _whole(face: Face) -> str:
    stats = [f"{label} {face[label]}" for label in ("ATK", "DEF") if face[label]]
    facts = ", ".join(filter(None, [f"{face['Color']} {face['Type']}".strip(), face["Cost"], *stats]))
    return f"- **{face['Name']}** ({facts})" + (f": {face['Text']}" if face["Text"] else "")


def _edited(old: Face, new: Face) -> str:
    lines = [f"- **{new['Name']}**"]
    for label, now in new.items():
        if label == "Text" and old[label] != now:
            lines += [f"  - Before: {old[label] or 'no text'}", f"  - Now: {now or 'no text'}"]
        elif old[label] != now:
            lines.append(f"  - {label}: {old[label] or 'none'} → {now or 'none'}")
    return "\n".join(lines)


def _limit(most: int | None) -> str:
    if most is None:
        return "is no longer limited"
    return f"is limited to {count(most, 'copy', 'copies')} in a deck" if most else "is banned"
