"""A game as one browser may see it. Nothing else about a running game leaves the server."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import PurePath

from tilekit.engine.events import Moved
from tilekit.engine.game import Game
from tilekit.engine.replay import replay
from tilekit.engine.stock import MARKET
from tilekit.engine.table import Table
from tilekit.model.findings import TilekitError
from tilekit.model.move import Draw, Lay, Spread
from tilekit.model.naming import find_segment
from tilekit.model.phases import SpreadPieces
from tilekit.model.record import Record
from tilekit.model.ruleset import Seat
from tilekit.studio.asking import Json, RefusedError


def table_view(game: Game, own: Collection[Seat] = ()) -> Json:
    """What lies face up, and the hand of one of the `own` seats."""
    rules, stock = game.rules, game.table.stock
    phase = rules.phases[game.phase_index]
    shown = game.seat if game.seat in own else min(own) if len(own) == 1 else None
    return {
        **_board_view(game.table),
        "move": game.moves_played,
        "round": game.round,
        "phase": game.phase.replace("_", " ") if len(rules.phases) > 1 else None,
        "spreading": phase.piece if isinstance(phase, SpreadPieces) else None,
        "seat": None if game.over else game.seat,
        "tiles_left": game.tiles_left,
        "drawn": stock.drawn,
        "market": stock.held(MARKET),
        "set_aside": list(stock.set_aside),
        "hand": stock.held(shown) if shown else [],
        "seats": _seat_views(game.table, game.scores),
        "team_target": rules.team_target and rules.team_target.value_for(game.players),
        "end_score": rules.end_score and rules.end_score.value_for(game.players),
        "result": _result(game) if game.over else None,
    }


def past_view(game: Game, own: Collection[Seat]) -> Json:
    """After a round's last move, this shows that round's board and not the next one's."""
    view = table_view(game, own)
    played = [table for table in game.rounds if any(isinstance(e, Moved) for e in table.events)]
    if played and played[-1] is not game.table:
        cleared: Json = {"drawn": None, "market": [], "set_aside": [], "hand": [], "tiles_left": 0}
        view |= _board_view(played[-1]) | cleared | {"round": len(played), "seat": None}
        view |= {"phase": None, "seats": _seat_views(played[-1], game.scores)}
    return view


def _board_view(table: Table) -> Json:
    moves = (event for event in reversed(table.events) if isinstance(event, Moved))
    placed = ((m.seat, m.move.cell) for m in moves if not isinstance(m.move, Draw))
    return {
        "tiles": [[*cell, *laid] for cell, laid in table.board.laid.items()],
        "pieces": [[*cell, segment, *piece] for (cell, segment), piece in table.pieces.items()],
        "last": next(({"seat": seat, "cell": cell} for seat, cell in placed), None),
    }


def options(game: Game) -> Json:
    """What the seat to move may do. The page sends a `move` back as it is."""
    lays: defaultdict[str, list[object]] = defaultdict(list)
    spreads = []
    for move in game.placements():
        if isinstance(move, Lay):
            lays[move.tile].append([*move.cell, move.rotation, str(move)])
        else:
            spreads.append([*move.cell, _spread_segment(game, move), str(move)])
    return {"lays": lays, "spreads": spreads, "may_draw": game.may_draw}


def claim_options(game: Game, lay: Lay) -> list[Json]:
    rules, offered = game.rules, []
    for claim in game.claims(lay):
        assert rules.laying.claim
        piece = claim.piece or rules.laying.claim.pieces[0]
        segment = find_segment(rules.grid, rules.tile_as_laid(lay), claim.terrain, claim.which)
        offered.append(
            {
                "move": str(lay.claiming(claim)),
                "segment": segment,
                "piece": piece,
                "role": rules.role_of(piece, claim.terrain),
                "where": f"{claim.terrain} {claim.which.lstrip('@#')}".rstrip(),
            }
        )
    return offered


def public_record(game: Game, own: Collection[Seat], *, secret: bool) -> Record:
    """With `secret`, it has no seed, and the tiles that are still unseen are in a made-up order."""
    record = (game.as_seen_by(min(own, default=MARKET)) if secret else game).record()
    if secret and not _replays(record, game):
        remedy = "Save it when the game is over."
        raise RefusedError("a record of this game so far would give hidden tiles away", remedy)
    # The folder that the rules lie in is the designer's own business.
    return replace(record, ruleset=PurePath(record.ruleset).name)


def _replays(record: Record, game: Game) -> bool:
    """Other tiles in the hands may force other discards."""
    try:
        twin = replay(record, game.rules).game
    except TilekitError:
        return False
    return twin.events == game.events


def _spread_segment(game: Game, move: Spread) -> int:
    phase = game.rules.phases[game.phase_index]
    assert isinstance(phase, SpreadPieces)
    return find_segment(game.rules.grid, game.table.board.tiles[move.cell], phase.over, move.which)


def _seat_views(table: Table, scores: Sequence[int]) -> list[Json]:
    return [
        {
            "score": score,
            "pieces": list(table.in_hand[seat].items()),
            "goods": list(table.goods[seat].items()),
            "tiles": len(table.stock.held(seat)),
        }
        for seat, score in enumerate(scores, 1)
    ]


def _result(game: Game) -> Json:
    rows = list(game.points.items())
    if any(start := game.rules.starting_points(game.players)):
        rows.insert(0, ("starting points", start))
    rounds = [list(table.scores.values()) for table in game.rounds]
    return {"winners": game.winners, "rows": rows, "rounds": rounds}
