"""A witness: one legal game that shows that no tile need go to waste."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from tilekit.check.assumptions import as_played_by, limits_lays, moves_tiles, tiles_vary
from tilekit.check.effort import Effort
from tilekit.check.fitting import is_in_span
from tilekit.check.tiles import without_event_tiles
from tilekit.check.unlaid import discards_in, fates_of, unlaid_in
from tilekit.check.witness.backtracking import backtracked_games
from tilekit.check.witness.layout import LayoutSearch
from tilekit.check.wording import warning
from tilekit.engine.game import Game
from tilekit.engine.notation import move_of
from tilekit.engine.table import Table
from tilekit.language import log
from tilekit.language.things import ASIDE
from tilekit.model.findings import Finding
from tilekit.model.move import IllegalMoveError, Lay
from tilekit.model.pile import pile_counts
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import EndStep, OutStep, WinStep
from tilekit.model.words import counted, some_of

Shows = Literal["all_laid", "board_full", "score_reached", "ended_by_rule"]

_SHOWN: dict[Shows, str] = {
    "all_laid": "every tile is laid",
    "board_full": "the board is filled",
    "score_reached": "every tile is laid until the winning score ends it",
    "ended_by_rule": "every tile is laid until a rule ends the laying",
}


@dataclass(frozen=True)
class Witness:
    game: Game
    shows: Shows

    def __str__(self) -> str:
        game = self.game
        rounds = f", in each of {game.round} rounds" if game.round > 1 else ""
        players = f" of {counted(game.players, 'player')}" if tiles_vary(game.rules) else ""
        shown = _SHOWN[self.shows]
        if any(fates_of(table).in_play.total() < len(table.stock.dealt) for table in game.rounds):
            shown = shown.replace("every tile", "every tile in play")
        return f"a game{players} in which {shown}{rounds}"


def find_witness(rules: Ruleset, effort: Effort, played: Game | None = None) -> Witness | Finding:
    """A witness, or else what says how near the search came.

    `played` is a finished game that will do if it happens to be one.
    """
    if played and (shows := _shown_by(played)):
        return Witness(played, shows)
    if not rules.lays_simply:
        return _by_trial(rules, rules.min_players, effort)
    players = max(rules.player_counts, key=lambda n: rules.for_players(n).tileset.tile_count)
    search = LayoutSearch(without_event_tiles(as_played_by(rules, players)), effort.seed)
    layout = search.best(effort)
    left = search.pile - Counter(lay.tile for lay in layout)
    stranded = sorted(left.elements(), key=search.ranks.__getitem__)
    events = pile_counts(rules.for_players(players)) - search.pile
    game = _played(rules, players, layout, [*stranded, *events.elements()])
    if game.over and (shows := _shown_by(game)):
        return Witness(game, shows)
    if game.over and _is_cut_short(game, len(layout), search.goal):
        return Witness(game, "ended_by_rule" if _may_end_early(rules) else "score_reached")
    if not (moves_tiles(rules) or limits_lays(rules)) and stranded:
        return _none_found(search, len(layout), stranded)
    return _by_trial(rules, players, effort)


def _shown_by(game: Game) -> Shows | None:
    """Where a layout can be searched for, only that shows what a game that ends early can do."""
    if not unlaid_in(game):
        return "all_laid"
    if not any(is_in_span(t.board, cell) for t in game.rounds for cell in t.board.frontier):
        return "board_full"
    is_wasteful = discards_in(game) or any(t.stock.kinds_in(ASIDE) for t in game.rounds)
    if game.rules.lays_simply or is_wasteful or not all(map(_lays_to_the_last, game.rounds)):
        return None
    if _may_end_early(game.rules):
        return "ended_by_rule"
    return "score_reached" if game.rules.end_score else None


def _lays_to_the_last(table: Table) -> bool:
    """Whether the last turn of the laying laid a tile, so that the seats were not just stuck."""
    laying, phase, last = table.rules.phases.index(table.rules.laying), None, None
    for entry in table.log:
        if entry.kind == log.PHASE_BEGAN:
            phase = entry.name
        elif phase == laying and entry.kind in (log.TURN_BEGAN, log.LAID):
            last = entry.kind
    return last == log.LAID


def _is_cut_short(game: Game, planned: int, goal: int) -> bool:
    """Whether the game ended while its layout still had tiles to lay."""
    rules = game.rules
    laid = [len(table.board.laid) - len(rules.setup) for table in game.rounds]
    if not (rules.end_score or _may_end_early(rules)) or sum(laid) == planned * game.round:
        return False
    short = (table for table, n in zip(game.rounds, laid, strict=True) if n < planned)
    wasted = any(fates_of(table).discarded for table in short)
    return not wasted and (planned == goal or max(laid) < planned)


def _may_end_early(rules: Ruleset) -> bool:
    ends = (isinstance(step, EndStep | OutStep | WinStep) for step in rules.steps())
    return bool(rules.laying.until or rules.laying.laps or rules.laying.order or any(ends))


def _played(rules: Ruleset, players: int, layout: list[Lay], stranded: list[str]) -> Game:
    """Every round starts alike, so one layout serves for all. Whatever may be declined is.

    Hands and markets are dealt and refilled in turn, so each tile is on offer when it is due.
    """
    pile = [*(lay.tile for lay in layout), *stranded]
    game = Game(rules, players, piles=[pile] * rules.for_players(players).rounds)
    while decision := game.table.decision:
        laid = len(game.table.board.laid) - len(rules.setup)
        if not game.on_offer():
            game.play(move_of(game.table, decision, decision.size - 1))
        elif laid == len(layout):
            break
        else:
            try:
                game.play(layout[laid])
            except IllegalMoveError:  # The search doesn't know the designer's own rules.
                break
    return game


def _by_trial(rules: Ruleset, players: int, effort: Effort) -> Witness | Finding:
    unlaid = []
    for game in backtracked_games(rules, players, effort):
        if shows := _shown_by(game):
            return Witness(game, shows)
        unlaid.append(unlaid_in(game))
    return Finding(
        "no witness was found, no game in which every tile is laid: the game's own rules say "
        f"which tiles are laid, so {counted(len(unlaid), 'more random game')} had to do for a "
        f"search, and the best left {counted(min(unlaid), 'tile')} unlaid",
        "That is no fault if your rules are meant to leave tiles out.",
        rules.laying.source,
        "note",
    )


def _none_found(search: LayoutSearch, laid: int, stranded: list[str]) -> Finding:
    rank = search.ranks[stranded[0]]
    names = dict.fromkeys(name for name in stranded if search.ranks[name] == rank)
    aim = _SHOWN["all_laid" if search.goal == search.pile.total() else "board_full"]
    return warning(
        f"no witness was found, no game in which {aim}: the best laid {laid:,} of "
        f"{counted(search.goal, 'tile')}, and then had no place for {some_of(names, 'or')}",
        "That proves nothing: search longer with --effort 10, or add tiles that fit more easily.",
        search.rules.laying.source,
    )
