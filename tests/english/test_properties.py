import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.english.reading import price, read, reader
from validator.english.book.standard import example_of, standard_phrases
from validator.english.printed import generated_text
from validator.english.wording.abilities import ability_words
from validator.model.ability import THIS, Ability, Action, Choice, Filter, Modifier, Target, Token, Trigger
from validator.model.cost import Cost, Pips
from validator.pricing.abilities import Bearer, action_points
from validator.pricing.agreement import mismatches
from validator.pricing.scoring import score_card

GAME = reader().game
LEADS = [Filter("color", "Red", value="red"), Filter("adjacent", "adjacent"), Filter("state", "damaged")]
TAILS = [Filter("at_most", "with 2 or less ATK", True, 2), Filter("line", "in this row", True)]
CONDITION = Modifier("condition", "if you control a Block", Target(("block",)))
TRIGGERS = [Trigger("enter", "When this enters", THIS), Trigger("each_turn", "At the start of your turn")]
sizes = st.integers(1, 9)


@st.composite
def pieces(draw):
    pick = draw(st.sampled_from(["chosen", "up_to", "random", "all", "any_number"]))
    either = "both" if pick in ("all", "random") else "any"
    return Target(
        nouns=draw(st.sampled_from([("creature",), ("block",), ("creature", "block")])),
        side=draw(st.sampled_from(["own", "enemy", either])),
        pick=pick,
        count=1 if pick in ("all", "any_number") else draw(st.integers(1, 4)),
        filters=(
            *draw(st.lists(st.sampled_from(LEADS), max_size=2, unique=True)),
            *draw(st.lists(st.sampled_from(TAILS), max_size=1)),
        ),
    )


players = st.sampled_from([Target(("player",), side) for side in ("own", "enemy", "both")])
tokens = st.builds(Token, st.just("creature"), sizes, sizes, st.sampled_from([(), ("flying",)]), sizes)


def action(kind, **fields):
    modifiers = st.sampled_from([(), (CONDITION,)])
    return st.fixed_dictionaries(fields | {"modifiers": modifiers}).map(lambda given: Action(kind, **given))


actions = st.one_of(
    action("damage", amount=sizes, target=st.none() | pieces() | players),
    action("draw", amount=sizes, target=players),
    action("discard", amount=sizes, target=players),
    action("boost", stats=st.tuples(sizes, sizes), target=pieces()),
    action("weaken", stats=st.tuples(sizes, sizes), target=pieces()),
    action("grant", keyword=st.sampled_from(["flying", "first_strike"]), target=pieces()),
    action("create", token=tokens, target=players),
    *(action(kind, target=pieces()) for kind in ("destroy", "flip", "bounce", "freeze", "steadfast")),
)
choices = st.lists(st.tuples(actions), min_size=2, max_size=3).map(lambda options: Choice(tuple(options)))
payments = st.builds(
    lambda generic: (Action("pay", cost=Cost((Pips("red", "R", 1),), generic)),), st.integers(0, 3)
)


@st.composite
def abilities(draw):
    steps = (draw(actions | choices),)
    triggers = tuple(draw(st.lists(st.sampled_from(TRIGGERS), max_size=1)))
    return Ability(steps, triggers, draw(st.none() | payments))


def bare(ability):
    payment = ability.payment and tuple(action._replace(words="") for action in ability.payment)
    return ability.with_actions(lambda action: action._replace(words=""))._replace(payment=payment)


@given(abilities())
def test_an_ability_that_is_worded_reads_as_itself(ability):
    reading = read(ability_words(ability, GAME), "creature").reading
    assert ([bare(one) for one in reading.abilities], reading.gaps) == ([ability], ())


@given(abilities(), st.sampled_from(["blorp", "Blorp", "7x", "@", "(blorp)"]), st.data())
def test_an_unknown_word_anywhere_is_reported(ability, word, data):
    words = ability_words(ability, GAME).split()
    assume(word != "Blorp" or "token" not in " ".join(words))
    words.insert(data.draw(st.integers(0, len(words))), word)
    assert word.strip("()") in " ".join(gap.words for gap in read(" ".join(words), "creature").gaps)


def worth(action, ability):
    return price(ability_words(ability._replace(steps=(action,)), GAME), "creature")


@given(actions, abilities())
def test_a_larger_amount_never_makes_a_benefit_cheaper(action, frame):
    assume(action.amount and action_points(action, Bearer("creature"), GAME) > 0)
    assert worth(action._replace(amount=action.amount + 1), frame) >= worth(action, frame) > 0


@given(actions, abilities())
def test_a_wider_target_never_makes_a_benefit_cheaper(action, frame):
    target = action.target
    assume(target and not target.is_player and action_points(action, Bearer("creature"), GAME) > 0)
    wider = [target._replace(filters=target.filters[1:]), target._replace(nouns=("creature", "block"))]
    if target.pick not in ("all", "any_number"):
        wider.append(target._replace(count=target.count + 1))
        wider += [] if target.side == "any" else [target._replace(pick="all", count=1)]
    assert all(worth(action._replace(target=one), frame) >= worth(action, frame) for one in wider)


LISTABLE = [name for name, known in GAME.effects.items() if known.text]


@pytest.mark.parametrize("kind", LISTABLE)
def test_a_listed_effects_text_reads_back_at_its_price(kind):
    known = GAME.effects[kind]
    effect = {"kind": kind} | ({} if known.points is not None else {"amount": 2})
    for more in ({}, {"when": "each_turn"}, {"when": "death", "cost": "1R"}, {"cost": "1R + 1 any"}):
        listed = read(None, "creature", effects=[effect | more])
        text = generated_text(listed, GAME)
        both = read(text, "creature", effects=[effect | more])
        assert (both.gaps, list(mismatches(both, reader()))) == ((), []), text
        assert score_card(read(text, "creature"), GAME).spent == score_card(listed, GAME).spent, text


@pytest.mark.parametrize(
    ("section", "frame"), [("triggers", "{}, draw a card."), ("modifiers", "This gets +1/+1 {}.")]
)
def test_each_standard_example_means_its_entry(section, frame):
    for name in standard_phrases(section):
        (ability,) = read(frame.format(example_of(section, name)), "creature").reading.abilities
        assert [one.name for one in (*ability.triggers, *ability.actions[0].modifiers)] == [name]
