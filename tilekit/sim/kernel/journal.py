"""Taking back what was only tried."""

from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.board import forget_cell
from tilekit.sim.kernel.rules import Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import MOST_CHANGES, Bookmark, Game
from tilekit.sim.kernel.stock import link, unlink


@inlined
def is_full(game: Game) -> bool:
    """There is always room for one more step."""
    journal = game.journal
    changes = len(journal.nodes) + len(journal.cells) + len(journal.things) + len(journal.values)
    return changes > MOST_CHANGES


@inlined
def bookmark(game: Game, mark: Bookmark) -> None:
    journal = game.journal
    mark.nodes, mark.cells = len(journal.nodes), len(journal.cells)
    mark.things, mark.values = len(journal.things), len(journal.values)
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
    while len(journal.cells) > mark.cells:
        cell = journal.cells[len(journal.cells) - 1]
        if cell.before.seat == NONE:
            forget_cell(board, board.cells[cell.cell])
        board.cells[cell.cell] = cell.before
        journal.cells.length -= 1
    board.nodes.length, game.finished.length = mark.laid_nodes, mark.finished
