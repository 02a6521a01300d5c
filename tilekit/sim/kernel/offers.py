"""The steps that list a decision's choices, as engine/choices.py defines them. c is the offer."""

from tilekit.language.log import CHOSE, CLAIM, LAY, PASS
from tilekit.sim.jit.bits import count, each, has, word_and_bit
from tilekit.sim.jit.compiling import inlined, not_inlined
from tilekit.sim.kernel.board import cell_at, is_on_board
from tilekit.sim.kernel.features import feature_of
from tilekit.sim.kernel.foreseeing import open_ends_after
from tilekit.sim.kernel.journal import bookmark, take_back
from tilekit.sim.kernel.laying import lay_offered
from tilekit.sim.kernel.log import note
from tilekit.sim.kernel.operations import PAUSE, append_if, step
from tilekit.sim.kernel.placing import (
    allow_open_cells,
    bar_misfits,
    contacts,
    fitting_cells,
    has_room,
    may_cover,
    touches_enough,
)
from tilekit.sim.kernel.rules import ME, NEW_TILE, ON_PIECE, Operation, Rules
from tilekit.sim.kernel.sizes import MOST_OPTIONS, MOST_SIDES, NONE, WORD
from tilekit.sim.kernel.spaces import place_in_grid
from tilekit.sim.kernel.state import Game
from tilekit.sim.kernel.stock import top_of
from tilekit.sim.kernel.sums import holds
from tilekit.sim.kernel.turns import TOO_MANY_CHOICES, fail

ANYWHERE, ONTO_SPACES, COVERING = range(3)


@inlined
def _add(game: Game, offer: int, item: int, orientation: int, first: int, targets: int) -> None:
    options = game.options.grow()
    options.offer, options.item, options.orientation = offer, item, orientation
    options.first, options.targets = first, targets
    game.options.length -= targets == 0  # Quicker than a branch that can't be foreseen.
    game.now.choices += count(targets)


@step
def offer_lays(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Of the first tile of each kind in the list a, in the order of the tile set.

    d says whether they must fill one of the list b, or cover one.
    """
    kind, seat = NONE, game.values[ME] if rules.grid.boards > 1 else 0
    if game.now.has_tried_lay:
        return PAUSE
    if op.d == COVERING:
        if (
            len(game.options) + MOST_SIDES * game.values[op.a] * game.values[op.b]
            >= MOST_OPTIONS // 2
        ):
            return fail(game, TOO_MANY_CHOICES, at - 1)
    elif not rules.laying.is_simple:
        _allow_cells(rules, game, op, seat)
    while True:
        tile = _next_kind(rules, game, op.a, kind)
        if tile == NONE:
            return at
        kind = game.things[tile].kind
        if rules.laying.is_simple:
            _offer_tile(rules, game, op.c, tile, kind)
        elif op.d == COVERING:
            _offer_covers(rules, game, op, tile, seat)
        elif game.board.maps[seat].cells or not rules.laying.min_neighbours:
            _offer_places(rules, game, op, tile)
        elif op.d == ANYWHERE:
            _offer_first_place(rules, game, op.c, tile, seat)
        if game.values[op.a] == 1:
            return at


@not_inlined
def _offer_tile(rules: Rules, game: Game, offer: int, tile: int, kind: int) -> None:
    for turned in range(kind * MOST_SIDES, kind * MOST_SIDES + rules.tiles[kind].rotations):
        for word in range(len(game.board.open)):
            cells = fitting_cells(rules, game.board, rules.orientations[turned], word)
            _add(game, offer, tile, turned, word * WORD, cells)


@not_inlined
def _allow_cells(rules: Rules, game: Game, op: Operation, seat: int) -> None:
    board, allowed = game.board, game.scratch.allowed
    for word in range(len(board.open)):
        allowed[word] = -(op.d == ANYWHERE)
    for index in range(game.values[op.b] if op.d == ONTO_SPACES else 0):
        space = game.values[op.b + 1 + index]
        word, bit = word_and_bit(board.grid[place_in_grid(rules, game, space)])
        allowed[word] |= bit
    game.scratch.words.clear()
    for word in range(len(board.open)):
        if board.owners[word] == seat:
            game.scratch.words.append(word)
            allow_open_cells(rules, game, seat, word, allowed[word])


@not_inlined
def _offer_places(rules: Rules, game: Game, op: Operation, tile: int) -> None:
    """In the order of `Map.places`."""
    laying, board, kind = rules.laying, game.board, game.things[tile].kind
    must_match = laying.min_matches > 0 and op.d == ANYWHERE
    needs_count = laying.min_neighbours > 1 or laying.min_matches > must_match
    for turned in range(kind * MOST_SIDES, kind * MOST_SIDES + rules.tiles[kind].rotations):
        whole = rules.orientations[turned]
        bar_misfits(rules, game, whole)
        for part in range(len(whole.mates) * whole.fits_span):
            face, barred = (
                rules.orientations[whole.mates[part].orientation],
                game.scratch.barred[part],
            )
            for word in game.scratch.words:
                cells = contacts(rules, game, face, word, must_match) & ~barred[word]
                for bit in each(cells if needs_count or len(whole.mates) > 1 else 0):
                    cell = board.cells[word * WORD + bit]
                    fits = has_room(rules, game, face, cell)
                    if needs_count and fits:
                        fits = touches_enough(rules, board, face, cell)
                    cells ^= (not fits) << bit
                _add(game, op.c, tile, whole.mates[part].orientation, word * WORD, cells)
                # So that the tile's later cells don't offer the same places again.
                barred[word] |= cells


@not_inlined
def _offer_first_place(rules: Rules, game: Game, offer: int, tile: int, seat: int) -> None:
    kind = game.things[tile].kind
    for turned in range(kind * MOST_SIDES, kind * MOST_SIDES + rules.tiles[kind].rotations):
        face = rules.orientations[turned]
        fits = face.fits_span & (len(face.wholes) <= 1) & (not face.continues)
        for mate in face.mates:
            fits &= is_on_board(rules.grid, mate.x, mate.y)
        _add(game, offer, tile, turned, cell_at(rules.grid, game.board, seat, 0, 0), int(fits))


@not_inlined
def _offer_covers(rules: Rules, game: Game, op: Operation, tile: int, seat: int) -> None:
    kind, keeps = game.things[tile].kind, rules.offers[op.c].keeps
    for turned in range(kind * MOST_SIDES, kind * MOST_SIDES + rules.tiles[kind].rotations):
        for index in range(op.b + 1, op.b + 1 + game.values[op.b]):
            cell = game.board.cells[game.values[index]]
            fits = cell.seat == seat and may_cover(
                rules, game.board, rules.orientations[turned], cell, keeps
            )
            _add(game, op.c, tile, turned, game.values[index], int(fits))


@inlined
def _next_kind(rules: Rules, game: Game, tiles: int, last_kind: int) -> int:
    found, lowest = NONE, len(rules.tiles)
    for index in range(game.values[tiles]):
        tile = game.things[game.values[tiles + 1 + index]]
        if last_kind < tile.kind < lowest and tile.stack != rules.laid:
            found, lowest = game.values[tiles + 1 + index], tile.kind
    return found


@step
def keep_unlike(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Of the list a. As `_unlike` in engine/choices.py."""
    values = game.values
    values[op.out] = 0
    for index in range(values[op.a]):
        thing, is_new = game.things[values[op.a + 1 + index]], True
        for kept in range(0 if rules.stacks[thing.stack].tells_apart else values[op.out]):
            other = game.things[values[op.out + 1 + kept]]
            is_new &= (
                (other.kind != thing.kind)
                | (other.stack != thing.stack)
                | (other.owner != thing.owner)
            )
        append_if(values, op.out, values[op.a + 1 + index], is_new)
    return at


@step
def offer_items(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Each of the list a. If they are numbers, d says so, and each is offered once."""
    values = game.values
    if len(game.options) + values[op.a] >= MOST_OPTIONS // 2:
        return fail(game, TOO_MANY_CHOICES, at - 1)
    for index in range(values[op.a]):
        item, is_new = values[op.a + 1 + index], True
        for earlier in range(index * op.d):
            is_new &= values[op.a + 1 + earlier] != item
        _add(game, op.c, NONE, NONE, item, int(is_new))
    return at


@step
def offer_pairs(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """For each target in the list b, each piece in the list a."""
    values, offer = game.values, rules.offers[op.c]
    if len(game.options) + values[op.a] * values[op.b] >= MOST_OPTIONS // 2:
        return fail(game, TOO_MANY_CHOICES, at - 1)
    for place in range(values[op.b]):
        target = values[op.b + 1 + place]
        for index in range(values[op.a]):
            piece, fits = values[op.a + 1 + index], True
            if offer.kind == CLAIM:
                fits = _may_claim(rules, game, piece, target)
            elif offer.onto == ON_PIECE:
                fits = target != piece and game.things[target].stack == rules.placed
            _add(game, op.c, piece, NONE, target, int(fits))
    return at


@step
def offer_claims(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """A short cut for the usual pairs: the seat's pieces at home, on the new tile."""
    me, tile, at_home = game.values[ME], game.values[NEW_TILE], 0
    for kind in rules.laying.claimers:
        at_home += game.stack_sizes[rules.pieces[kind].first_supply + me]
    if at_home and tile != NONE and game.things[tile].cell != NONE:
        _offer_claims_on(rules, game, op.c, me, game.things[tile].cell)
    return at


@inlined
def _offer_claims_on(rules: Rules, game: Game, offer: int, seat: int, index: int) -> None:
    cell = game.board.cells[index]
    for node in range(
        cell.first_node, cell.first_node + rules.orientations[cell.orientation].segments
    ):
        for kind in rules.laying.claimers:
            piece = top_of(rules, game, rules.pieces[kind].first_supply + seat)
            if piece < rules.first_stack:
                _add(game, offer, piece, NONE, node, int(_may_claim(rules, game, piece, node)))


@inlined
def _may_claim(rules: Rules, game: Game, piece: int, node: int) -> bool:
    kind, root = (
        rules.pieces[game.things[piece].kind],
        game.board.nodes[feature_of(game.board, node)],
    )
    return has(kind.claimable, root.terrain) & ((root.holders == 0) | (not kind.needs_unclaimed))


@step
def begin_judging(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Before the choices that are about to be added."""
    game.scratch.judged, game.scratch.target = len(game.options), NONE
    return at


@step
def jump_if_any_passed(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Of the offer c, whose choices are the last so far."""
    index = len(game.options) - 1
    while index >= game.now.first_option and game.options[index].offer == op.c:
        if game.options[index].targets:
            return op.to
        index -= 1
    return at


@step
def judge_by_open_ends(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Drop each lay unless the open ends of segment a's feature would be to d as `when` says."""
    node, ends = game.values[op.a], game.scratch.ends
    ends.cell = NONE
    for index in range(game.scratch.judged, len(game.options)):
        options = game.options[index]
        for bit in each(options.targets):
            cell, tile = options.first + bit, rules.orientations[options.orientation]
            left = 0 if node == NONE else open_ends_after(rules, game.board, ends, node, cell, tile)
            fails = int(not holds(op.when, left, game.values[op.d]))
            options.targets, game.now.choices = (
                options.targets ^ fails << bit,
                game.now.choices - fails,
            )
    return at


@step
def list_targets(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Of the pairs that are being judged. Jumps if there are none."""
    first = game.scratch.judged
    game.values[op.out] = len(game.options) - first
    for index in range(len(game.options) - first):
        game.values[op.out + 1 + index] = game.options[first + index].first
    return at if game.values[op.out] else op.to


@step
def judge_all(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Drop each pair unless its item in the list a stands to d as `when` says."""
    for index in range(game.values[op.a]):
        options = game.options[game.scratch.judged + index]
        fails = options.targets & (
            not holds(op.when, game.values[op.a + 1 + index], game.values[op.d])
        )
        options.targets, game.now.choices = options.targets - fails, game.now.choices - fails
    return at


@step
def judge_next(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Put the next choice in the offer's variables, or try its lay. Jumps if there is none."""
    scratch, offer = game.scratch, rules.offers[op.c]
    while scratch.judged < len(game.options):
        options, target = game.options[scratch.judged], scratch.target + 1
        if target == WORD or not options.targets >> target:
            scratch.judged, scratch.target = scratch.judged + 1, NONE
            continue
        scratch.target = target
        if has(options.targets, target) and offer.kind == LAY:
            bookmark(game, scratch.before_trial)
            game.journal.is_kept, game.values[NEW_TILE] = True, options.item
            lay_offered(
                rules, game, offer, options.item, options.first + target, options.orientation
            )
            return at
        if has(options.targets, target):
            game.values[offer.item], game.values[offer.target] = options.item, options.first
            return at
    return op.to


@step
def judge(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Drop the choice unless a holds, and jump."""
    scratch = game.scratch
    if rules.offers[op.c].kind == LAY:
        take_back(rules, game, scratch.before_trial)
        game.journal.is_kept = game.journal.is_bots
    if not game.values[op.a]:
        game.options[scratch.judged].targets ^= 1 << scratch.target
        game.now.choices -= 1
    return op.to


@step
def jump_if_no_choice(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """If d says so, the choices were only looked at, and are forgotten."""
    has_none = game.now.choices == 0
    if has_none or op.d:
        game.options.length, game.now.choices = game.now.first_option, 0
    return op.to if has_none else at


@step
def ask(rules: Rules, game: Game, op: Operation, at: int) -> int:
    """Wait on the decision c, if there is anything to decide."""
    now, decision = game.now, rules.decisions[op.c]
    if not (now.choices or decision.always_asks):
        game.options.length = now.first_option
        return decision.otherwise
    now.seat, now.turns.was_asked = game.values[ME], True
    now.follows_lay = decision.always_asks & (now.just_laid == now.seat)
    if now.choices or game.always_waits:
        now.decision, now.choices = op.c, now.choices + decision.optional
        return PAUSE
    note(game.log, CHOSE, now.seat, 0, PASS, 0, 1)
    now.moves, now.just_laid, game.options.length = (
        now.moves + (not now.follows_lay),
        NONE,
        now.first_option,
    )
    return decision.otherwise
