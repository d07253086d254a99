import re
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.english.reading import price, read, reader
from tests.english.strategies import ONE_OF_EACH, abilities, actions
from tests.english.test_lines import lines_matched, meaning
from validator.english.book.notation import Either, words_in
from validator.english.book.standard import SECTIONS, example_of, standard_phrases
from validator.english.printed import generated_text
from validator.english.wording.abilities import ability_words
from validator.english.words import stems_of
from validator.model import ability as tree
from validator.model.walk import nodes_in
from validator.pricing.abilities import action_points
from validator.pricing.bearer import Bearer

GAME = reader().game


def test_a_tree_that_is_worded_and_read_is_itself():
    types = set()

    @settings(max_examples=settings().max_examples // 2)  # each example has an ability for every node
    @given(st.tuples(abilities, abilities, *ONE_OF_EACH))
    def holds(several):
        for ability in several:
            text = ability_words(ability, GAME)
            reading = read(text, "creature").reading
            assert (reading.abilities, reading.gaps) == ((ability,), ()), text
            types.update(map(type, nodes_in(ability)))

    holds()
    nodes = {one for one in vars(tree).values() if hasattr(one, "_fields") and isinstance(one, type)}
    # Only a text with unread words has the first, and only a listed effect the second.
    assert nodes - types == {tree.Unsure, tree.Custom}


@given(abilities, st.sampled_from(["blorp", "Blorp", "@", "(blorp)", "\ufffd"]), st.data())
def test_an_unknown_word_anywhere_is_reported(ability, word, data):
    words = ability_words(ability, GAME).split()
    assume(word != "Blorp" or "token" not in " ".join(words))
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert word.strip("()") in " ".join(gap.words for gap in read(" ".join(words), "creature").gaps)


def noise_in(pattern):
    for item in pattern:
        if isinstance(item, Either):
            for option in item.options:
                yield from words_in(option) if item.is_noise else noise_in(option)


@cache
def declared_noise(section, rank):
    if section not in SECTIONS:  # the game's own names
        return set()
    lines = [line for lines in standard_phrases(section).values() for line in lines]
    return set(noise_in(lines[rank - 1])) if 0 < rank <= len(lines) else set()


# A bare noun is one of its kind, a token needs no noun, and a card with no subject speaks of itself or you.
GOES_WITHOUT_SAYING = set(stems_of("a 1 one any target token creature this you your card then and"))
OTHER_WORDS = ["never", "12", "enemy", "each", "ready", "or", "hand", "end", "may", "Block", "unless", "draw"]


def check_each_word_counts(text, kind, changes):
    whole = meaning(text, kind)
    noise = GOES_WITHOUT_SAYING | {
        word
        for section, rank, *words in lines_matched(text, kind)
        for word in declared_noise(section, rank) & set(words)
    }
    for word in re.finditer(r"[\w']+", text):
        is_repeated = text.lower().count(word[0].lower()) > 1  # as a verb is, which two objects can share
        for other in () if is_repeated or noise.intersection(stems_of(word[0])) else changes:
            changed = text[: word.start()] + other + text[word.end() :]
            assert stems_of(other) == stems_of(word[0]) or meaning(changed, kind) != whole, (text, changed)


@given(abilities, st.sampled_from(OTHER_WORDS))
def test_to_drop_or_change_a_word_that_is_not_noise_changes_the_tree(ability, other):
    check_each_word_counts(ability_words(ability, GAME), "creature", ["", other])


def worth(action, frame):
    return price(ability_words(frame._replace(steps=(action,)), GAME), "creature")


@given(actions, abilities)
def test_a_larger_amount_never_makes_a_benefit_cheaper(action, frame):
    assume(isinstance(action.amount, int) and action_points(action, Bearer("creature"), GAME) > 0)
    assert worth(action._replace(amount=action.amount + 1), frame) >= worth(action, frame) > 0


@given(actions, abilities)
def test_a_wider_target_never_makes_a_benefit_cheaper(action, frame):
    target = action.target
    assume(target and not target.is_player and action_points(action, Bearer("creature"), GAME) > 0)
    assume(target.side != "both" or target.pick != "all")  # a sweep that takes this card too happens only once
    wider = [target._replace(filters=target.filters[1:]), target._replace(nouns=("creature", "block"))]
    if target.pick not in ("all", "any_number"):
        wider.append(target._replace(count=target.count + 1))
        wider += [target._replace(pick="all", count=1)] if target.side in ("own", "enemy") else []
    assert all(worth(action._replace(target=one), frame) >= worth(action, frame) for one in wider)


LISTABLE = [name for name, known in GAME.effects.items() if known.text]


@pytest.mark.parametrize("kind", LISTABLE)
def test_a_listed_effect_has_the_tree_of_the_text_that_it_prints(kind):
    effect = {"kind": kind} | ({"amount": 2} if "{amount}" in GAME.effects[kind].text else {})
    for more in ({}, {"when": "each_turn"}, {"when": "attack", "cost": "1R"}, {"cost": "1R + 1 any"}):
        listed = read(None, "creature", effects=[effect | more])
        text = generated_text(listed, GAME)
        both = read(text, "creature", effects=[effect | more])
        assert (both.gaps, both.reading.unprinted, both.reading.unlisted) == ((), (), ()), text
        assert read(text, "creature").abilities == listed.abilities == both.abilities, text


@pytest.mark.parametrize("name", standard_phrases("triggers"))
def test_the_example_of_a_trigger_means_it(name):
    (ability,) = read(f"{example_of('triggers', name)}, draw a card.", "creature").abilities
    assert [one.name for one in ability.triggers] == [name]


# These have a price by how often they hold, and by the trigger that they limit.
WORKED_OUT = ("condition", "unless", "limit", "at_will")


@pytest.mark.parametrize(
    "name", [name for name in GAME.modifiers if example_of("modifiers", name) and name not in WORKED_OUT]
)
def test_the_example_of_a_modifier_is_priced_by_it(name):
    text = f"When this enters, a Creature gets +1/+1 {example_of('modifiers', name)}."
    usual, doubled = (
        price(text, "creature", f"format: 3\nmodifiers: {{{name}: {GAME.modifiers[name] * times}}}")
        for times in (1, 2)
    )
    assert doubled == 2 * usual
