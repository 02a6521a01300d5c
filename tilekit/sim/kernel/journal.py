"""Taking back what was only tried."""

from tilekit.sim.jit.bits import each
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import unface
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import MOST_CHANGES, Bookmark, Game
from tilekit.sim.kernel.stock import link, unlink


@inlined
def is_full(game: Game) -> bool:
    """There is always room for one more step."""
    journal = game.journal
    return len(journal.nodes) + len(journal.things) + len(journal.values) > MOST_CHANGES


@inlined
def bookmark(game: Game, mark: Bookmark) -> None:
    journal = game.journal
    mark.nodes, mark.things, mark.values = (
        len(journal.nodes),
        len(journal.things),
        len(journal.values),
    )
    mark.laid_nodes, mark.finished = len(game.board.nodes), len(game.finished)


@compiled
def take_back(rules: Rules, game: Game, mark: Bookmark) -> None:
    journal, board = game.journal, game.board
    while len(journal.nodes) > mark.nodes:
        node = journal.nodes[len(journal.nodes) - 1]
        board.nodes[node.node] = node.before
        journal.nodes.length -= 1
    while len(journal.things) > mark.things:
        thing = journal.things[len(journal.things) - 1]
        unlink(game, thing.thing)
        game.things[thing.thing] = thing.before
        link(game, thing.thing)
        journal.things.length -= 1
    while len(journal.values) > mark.values:
        value = journal.values[len(journal.values) - 1]
        game.values[value.place] = value.before
        journal.values.length -= 1
    if len(board.nodes) > mark.laid_nodes:
        cell = board.cells[board.nodes[mark.laid_nodes].cell]
        cell.orientation, cell.has_watchers = NONE, False
        for side in each(cell.touching):
            unface(board.cells[cell.across[side]], rules.grid.opposite[side])
    board.nodes.length, game.finished.length = mark.laid_nodes, mark.finished
