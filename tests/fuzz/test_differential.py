import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft7Validator

from tests.fuzz.test_parsers import FILES, WORDS, reshaped
from validator.sources.yaml.reader import read_yaml
from validator.sources.yaml.schemas import shape
from validator.sources.yaml.tree import Map, Seq

TEXT = st.text(max_size=6) | st.sampled_from(["null", "No", "010", "a: b", "x #y", "- z", "two\nlines"])
DOCUMENTS = st.recursive(
    TEXT | st.integers() | st.none(),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(TEXT.filter(lambda key: key != "<<"), inner, max_size=3)
        | inner.map(lambda shared: [shared, shared])
    ),  # written as an anchor and an alias
    max_leaves=12,
)


def same_places(ours, theirs, seen):
    """Each value starts where PyYAML's composer says, except an alias, which it places at the anchor."""
    if id(theirs) not in seen:
        seen.add(id(theirs))
        assert ours.at().start[1:] == (theirs.start_mark.line + 1, theirs.start_mark.column + 1)
        if type(ours.data) is Seq:
            for index, item in enumerate(theirs.value):
                same_places(ours.child(index), item, seen)
        elif type(ours.data) is Map:
            for key, item in theirs.value:
                same_places(ours.child(key.value), item, seen)


@given(
    st.lists(DOCUMENTS.map(lambda data: [data]), min_size=1, max_size=2),
    st.sampled_from([None, True, False]),
    st.booleans(),
)
def test_our_loader_agrees_with_pyyamls(documents, flow, unicode):
    text = yaml.safe_dump_all(documents, default_flow_style=flow, allow_unicode=unicode, sort_keys=False)
    ours, flaws = read_yaml(text, "")
    assert ([node.data for node in ours], flaws) == (list(yaml.load_all(text, yaml.BaseLoader)), [])
    for node, composed in zip(ours, yaml.compose_all(text, yaml.BaseLoader), strict=True):
        same_places(node, composed, set())


PAIRS = st.dictionaries(st.sampled_from("abcd"), st.sampled_from("xyz"))


@given(PAIRS, PAIRS, PAIRS, st.booleans())
def test_merges_agree_with_pyyamls(first, second, own, merge_first):
    entries = [f"{key}: {value}" for key, value in own.items()]
    entries.insert(0 if merge_first else len(entries), "<<: [*p, *q]")
    text = f"- &p {first}\n- &q {second}\n- {{{', '.join(entries)}}}"
    assert read_yaml(text, "")[0][0].data == yaml.safe_load(text)


@pytest.mark.parametrize(
    ("schema", "original"),
    [
        (("cards", "card"), FILES["cards.yaml"]["cards"][0]),
        (("cards", "card"), FILES["cards.yaml"]["cards"][1]),
        *(((name,), FILES[f"{name}.yaml"]) for name in ("game", "deck", "scenario")),
    ],
)
@given(data=st.data())
def test_the_two_schema_engines_agree(schema, original, data):
    own = shape(*schema)
    (raw,) = read_yaml(yaml.safe_dump([data.draw(reshaped(original, WORDS))]), "")[0]
    node, faults = own.read(raw.child(0))
    assert own.accepts(node.data) == Draft7Validator(own.schema).is_valid(node.data) == (not faults)
    assert not any("does not fit the schema" in fault.message for fault in faults)
