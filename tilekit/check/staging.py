"""Playing a rule test's moves, from piles that bring their tiles up in turn."""

from collections import Counter
from collections.abc import Sequence

from tilekit.engine.game import Game
from tilekit.engine.placing import check_placement
from tilekit.files.rule_tests import Moment, RuleTest, WrittenMove, WrittenRound
from tilekit.language.things import ASIDE
from tilekit.model.findings import Finding, Source, TilekitError
from tilekit.model.move import IllegalMoveError, Lay, Move, MoveError, Spread
from tilekit.model.pile import check_pile, deal, pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, did_you_mean


def staged(test: RuleTest, rules: Ruleset, moment: Moment, then: WrittenMove | None = None) -> Game:
    """The game after a test's moves. The pile also allows for a move that is to be tried `then`."""
    if len(test.rounds) > rules.rounds:
        rounds = f"{len(test.rounds)} rounds, and {rules.name} has {rules.rounds}"
        raise fault(
            f"the test has {rounds}", "Take the later ones out.", test.sources.get("rounds")
        )
    *earlier, last = test.rounds
    piles = [_pile(rules, played, None, goes_on=False) for played in earlier]
    piles.append(_pile(rules, last, then, goes_on=moment == "expect"))
    try:
        game = Game(rules, test.players, seed=0, piles=piles)
    except TilekitError as error:
        raise located(error, test.sources.get("players")) from None
    for number, played in enumerate(test.rounds, 1):
        if game.round < number:
            raise unfinished_round(game, played.source)
        for move, source in played.moves:
            try:
                if game.round > number:
                    remedy = "Leave the move out, or begin another of the test's `rounds` with it."
                    raise IllegalMoveError(f"round {number} is over", remedy)
                play(game, move)
            except MoveError as error:
                raise fault(f"the move is refused: {error.message}", error.remedy, source) from None
    return game


def play(game: Game, move: Move) -> None:
    """A tile that fits nowhere is gone before its move comes, so ask why it didn't fit."""
    stock = game.table.stock
    is_gone = isinstance(move, Lay) and move.tile in (*stock.discarded, *stock.kinds_in(ASIDE))
    if isinstance(move, Lay) and is_gone and move.tile not in game.on_offer():
        check_placement(game.table, move)
    game.play(move)


def unfinished_round(game: Game, source: Source | None) -> TilekitError:
    if game.over:
        return fault(f"the game is over after round {game.round}", "Take the rest out.", source)
    return fault(
        f"round {game.round} is not over: seat {game.seat} can still move",
        f"Add the missing moves, such as {game.legal_moves()[0]}.",
        source,
    )


def fault(message: str, remedy: str, source: Source | None) -> TilekitError:
    return TilekitError(Finding(message, remedy, source))


def located(error: TilekitError, source: Source | None) -> TilekitError:
    return TilekitError(*(Finding(f.message, f.remedy, source) for f in error.findings))


def _pile(
    rules: Ruleset, played: WrittenRound, then: WrittenMove | None, *, goes_on: bool
) -> list[str]:
    """Hands and markets are dealt and refilled in turn, so the moves' order serves them too."""
    moves = [*played.moves, *filter(None, [then])]
    for written in moves:
        _check_names(rules, written)
    if played.pile is not None:
        try:
            check_pile(rules, played.pile)
        except TilekitError as error:
            raise located(error, played.source) from None
        return list(played.pile)
    if not goes_on or _passes_the_pile(rules, moves):
        return _tiles_of(rules, played.moves)
    pile = _tiles_of(rules, moves)
    left, beneath = pile_counts(rules) - Counter(pile), []
    for name in deal(rules, seed=0, game=0, round_index=0):
        left[name] -= 1
        beneath += [name] * (left[name] >= 0)
    return pile + beneath


def _tiles_of(rules: Ruleset, moves: Sequence[WrittenMove]) -> list[str]:
    counts, tiles = pile_counts(rules), list[str]()
    for move, source in moves:
        if isinstance(move, Lay):
            tiles.append(move.tile)
            if tiles.count(move.tile) > counts[move.tile]:
                raise fault(
                    f"the pile has only {counted(counts[move.tile], 'tile')} {move.tile}",
                    f"Use another, or give the test more with `set: [tiles.{move.tile}.count=9]`.",
                    source,
                )
    return tiles


def _passes_the_pile(rules: Ruleset, moves: Sequence[WrittenMove]) -> bool:
    """Whether the moves go on into a phase that only begins once the pile is empty."""
    spreads = any(isinstance(move, Spread) for move, _ in moves)
    return spreads and rules.phases[-1] is not rules.laying


def _check_names(rules: Ruleset, written: WrittenMove) -> None:
    """A slip of the pen must not pass for a move that the rules refuse."""
    names: list[tuple[str, str | None]] = []
    match written.move:
        case Lay(tile, claim=claim):
            names = [("tile", tile)]
            names += [("terrain", claim.terrain), ("piece", claim.piece)] if claim else []
        case Spread(piece) if piece in rules.tileset.tiles and piece not in rules.pieces:
            raise fault("this move has no rotation", f"Write {written.move} r0.", written.source)
        case Spread(piece):
            names = [("piece", piece)]
    tileset = rules.tileset
    known = {"tile": [*tileset.tiles], "terrain": [*tileset.terrains], "piece": [*rules.pieces]}
    for kind, name in names:
        if name is not None and name not in known[kind]:
            message = f'there is no {kind} "{name}"'
            raise fault(message, did_you_mean(name, known[kind]), written.source)
