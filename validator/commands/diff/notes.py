"""Patch notes for players: what is printed differently, with no points, settings or private fields."""

from collections import defaultdict

from validator.changes.edits import Change, Side, card_pairs, direction
from validator.english.cards import CardTexts
from validator.english.printed import mechanic_named, printed_text, reminder, words_of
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
    for old, new in card_pairs(before, after):
        if old and new:
            faces = _face(old.card, then), _face(new.card, now)
            redefined = _redefined(old.card, new.card, then, now)
            if faces[0] != faces[1] or redefined:
                way = direction(old, new, texts) or _token_direction(old.card, new.card)
                section = _section(way, bool(redefined), old.card, new.card)
                entries[section].append((new.name, _edited(*faces, redefined)))
        elif only := new or old:
            face = _face(only.card, now if new else then)
            entries["New cards" if new else "Removed"].append((only.name, _whole(face)))
        limits = then.deck.limit_of(old.card) if old else None, now.deck.limit_of(new.card) if new else None
        if new and limits[0] != limits[1]:
            entries[_SECTIONS[-1]].append((new.name, f"- **{markdown_text(new.name)}** {_limit(*limits)}."))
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


def _redefined(old: Card, new: Card, then: Game, now: Game) -> dict[str, str]:
    """The card's keywords and mechanics that now say something else, with what they say."""

    def rules(word: str, game: Game) -> str:
        mechanic = mechanic_named(word, game)
        return reminder(word, game) or (mechanic.means if mechanic else "")

    kept = {*old.all_keywords, *old.mechanics} & {*new.all_keywords, *new.mechanics}
    return {word: rules(word, now) for word in sorted(kept) if rules(word, now) not in ("", rules(word, then))}


def _token_direction(old: Card, new: Card) -> int:
    """A token has no score, so only its stats tell."""
    if new.type != TOKEN or old.text != new.text:
        return 0
    steps = ((new.atk or 0) - (old.atk or 0), (new.defense or 0) - (old.defense or 0))
    return (max(steps) > 0) - (min(steps) < 0)


def _section(way: int, is_redefined: bool, old: Card, new: Card) -> str:
    if way:
        return "Buffed" if way > 0 else "Nerfed"

    def played(card: Card) -> object:
        unread = words_of(card.text, card.name) if card.means else [gap.words for gap in card.gaps]
        body = (card.type_name, card.color, card.cost, card.atk, card.defense or 0, set(card.all_keywords))
        return body, card.abilities, unread

    return "Reworded" if played(old) == played(new) and not is_redefined else "Changed"


def _whole(face: Face) -> str:
    stats = [f"{label} {face[label]}" for label in ("ATK", "DEF") if face[label]]
    facts = ", ".join(filter(None, [f"{face['Color']} {face['Type']}".strip(), face["Cost"], *stats]))
    return f"- **{face['Name']}** ({facts})" + (f": {face['Text']}" if face["Text"] else "")


def _edited(old: Face, new: Face, redefined: dict[str, str]) -> str:
    lines = [f"- **{new['Name']}**"]
    for label, now in new.items():
        if label == "Text" and old[label] != now:
            lines += [f"  - Before: {old[label] or 'no text'}", f"  - Now: {now or 'no text'}"]
        elif old[label] != now:
            lines.append(f"  - {label}: {old[label] or 'none'} → {now or 'none'}")
    for word, rules in redefined.items():
        if markdown_text(rules) not in new["Text"]:
            lines.append(f"  - {markdown_text(word.capitalize())} now means: {markdown_text(rules)}")
    return "\n".join(lines)


def _limit(earlier: int | None, most: int | None) -> str:
    if most is None:
        return "is no longer limited" if earlier else "is no longer banned"
    if not most:
        return "is banned"
    was = "" if earlier is None else f" (it was {earlier or 'banned'})"
    return f"is limited to {count(most, 'copy', 'copies')} in a deck{was}"
