from tests.helpers import shipped
from tilekit.engine.game import Game


def test_no_event_names_a_tile_that_stays_in_a_hand():
    steps = "[{choose: gem, from: my.hand}, {set: pet, to: gem}]"
    rule = f"rules.admire={{before: turn, do: {steps}}}"
    game = Game(shipped("midgard-hand", "counters.pet={holds: tile}", rule), piles=[[*"EUVBAD"]])
    told = list(map(str, game.play("do gem tile E")))
    assert told == ["Seat 1 chooses gem: a hidden tile", "The pet: now a hidden tile"]
    assert str(game.record().rounds[0].moves[0]) == "do gem tile E"
