from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from validator.sources.sheets.delimited import decode_sheet
from validator.sources.sheets.numbers import number_in

MARKED = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


@given(
    st.text("Æéñß—’“…×€•½ü\xa0火Д🔥\x07 a", max_size=12), st.sampled_from([*MARKED, "cp1252"]), st.booleans()
)
def test_a_sheet_is_read_and_written_back_in_any_promised_encoding(name, codec, is_marked):
    text = f"Name,Type,Cost\r\n{name},spell,1\r\n".encode(codec, "replace").decode(codec)
    data = ("\ufeff" * ("32" in codec or (is_marked and codec in MARKED)) + text).encode(codec)
    if codec != "cp1252" or data.decode("utf-8", "ignore").isascii():  # or else it is partly UTF-8
        found = decode_sheet(data, "a.csv")
        assert (found.text, found.encoded(text)) == (text, data)


@pytest.mark.parametrize(
    ("cell", "decimal", "grouped"),
    [
        ("6,0", 6, None),
        ("6.00E+00", 6, None),
        ("−0,543", Decimal("-0.543"), None),
        ("1,000", 1, 1000),
        ("1 200", None, 1200),
        ("1.200,00", None, 1200),
        ("3/4", None, None),
    ],
)
def test_the_readings_of_a_number(cell, decimal, grouped):
    assert number_in(cell) == (decimal, grouped)
