"""A witness: one legal game that shows that no tile need go to waste."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from tilekit.check.effort import Effort
from tilekit.check.layout import LayoutSearch
from tilekit.check.playthrough import unlaid_in, work_of
from tilekit.check.understood import as_played_by, limits_lays, moves_tiles, tiles_vary
from tilekit.check.wording import some_of, warning
from tilekit.engine.game import Game
from tilekit.engine.notation import move_of
from tilekit.engine.random_play import random_game
from tilekit.model.findings import Finding
from tilekit.model.move import IllegalMoveError, Lay
from tilekit.model.ruleset import Ruleset
from tilekit.model.steps import EndStep
from tilekit.model.words import counted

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
        return f"a game{players} in which {_SHOWN[self.shows]}{rounds}"


def find_witness(rules: Ruleset, effort: Effort, played: Game | None = None) -> Witness | Finding:
    """A witness, or else what says how near the search came.

    `played` is a finished game that will do if it happens to be one.
    """
    if played and (shows := _shown_by(played)):
        return Witness(played, shows)
    players = max(rules.player_counts, key=lambda n: rules.for_players(n).tileset.tile_count)
    search = LayoutSearch(as_played_by(rules, players), effort.seed)
    layout = search.best(effort)
    left = search.pile - Counter(lay.tile for lay in layout)
    stranded = sorted(left.elements(), key=search.ranks.__getitem__)
    game = _played(rules, players, layout, stranded)
    if game.over and (shows := _shown_by(game)):
        return Witness(game, shows)
    if game.over and _is_cut_short(game, len(layout), search.goal):
        return Witness(game, "ended_by_rule" if _may_end_early(rules) else "score_reached")
    if not (moves_tiles(rules) or limits_lays(rules)) and stranded:
        return _none_found(search, len(layout), stranded)
    games = list(_more_games(rules, players, effort))
    if shows := _shown_by(games[-1]):
        return Witness(games[-1], shows)
    return Finding(
        "no witness was found, no game in which every tile is laid: the game's own rules say "
        f"which tiles are laid, so {counted(len(games), 'more random game')} had to do for a "
        f"search, and the best left {counted(min(map(unlaid_in, games)), 'tile')} unlaid",
        "That is no fault if your rules are meant to leave tiles out.",
        rules.laying.source,
        "note",
    )


def _shown_by(game: Game) -> Shows | None:
    if not unlaid_in(game):
        return "all_laid"
    return None if any(table.board.frontier for table in game.rounds) else "board_full"


def _is_cut_short(game: Game, planned: int, goal: int) -> bool:
    """Whether the game ended while its layout still had tiles to lay."""
    rules = game.rules
    laid = [len(table.board.laid) - len(rules.setup) for table in game.rounds]
    if not (rules.end_score or _may_end_early(rules)) or sum(laid) == planned * game.round:
        return False
    wasted = any(t.stock.discarded for t, n in zip(game.rounds, laid, strict=True) if n < planned)
    return not wasted and (planned == goal or max(laid) < planned)


def _may_end_early(rules: Ruleset) -> bool:
    ends = (isinstance(step, EndStep) for step in rules.steps())
    return bool(rules.laying.until or rules.laying.laps or any(ends))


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


def _more_games(rules: Ruleset, players: int, effort: Effort) -> Iterator[Game]:
    """Random games, up to the first that is a witness."""
    work = number = 0
    while work < effort.search_steps / 2 or not number:
        yield (game := random_game(rules, players, effort.seed + 1, number))
        if _shown_by(game):
            return
        work, number = work + work_of(game), number + 1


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
