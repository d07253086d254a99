"""A card's text disagrees with its listed effects, or with its `means`.

What it does:
Compares each listed effect's kind, amount, trigger and cost with the text, which is what is priced. Also fires
when a `custom` effect's sentence can be read, and to a higher price than it was given.
A card's `means` must have all that can be read of its text, at no lower a price, and each of its numbers.

Why it matters:
Players get the text, so that is what is priced. A list that disagrees misleads whoever reads it.

Example:

    {name: Bolt, type: spell, color: red, cost: 1R, effects: [{kind: damage, amount: 3}], text: Deal 2 damage.}

Instead:

    {name: Bolt, type: spell, color: red, cost: 1R, text: Deal 2 damage.}
"""

from collections.abc import Iterator

from validator.english.printed import effect_text
from validator.model.card import CUSTOM, Card
from validator.model.finding import Finding, on_card
from validator.model.game import Game
from validator.pricing.paraphrase import underpriced, unfaithful_means
from validator.pricing.problems import unpriced_abilities
from validator.rules.run import Run
from validator.text.wording import listing, quote

_EITHER = "make them agree, or delete effects: the text is enough"


def check(run: Run) -> Iterator[Finding]:
    for card in run.project.cards:
        if not (card.effects or card.means) or any(unpriced_abilities(card, run.game)):
            continue
        if problem := unfaithful_means(card, run.texts):
            hint = "make means say all that the text does, or sign it with cardlint review"
            yield _finding(card, problem, hint, "means")
        for index, effect in enumerate(card.effects):
            if effect.kind == CUSTOM and (problem := underpriced(effect, card, run.texts)):
                hint = "delete the custom effect, raise its points, or sign it with cardlint review"
                yield _finding(card, problem, hint, "effects", index)
        yield from _disagreement(card, run.game)


def _disagreement(card: Card, game: Game) -> Iterator[Finding]:
    unprinted, unlisted = card.reading.unprinted, card.reading.unlisted
    if unlisted:
        said = listing(dict.fromkeys(quote(effect.words) for effect in unlisted))
        listed = listing(quote(effect_text(effect, game)) for effect in unprinted)
        what = f"where its effects say {listed}" if listed else "which its effects leave out"
        yield _finding(card, f"says {said}, {what}", _EITHER, card.text_field)
    elif unprinted and not card.gaps:
        effect = unprinted[0]
        hint = (
            "give the custom effect the very sentence that the card prints"
            if effect.kind == CUSTOM
            else _EITHER
        )
        problem = f"leaves out {quote(effect_text(effect, game))}, which its effects list"
        yield _finding(card, problem, hint, "effects", card.effects.index(effect))


def _finding(card: Card, problem: str, hint: str, *path: str | int) -> Finding:
    field = "means" if path == ("means",) else "text"
    return on_card(card, f"the text of {card.label} {problem}", hint, *path, field=field)
