"""The stacks, the pieces on the board, and dealing the pile and the decks."""

from tilekit.sim.jit.bits import unsigned
from tilekit.sim.jit.chance import mix, pick
from tilekit.sim.jit.compiling import compiled, inlined
from tilekit.sim.kernel.features import about_to_change, feature_of
from tilekit.sim.kernel.rules import ON_CELL, ON_SEGMENT, ON_TILE, Copy, Rules
from tilekit.sim.kernel.sizes import NONE
from tilekit.sim.kernel.state import Bucket, Game


@inlined
def seat_bit(seat: int) -> int:
    """A set of one seat, which is empty for NONE."""
    return 1 << seat + 1 >> 1


@inlined
def top_of(rules: Rules, game: Game, stack: int) -> int:
    """The first thing of a stack. Those after the last are `first_stack` or more."""
    return game.things[rules.first_stack + stack].next


@inlined
def unlink(game: Game, number: int) -> None:
    thing = game.things[number]
    game.things[thing.previous].next, game.things[thing.next].previous = thing.next, thing.previous
    game.stack_sizes[thing.stack] -= 1


@inlined
def link(game: Game, number: int) -> None:
    """Put a thing between the two that it names."""
    thing = game.things[number]
    game.things[thing.previous].next = game.things[thing.next].previous = number
    game.stack_sizes[thing.stack] += 1


@inlined
def restack(rules: Rules, game: Game, number: int, stack: int) -> None:
    """A thing goes beneath all that is in a stack."""
    _remember(game, number, stack)
    unlink(game, number)
    thing, end = game.things[number], rules.first_stack + stack
    thing.stack, thing.next, thing.previous = stack, end, game.things[end].previous
    thing.slot = 0
    link(game, number)


@inlined
def _remember(game: Game, number: int, stack: int) -> None:
    if game.journal.is_kept:
        change = game.journal.things.grow()
        change.thing, change.stack, change.before = number, stack, game.things[number]


@compiled
def move_piece(rules: Rules, game: Game, number: int, stack: int) -> None:
    """It leaves the board, at least for a moment, and pieces on it drop to its cell."""
    piece = game.things[number]
    node, carrier = piece.node, piece.carrier
    if piece.stack == rules.placed:
        game.reach.last = NONE
    restack(rules, game, number, stack)
    piece.cell = piece.node = piece.carrier = NONE
    if carrier != NONE:
        _remember(game, carrier, game.things[carrier].stack)
        game.things[carrier].riders -= 1
    if piece.riders:
        _drop_riders(rules, game, number)
    if node != NONE:
        _leave_segment(rules, game, node)


@compiled
def _drop_riders(rules: Rules, game: Game, carrier: int) -> None:
    other = top_of(rules, game, rules.placed)
    while game.things[carrier].riders:
        if game.things[other].carrier == carrier:
            _remember(game, other, rules.placed)
            game.things[other].carrier = NONE
            game.things[carrier].riders -= 1
        other = game.things[other].next


@compiled
def _leave_segment(rules: Rules, game: Game, node: int) -> None:
    feature = feature_of(game.board, node)
    about_to_change(game, node).standing -= 1
    root = about_to_change(game, feature)
    root.pieces, root.holders = root.pieces - 1, 0
    other = top_of(rules, game, rules.placed) if root.pieces else rules.first_stack
    while other < rules.first_stack:
        piece = game.things[other]
        if piece.node != NONE and feature_of(game.board, piece.node) == feature:
            root.holders |= seat_bit(piece.owner)
        other = piece.next


@compiled
def put(rules: Rules, game: Game, number: int, onto: int, place: int) -> None:
    """Stand a piece on a cell, a segment, a tile, or a piece that is on the board."""
    if onto == ON_TILE and game.things[place].cell != NONE:
        onto, place = ON_CELL, game.things[place].cell
    move_piece(rules, game, number, rules.on_tiles if onto == ON_TILE else rules.placed)
    piece = game.things[number]
    if onto == ON_SEGMENT:
        piece.node, piece.cell = place, game.board.nodes[place].cell
        about_to_change(game, place).standing += 1
        root = about_to_change(game, feature_of(game.board, place))
        root.pieces += 1
        root.holders |= seat_bit(piece.owner)
    elif onto == ON_CELL:
        piece.cell = place
    else:
        piece.carrier, piece.cell = place, game.things[place].cell
        _remember(game, place, game.things[place].stack)
        game.things[place].riders += 1


@compiled
def count_pieces_afresh(rules: Rules, game: Game) -> None:
    """Once the features have been joined afresh."""
    number = top_of(rules, game, rules.placed)
    while number < rules.first_stack:
        piece = game.things[number]
        if piece.node != NONE:
            root = game.board.nodes[feature_of(game.board, piece.node)]
            root.pieces, root.holders = root.pieces + 1, root.holders | seat_bit(piece.owner)
        number = piece.next


@compiled
def deal(rules: Rules, game: Game, round_seed: int) -> None:
    """As model/pile.py does. Keys are evenly spread, so a bucket sort suits them."""
    buckets, tiles = game.scratch.buckets, len(rules.copies)
    for index in range(tiles):
        buckets[index].size = 0
    for copy in rules.copies:
        buckets[_bucket_of(copy, mix(round_seed ^ copy.salt))].size += 1
    start = 0
    for index in range(tiles):
        buckets[index].start = start
        start += buckets[index].size
        buckets[index].size = 0
    for copy in rules.copies:
        key = mix(round_seed ^ copy.salt)
        _insert(rules, game, buckets[_bucket_of(copy, key)], key, copy.kind)


@compiled
def _bucket_of(copy: Copy, key: int) -> int:
    return copy.group_start + pick(key, copy.group_size)


@inlined
def _insert(rules: Rules, game: Game, bucket: Bucket, key: int, kind: int) -> None:
    keys, things, place = game.scratch.keys, game.things, bucket.start + bucket.size
    cards = rules.first_tile - rules.first_card
    first = rules.first_card if place < cards else rules.first_dealt - cards
    while place > bucket.start and unsigned(keys[place - 1]) > unsigned(key):
        keys[place] = keys[place - 1]
        things[first + place].kind = things[first + place - 1].kind
        place -= 1
    keys[place], things[first + place].kind = key, kind
    bucket.size += 1
