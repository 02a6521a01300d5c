"""A witness: one legal game that shows that no tile need go to waste."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from tilekit.check.effort import Effort
from tilekit.check.layout import LayoutSearch
from tilekit.check.lints import warning
from tilekit.check.playthrough import unlaid_in
from tilekit.engine.game import Game
from tilekit.model.findings import Finding
from tilekit.model.move import Lay
from tilekit.model.pile import pile_copies
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted, listed

Shows = Literal["all_laid", "board_full", "score_reached"]

MOST_TILES_NAMED = 6
_SHOWN: dict[Shows, str] = {
    "all_laid": "every tile is laid",
    "board_full": "the board is filled",
    "score_reached": "every tile is laid until the winning score ends it",
}


@dataclass(frozen=True)
class Witness:
    game: Game
    shows: Shows

    def __str__(self) -> str:
        rounds = f", in each of {self.game.round} rounds" if self.game.round > 1 else ""
        return f"a game in which {_SHOWN[self.shows]}{rounds}"


def find_witness(rules: Ruleset, effort: Effort, played: Game | None = None) -> Witness | Finding:
    """A witness, or else the warning that says how near the search came.

    `played` is a finished game that will do if it happens to have laid every tile.
    """
    if played and not unlaid_in(played):
        return Witness(played, "all_laid")
    search = LayoutSearch(rules, effort.seed)
    layout = search.best(effort.search_steps)
    stranded = search.pile - Counter(lay.tile for lay in layout)
    game = _played(rules, layout, stranded)
    if game.over and not unlaid_in(game):
        return Witness(game, "all_laid")
    if game.over and all(not table.board.frontier for table in game.rounds):
        return Witness(game, "board_full")
    is_cut_short = game.over and game.moves_played < len(layout) * game.round
    if is_cut_short and (game.round == 1 or len(layout) == search.goal):
        return Witness(game, "score_reached")
    return _none_found(rules, search.goal, len(layout), stranded)


def _played(rules: Ruleset, layout: list[Lay], stranded: Counter[str]) -> Game:
    """Every round starts alike, so one layout serves for all. Nobody claims, so nobody spreads.

    Hands and markets are dealt and refilled in turn, so each tile is on offer when it is due.
    """
    ranks = {copy.tile: copy.rank for copy in pile_copies(rules)}
    pile = [*(lay.tile for lay in layout), *sorted(stranded.elements(), key=ranks.__getitem__)]
    game = Game(rules, piles=[pile] * rules.rounds)
    for round_number in range(1, rules.rounds + 1):
        for lay in layout:
            if not game.over and game.round == round_number:
                game.play(lay)
    return game


def _none_found(rules: Ruleset, goal: int, laid: int, stranded: Counter[str]) -> Finding:
    if goal < laid + stranded.total():
        missed = f"the board is filled: the best left {counted(goal - laid, 'cell')} empty"
    else:
        names = list(stranded)
        if len(names) > MOST_TILES_NAMED:
            names[MOST_TILES_NAMED - 1 :] = ["others"]
        missed = f"every tile is laid: the best laid {laid:,} of {goal:,}, and left {listed(names)}"
    return warning(
        f"no witness was found, no game in which {missed}",
        "That proves nothing: search longer with --effort 10, or add tiles that fit more easily.",
        rules.laying.source,
    )
