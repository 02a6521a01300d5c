"""The order of turns, seats that go out or win, tie-breaks, and prizes by rank."""

import pytest

from tests.engine.patches import patches, played

ROW = [f"wheat {x},0 r0" for x in range(1, 9)]


def movers(rules, turns, players=3):
    games = (played(rules, *ROW[:n], players=players, then=["wheat"]) for n in range(turns))
    return [game.seat for game in games]


def test_the_order_is_read_as_each_lap_begins():
    """Each lay scores its x, so whoever ends a lap is ahead, and begins the next."""
    rules = patches(
        "scoring: {far: {laid: tile.cell.x}}", order="first(most(s.score for s in seats)).seats"
    )
    assert movers(rules, 7) == [1, 2, 3, 3, 1, 2, 2]


def test_a_seat_has_a_turn_for_each_of_its_pieces_in_the_order():
    rules = patches("pieces: {king: {count: 2}}", order="seats.king")
    assert movers(rules, 5, players=2) == [1, 1, 2, 2, 1]


def test_rules_come_before_and_after_each_lap():
    rules = patches("rules: {a: {before: lap, do: {score: 1}}, b: {after: lap, do: {score: 10}}}")
    assert played(rules, *ROW[:3], then=["wheat"]).scores == (12, 0)


def fated(step, changes="", **phase):
    """Whoever lays wood meets that fate."""
    rule = f"rules: {{fate: {{after: lay, if: tile is wood, do: {step}}}}}"
    return patches(f"scoring: {{cost: {{laid: tile.cost}}}}\n{rule}\n{changes}", **phase)


def test_a_seat_that_is_out_has_no_more_turns_and_cannot_win():
    rules, moves = fated("{out: me}"), ["wood 0,1 r0", *ROW[:3]]
    game = played(rules, *moves, players=3)
    assert (game.scores, game.still_in, game.winners) == ((3, 2, 1), (2, 3), (2,))


def test_if_all_go_out_the_last_to_go_win():
    game = played(fated("{out: '[me, my.next]'}"), ROW[0], "wood 0,1 r0", players=3, then=["wood"])
    game.play("wood 0,2 r0")
    assert (game.over, game.winners) == (True, (1,))


def test_an_outright_win_ends_the_game_whatever_the_scores():
    game = played(fated("{win: my.next}"), "wood 0,1 r0", then=["wheat"])
    assert (game.over, game.scores, game.winners) == (True, (3, 0), (2,))


@pytest.mark.parametrize(
    ("ties", "winners"),
    [("[my.slot]", (3,)), ("[-my.slot]", (1,)), ("[my.slot > 1, shared]", (2, 3))],
)
def test_a_tie_goes_to_the_seats_for_which_a_formula_is_greatest(ties, winners):
    assert played(patches(f"winner: {{ties: {ties}}}"), ROW[0], players=3).winners == winners


@pytest.mark.parametrize(
    ("measures", "ties", "points"),
    [
        ([1, 3, 2, 0], "full", (2, 8, 5, 0)),
        ([3, 3, 1, 1], "full", (8, 8, 2, 2)),
        ([3, 3, 1, 0], "none", (0, 0, 2, 0)),
        ([3, 3, 1, 1], "split", (6, 6, 1, 1)),
        ([4, 0, 0, 0], "full", (8, 0, 0, 0)),
    ],
)
def test_prizes_go_by_rank(measures, ties, points):
    rules = patches(f"""
        majority: {{ties: {ties}}}
        scoring: {{fame: {{rank: "by_table(my.slot, {measures})", prizes: [8, 5, 2]}}}}
    """)
    assert played(rules, ROW[0], players=4).scores == points


def test_a_tie_break_may_be_a_name_that_is_like_a_built_in_one():
    rules = patches("winner: {ties: [round, shared]}")
    assert [str(tie) for tie in rules.winner_ties] == ["round", "shared"]
