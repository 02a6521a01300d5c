"""A rule test as a rulebook tells it: the position, the last turn, and what that scored."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import TypeGuard

from tilekit.check.rule_tests.piles import lay_in
from tilekit.check.rule_tests.staging import StagedTest
from tilekit.engine import events as e
from tilekit.engine.game import Game
from tilekit.engine.table import Table
from tilekit.files.rule_tests import MOMENTS, RuleTest, WrittenMove
from tilekit.language import log
from tilekit.language.kinds import event_tiles
from tilekit.language.lower_decisions import claiming_of
from tilekit.model.grid import Cell, as_written, seat_of
from tilekit.model.move import Act, Lay, Move, Spread
from tilekit.model.position import LaidTile, PlacedPiece, Position
from tilekit.model.ruleset import NOBODY, Counter, Ruleset, Seat
from tilekit.model.scenes import Board, Example, Payment
from tilekit.model.terms import NUMBER, SEAT
from tilekit.model.words import capital, counted, one, spaced

_SEATS_STACK = re.compile(r"seat (\d+)'s \w+( stack)?$")


def example_of(test: RuleTest, rules: Ruleset) -> Example:
    """The test must pass."""
    moments = {expected.moment for expected in test.expectations}
    if test.refused and "at_end" not in moments:
        return _refusal(test, rules, test.refused)
    game = StagedTest(test, rules, max(moments, key=MOMENTS.index, default="expect")).play()
    table = game.rounds[len(test.rounds) - 1]
    lays = [n for n, it in enumerate(table.events) if isinstance(it, e.Moved) and lay_in(it.move)]
    since = table.events[lays[-_lays_in_last_turn(table) :][0] if lays else 0 :]
    turn, final = [it for it in since if not _is_final(it)], list(filter(_is_final, since))
    story = tuple(dict.fromkeys(_story(turn, rules)))
    in_play = Example(test.name, (_last_turn(game, table, turn),), story, _payments(rules, turn))
    rows = {expected.name for expected in test.expectations if expected.key == "points"}
    if "at_end" not in moments and rows.isdisjoint(it.row for it in final):
        return in_play
    ending, paid = (_the_end(rules), *_result(test, game)), _payments(rules, final, rows)
    is_about_the_turn = (
        len(moments) > 1 or not rows or any(it.row in rows for it in in_play.payments)
    )
    if is_about_the_turn and in_play.payments and not table.position.boards:
        told = story + ending if paid or ending[1:] else story
        return replace(in_play, story=told, payments=in_play.payments + paid)
    seats = [it.board for it in paid] if game.players > 2 else table.seats
    return Example(test.name, _boards(table.position, seats), ending, paid)


def _lays_in_last_turn(table: Table) -> int:
    """In the last that had any."""
    in_turn, in_last = 0, 1
    for entry in table.log:
        if entry.kind == log.TURN_BEGAN:
            in_turn = 0
        elif entry.kind == log.LAID:
            in_last = in_turn = in_turn + 1
    return in_last


def _refusal(test: RuleTest, rules: Ruleset, refused: WrittenMove) -> Example:
    game = StagedTest(test, rules, "expect", refused).play()
    (board,), who = _boards(game.position, [game.seat]), _player(game.seat)
    if not (lay := lay_in(refused.move)):
        return Example(test.name, (board,), (f"{who} may not {_attempt(refused.move)}.",), (), True)
    cells, position = _cells_of(rules, lay), board.position
    position = replace(
        position,
        tiles={**position.tiles, **dict.fromkeys(cells, LaidTile(lay.tile, lay.rotation))},
        parts={**position.parts, **{cell: part for part, cell in enumerate(cells)}},
    )
    attempt = "lay the marked tile like this"
    if lay.claim:
        piece = f" with {one(spaced(lay.claim.piece))}" if lay.claim.piece else ""
        attempt = f"lay the marked tile and claim its {spaced(lay.claim.terrain)}{piece}"
    board = Board(board.seat, position, cells)
    return Example(test.name, (board,), (f"{who} may not {attempt}.",), is_refused=True)


def _attempt(move: Move) -> str:
    if isinstance(move, Spread):
        return f"put {one(spaced(move.piece))} there"
    return f"choose “{spaced(move.name)}” like that" if isinstance(move, Act) else str(move)


def _last_turn(game: Game, table: Table, turn: Sequence[e.Event]) -> Board:
    """Pieces that have scored and gone home are shown where they stood."""
    moves = [event for event in turn if isinstance(event, e.Moved)]
    (board,) = _boards(table.position, [moves[0].seat if moves else 1])
    if not (lays := [(moved, lay) for moved in moves if (lay := lay_in(moved.move))]):
        return board
    (earlier,) = _boards(_before(game, moves[0]), [moves[0].seat])
    before, stood = earlier.position, dict(earlier.position.pieces)
    cells = tuple(dict.fromkeys(cell for _, lay in lays for cell in _cells_of(game.rules, lay)))
    for moved, lay in lays:
        if moved.segment and lay.claim:
            piece = lay.claim.piece or claiming_of(game.rules).pieces[0]
            stood[as_written(moved.segment[0]), moved.segment[1]] = PlacedPiece(moved.seat, piece)
    scored = {
        (as_written(cell), segment)
        for event in turn
        if isinstance(event, e.Scored)
        for cell, segment in event.segments
    }
    pieces = {node: it for node, it in stood.items() if node in scored} | {**board.position.pieces}
    position = replace(board.position, pieces=pieces)
    has_changed = any(cell in before.tiles for cell in cells) or not (
        before.tiles.items() <= position.tiles.items() and before.pieces.items() <= pieces.items()
    )
    return Board(board.seat, position, cells, before if has_changed else None)


def _before(game: Game, moved: e.Moved) -> Position:
    """The game is played again, up to that move."""
    rounds = game.record().rounds
    again = Game(
        game.rules,
        game.players,
        game=game.game,
        piles=[played.pile for played in rounds],
        luck=[played.luck for played in rounds],
    )
    for event in game.events:
        if event is moved:
            break
        if isinstance(event, e.Moved):
            again.play(event.move)
    return again.position


def _boards(position: Position, seats: Sequence[Seat]) -> tuple[Board, ...]:
    if not position.boards:
        return (Board(NOBODY, position),)
    return tuple(Board(seat, position.boards[seat - 1]) for seat in sorted(set(seats)) or [1])


def _cells_of(rules: Ruleset, lay: Lay) -> tuple[Cell, ...]:
    return tuple(cell for cell, _ in rules.tile_as_laid(lay).cells_at(lay.cell))


def _is_final(event: e.Event) -> TypeGuard[e.Scored]:
    return isinstance(event, e.Scored) and event.at_end


def _payments(
    rules: Ruleset, events: Sequence[e.Event], rows: Collection[str | None] = ()
) -> tuple[Payment, ...]:
    """Of the test's rows, or else all. What scores 0 is shown only where that is the point."""
    scores = [it for it in events if isinstance(it, e.Scored) and (not rows or it.row in rows)]
    paying = {score.row for score in scores if score.points}
    shown = (it for it in scores if it.points or (it.row not in paying and (rows or not paying)))
    return tuple(_payment(score, rules) for score in shown)


def _payment(score: e.Scored, rules: Ruleset) -> Payment:
    working = re.sub(rf"^{re.escape(score.row)}(: |, )", "", score.reason)
    working = re.sub(r"(^|, )[^,]*\b[a-z_]+\(.*", "", working)  # A sum that has become a formula.
    working = re.sub(r"^cell (seat \d+'s )?-?\d+,-?\d+,? ?", "", working)
    for name in rules.tileset.tiles:
        working = re.sub(rf"^tile {re.escape(name)}(?=[ ,]|$)", "the tile", working)
    for name, card in rules.cards.items():
        title = card.title or spaced(name)
        working = re.sub(rf"^card {re.escape(name)}\b", title.replace("\\", r"\\"), working)
    working = re.sub(r"(^|, )-?\d+ points?$", "", spaced(working))
    cell, segment = min(score.segments, default=(None, 0))
    place, board = (cell and (as_written(cell), segment)), seat_of(cell) if cell else score.seat
    return Payment(score.seat, score.row, working, score.points, place, board)


def _the_end(rules: Ruleset) -> str:
    return f"The {'round' if rules.rounds > 1 else 'game'} is over."


def _result(test: RuleTest, game: Game) -> Iterator[str]:
    if any(expected.key == "winners" for expected in test.expectations):
        yield from (f"{it.told(_player)}." for it in game.events if isinstance(it, e.GameEnded))


def _player(seat: Seat) -> str:
    return f"Player {seat}"


def _article(rules: Ruleset, piece: str) -> str:
    return "The" if rules.pieces[piece].count == 1 else capital(one(piece)).split()[0]


def _together(events: Sequence[e.Event]) -> Iterator[e.Event]:
    """Like pieces or cards that go to one place are told of once, with their number."""
    alike = [replace(it, origin="") if isinstance(it, e.PieceMoved) else it for it in events]
    for event in alike:
        if isinstance(event, e.PieceMoved | e.TilesMoved):
            event = replace(event, count=event.count * alike.count(event))
        yield event


def _story(turn: Sequence[e.Event], rules: Ruleset) -> Iterator[str]:
    lays = sum(isinstance(event, e.Moved) and bool(lay_in(event.move)) for event in turn)
    tile = "the marked tile" if lays == 1 else "one of the marked tiles"
    for event in _together(turn):
        if isinstance(event, e.Moved) and (lay := lay_in(event.move)):
            claim = lay.claim and f" and claims its {spaced(lay.claim.terrain)}"
            piece = lay.claim and lay.claim.piece and f" with {one(spaced(lay.claim.piece))}"
            yield f"{_player(event.seat)} lays {tile}{claim or ''}{piece or ''}."
            tile = "another" if lays == 2 else "more of them"
        elif not (isinstance(event, e.Counted) and _is_bookkeeping(rules.counters[event.counter])):
            yield from _told(event, rules)


def _is_bookkeeping(counter: Counter) -> bool:
    return not counter.is_shown or counter.holds not in (NUMBER, SEAT)


def _told(event: e.Event, rules: Ruleset) -> Iterator[str]:
    """The picture says where, so no sentence names a cell, a side or a tile."""
    match event:
        case e.Moved(seat, Act("place", target), secret="") if target.split(" ")[0] in rules.pieces:
            yield f"{_player(seat)} puts down {one(spaced(target.split(' ')[0]))}."
        case e.Counted(counter, seat, "", value) if seat and value.isdigit():
            amount = "no" if value == "0" else f"{value} ×"
            yield f"{_player(seat)} now has {amount} {spaced(counter)}."
        case e.Moved(seat, Act(name)) if name in rules.rules:
            yield f"{_player(seat)} chooses “{capital(spaced(name))}”."
        case e.PieceMoved(owner, piece, _, to, count):
            whose = f"{_player(owner)}'s" if owner else _article(rules, piece)
            pieces, go, shift = f"{whose} {spaced(piece)}", "goes", "moves"
            if count > 1:
                pieces = f"{whose} " * bool(owner) + counted(count, spaced(piece))
                go, shift = "go", "move"
            taker = _SEATS_STACK.match(to)
            where = {"home": f"{go} home", "the box": f"{go} in the box"}.get(to, shift)
            where = f"{go} to {_player(int(taker[1]))}" if taker else where
            yield f"{pieces} {where}."
        case e.TilesMoved(count, (card,), to, "card") if taker := _SEATS_STACK.match(to):
            title = rules.cards[card].title or capital(spaced(card))
            yield f"{_player(int(taker[1]))} takes {counted(count, f'“{title}” card')}."
        case e.TileShifted(origin=origin, to=to):
            yield f"A tile {'is turned' if to == origin else 'slides to a new place'}."
        case e.TilesMoved(tiles=(tile,), to="the box", sort="tile") if tile in event_tiles(rules):
            yield f"{capital(one(spaced(tile)))} tile is turned up, and goes in the box."
        case e.Counted(owner="") | e.Collected() | e.ExtraTurnBegan() | e.WentOut() | e.Rolled():
            yield f"{event.told(_player)}."
