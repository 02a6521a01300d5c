# Every word counts towards a row, so a change in what one means changes a kept score.
format: 2
kind: addon
name: Census

scoring:
  ways: {finished: was + flag}

rules:
  census:
    after: turn
    if: tile.cell
    do:
      - {row: alone, score: players + round + mover.slot + seating + seats + rivals + pile}
      - row: seats
        score: >-
          my.score % 5 + my.next.slot + my.rivals + my.next.seats + seating(out)
          + my.next.board.cells + my.pieces + my.flag
      - row: boards
        score: board.tiles + board.cells + board.spaces + board.segments + board.features + board.pieces + board.rim
      - row: tiles
        score: >-
          (tile.kind == first(board.tiles).kind) + tile.cells + sum(shelf.slot) + tile.segments
          + tile.features + tile.pieces + tile.free + tile.neighbours + tile.around + tile.spaces
          + tile.matches + tile.herb + tile.cost
      - for: c
        in: tile.cells
        row: cells
        score: >-
          (c.tile == tile) + (c.owner == me) + c.x + 2 * c.y + c.segments + c.features + c.pieces
          + c.free + c.neighbours + c.around + c.spaces + c.faced_by + c.herb
      - {for: s, in: tile.spaces, row: spaces, score: s.x + 2 * s.y + s.neighbours + s.faced_by}
      - for: s
        in: tile.segments
        row: segments
        score: >-
          (s.kind == fold.kind) + s.cell.x + s.tile.cost + s.tiles + s.feature.tiles + s.pieces
          + s.free + sum(s.sides) + s.neighbours + s.spaces + s.joined + s.touching + s.around
          + s.open_ends + s.flag
      - for: f
        in: tile.features
        row: features
        score: >-
          (f.kind == fold.kind) + f.segments + f.cells + f.tiles + f.pieces + f.free + f.holders
          + (me in f.leaders) + 2 * f.finished + f.unfinished + f.open_ends + f.ends + f.around
          + f.spaces + f.touching + f.flag
      - for: p
        in: "[board.pieces, my.mayor]"
        row: pieces
        score: >-
          (p.kind == hero.kind) + p.owner.slot + p.mine + p.strength + p.follower + p.home
          + 2 * p.placed + p.cell.x + p.tile.cost + p.segment.open_ends + p.feature.tiles
          + p.carrier.strength + p.pieces + p.free + p.beside + p.slot
      - {for: c, in: stall, row: cards, score: (c.kind == prize.kind) + c.slot * c.price + (c is not hermit)}
      - row: lists
        score: >-
          count([1, 1]) + min(board.cells.x) + max(tile.cost, 2) + any(c.dust for c in board.cells)
          + all(p.mine for p in board.pieces) + most(c.x for c in board.cells)
          + by_table(board.pieces, [1, 3, 6]) + board.tiles // 2 + (me not in [reeve] or me != mover)
      - row: patterns
        score: >-
          max(g for g in groups(board.cells(lane))) + count(run for run in lines(board.cells(not verge)))
          + reach(tile.cell, board.cells(town)) + best_split(board.cells(lane), [1, 3, 6])
      - for: c
        in: "[c for c in board.cells if c is gate]"
        row: bearings
        score: distance(tile.cell, c) + in_line(tile.cell, c) + direction(tile.cell, c)
