"""A witness: one legal game that shows that no tile need go to waste."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from tilekit.check.effort import Effort
from tilekit.check.layout import LayoutSearch
from tilekit.check.playthrough import unlaid_in
from tilekit.check.wording import some_of, warning
from tilekit.engine.game import Game
from tilekit.model.findings import Finding
from tilekit.model.move import Lay
from tilekit.model.ruleset import Ruleset
from tilekit.model.words import counted

Shows = Literal["all_laid", "board_full", "score_reached"]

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

    `played` is a finished game that will do if it happens to be one.
    """
    if played and (shows := _shown_by(played)):
        return Witness(played, shows)
    search = LayoutSearch(rules, effort.seed)
    layout = search.best(effort)
    left = search.pile - Counter(lay.tile for lay in layout)
    stranded = sorted(left.elements(), key=search.ranks.__getitem__)
    game = _played(rules, layout, stranded)
    if game.over and (shows := _shown_by(game)):
        return Witness(game, shows)
    is_cut_short = game.over and game.moves_played < len(layout) * game.round
    if is_cut_short and (game.round == 1 or len(layout) == search.goal):
        return Witness(game, "score_reached")
    return _none_found(search, len(layout), stranded)


def _shown_by(game: Game) -> Shows | None:
    if not unlaid_in(game):
        return "all_laid"
    return None if any(table.board.frontier for table in game.rounds) else "board_full"


def _played(rules: Ruleset, layout: list[Lay], stranded: list[str]) -> Game:
    """Every round starts alike, so one layout serves for all. Nobody claims, so nobody spreads.

    Hands and markets are dealt and refilled in turn, so each tile is on offer when it is due.
    """
    pile = [*(lay.tile for lay in layout), *stranded]
    game = Game(rules, piles=[pile] * rules.rounds)
    for round_number in range(1, rules.rounds + 1):
        for lay in layout:
            if not game.over and game.round == round_number:
                game.play(lay)
    return game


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
