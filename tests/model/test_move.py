import pytest

from tilekit.model.move import Claim, Draw, Lay, MalformedMoveError, Spread, parse_move


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("U 1,0 r1", Lay("U", (1, 0), 1)),
        ("H -1,2 r3 fort@W", Lay("H", (-1, 2), 3, Claim("fort", "@W"))),
        ("T 2,2 r3 champion:field@E1", Lay("T", (2, 2), 3, Claim("field", "@E1", "champion"))),
        ("old mill 0,1 r0 deep wood#2", Lay("old mill", (0, 1), 0, Claim("deep wood", "#2"))),
        ("draw 1,0 r0", Lay("draw", (1, 0), 0)),
        ("field 2,-1", Spread("field", (2, -1))),
        ("field@NE 2,-1", Spread("field", (2, -1), "@NE")),
        ("draw", Draw()),
    ],
)
def test_a_move_reads_and_prints_as_notation(text, move):
    assert (parse_move(text), str(move)) == (move, text)


@pytest.mark.parametrize("text", ["field 2,-1@NE", " field  2, -1 @NE\n"])
def test_a_spread_may_name_its_side_last(text):
    assert parse_move(text) == Spread("field", (2, -1), "@NE")


@pytest.mark.parametrize("text", ["", "U", "U 1 r0", "U 1,0 r", "U 1,0 r0 a:b:c", "U " * 500])
def test_anything_else_is_malformed(text):
    with pytest.raises(MalformedMoveError):
        parse_move(text)
