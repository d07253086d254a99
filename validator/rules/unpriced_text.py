"""A card's text has words that are not priced.

What it does:
It points at the words that could not be read. The rest of the card is
scored, and that score is marked as partial. `cardlint phrases` lists such words for a whole project,
each with the lines that teach it to `game.yaml`.
Reword them, say what they mean with a mechanic or the card's `means`, or sign the card with
`cardlint review`, before you invent a price.

Why it matters:
Power that is not priced is free.

Example:

    {name: Bolt, type: spell, color: red, cost: 1R, text: Deal 2 damage and flip a coin.}

Instead:

    {name: Bolt, type: spell, color: red, cost: 1R, text: Deal 2 damage.}
"""

from collections.abc import Iterator

from validator.english.unread.rewording import rewordings
from validator.english.unread.teaching import gap_hint
from validator.model.card import TOKEN, Card
from validator.model.finding import Finding, on_card
from validator.model.position import Position
from validator.model.reading import Gap
from validator.model.tokens import tokens_made
from validator.rules.run import Run
from validator.text.spans import find_part
from validator.text.wording import listing, quote

_AFTER_THE_OFFER = "If that is not what you mean, "


def check(run: Run) -> Iterator[Finding]:
    tokens = [card for card, _ in run.cards if card.type == TOKEN and card.gaps]
    for card, score in run.cards:
        if card.gaps and (score or card.type == TOKEN):
            yield _unread(card, run)
        elif tokens and score and (made := tokens_made([card], tokens)):
            yield _unread_token(card, made)


def _unread_token(card: Card, tokens: list[Card]) -> Finding:
    """A token is paid for by the cards that create it, so to excuse it does not excuse them."""
    message = f"{card.label} creates {listing(one.label for one in tokens)}, whose text has words with no price"
    hint = "mend the token's text, or sign this card as it is with cardlint review"
    return on_card(card, message, hint, card.text_field, field="text")


def _hint(card: Card, run: Run) -> str:
    offer = next((one.offer for one in rewordings(card, run.texts, card.gaps[:1])), None)
    ways_out = gap_hint(card.gaps[0], run.texts, bool(card.means), guesses_slip=offer is None)
    return ways_out if offer is None else f"this would be read: {offer}. {_AFTER_THE_OFFER}{ways_out}"


def without_offer(hint: str) -> str:
    """For a page that lists the rewordings itself."""
    return hint.rpartition(_AFTER_THE_OFFER)[2]


def _unread(card: Card, run: Run) -> Finding:
    gaps = card.gaps
    words = listing((quote(gap.words) for gap in gaps), most=4)
    message = f"the {card.text_field} of {card.label} has words with no price: {words}"
    if reasons := list(dict.fromkeys(gap.why for gap in gaps if gap.why)):
        message += f", since {listing(reasons, most=2)}"
    finding = on_card(
        card,
        message,
        _hint(card, run),
        card.text_field if card.means or card.text else "keywords",
        field="text",
    )
    lines = run.lines(finding.file)
    return finding._replace(position=_narrowed(finding.position, lines, card.means or card.text or "", gaps[0]))


def _narrowed(span: Position, lines: list[str], text: str, gap: Gap) -> Position:
    written = lines[span.line - 1 : span.end_line]
    if written:
        written[-1] = written[-1][: span.end_column - 1]
        written[0] = " " * (span.column - 1) + written[0][span.column - 1 :]
    if not (found := find_part(written, text, gap.start, gap.words)):
        return span
    line, column, end_line, end_column = found
    return span._replace(
        line=span.line + line, column=column + 1, end_line=span.line + end_line, end_column=end_column + 1
    )
