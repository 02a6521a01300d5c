# Crownland plays by the rules of Kingdomino by Bruno Cathala, with both of its bonuses.
#
# Teaches a board for each seat, a span, tiles of two cells, a wild terrain, a draft that decides
# the order of turns, a bag, and tie-breaks.
format: 2
kind: ruleset
name: Crownland
tileset: crownland
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
credit: The rules are those of Kingdomino, by Bruno Cathala.
playing_time: 20 minutes
pitch: >-
  Grow a kingdom of wheat, woods and water round your keep, one domino at a time. Land is worthless
  without crowns, and whoever grabs the richest domino chooses last next time.

says:
  setup:
    - >-
      Each player puts a start tile, their keep, in front of them, and takes a king. With two
      players, each takes two kings.
    - >-
      Shuffle the 48 dominoes, and make one face-down pile, with 12 in it for each player. Put any
      others in the box, unseen.
    - >-
      Deal a row of four dominoes, or of three if three are playing. Put them face up on “Next
      row” of the mat, in order from the lowest number.
    - Shake all the kings in a fist, and draw them out one by one to form a queue.
  turn:
    - >-
      Kings move in the order of their row, from the lowest number. Take the domino under yours, and
      lay it in your kingdom. Only if it fits nowhere, put it in the box.
    - Put that king on any free domino of the next row. In the last round there is none to choose.
  laying:
    - >-
      At least one of its two squares must touch, along a side, your keep or a square of the same
      land. Its other sides may touch anything.
    - >-
      Your kingdom must always fit in five columns and five rows. The keep need not be in the
      middle.
    - You may turn a domino any way, but never move one that has been laid.
  end:
    - >-
      The game ends when the pile is empty and the dominoes of the last row have gone into the
      kingdoms or the box. Then everyone scores their kingdom, and the highest total wins.
    - >-
      A tie goes to whoever has the estate with most squares, crowned or not, and then to whoever
      has most crowns. If that ties too, share the win.

params: {central_keep: 10, full_realm: 5}

board: {each: seat, span: [5, 5]}
tiles:
  keep: {count: players}
pieces:
  king: {count: 2 if players == 2 else 1}

stacks:
  fist:     {holds: pieces, bag: true}
  queue:    {holds: pieces}
  next_row: {sorted_by: number}
  this_row: {}

words:
  kings: 4 if players == 2 else players
  central(land): min(land.x) >= -2 and max(land.x) <= 2 and min(land.y) >= -2 and max(land.y) <= 2

setup:
  - keep 0,0 r0
  - {draw: pile - 12 * players, to: box}
  - {move: seating.king, to: fist}
  - {draw: kings, from: fist, to: queue}
  - {draw: kings, to: next_row}

phases:
  opening:
    says: >-
      In the order that the kings were drawn, each owner puts theirs on a free domino of the row. Then
      slide that row to “This row” of the mat, and deal a new next row as you did the first.
    laps: 1
    order: queue
    turn:
      - {place: first(queue), onto: next_row(free)}
  building:
    says: >-
      From the lowest number up, lay the domino under your king, or discard it if it fits nowhere.
      Then put that king on a free domino of the next row.
    do: lay_tiles
    order: this_row.pieces
    must_match: []
    min_matches: 1
    wild: [keep]
    turn:
      - {lay: first(this_row), else: {move: first(this_row), to: box}}
      - {place: my.king(home), onto: next_row(free)}

rules:
  new_row:
    says: >-
      When every king has moved to the next row, slide it to “This row”, kings and all. Then deal a
      new next row, if the pile has any, face up and from the lowest number.
    after: lap
    do:
      - {move: next_row, to: this_row}
      - {draw: kings, to: next_row}

scoring:
  estates:
    says: >-
      An estate is a group of squares of one land, joined along their sides. Each scores its squares
      times its crowns, so one with no crown scores nothing. The keep joins nothing.
    for: board.features(crown)
    at_end: cells * crown
  central_keep:
    says: >-
      Score {central_keep} if none of your squares is more than two columns or two rows from your
      keep. Your kingdom may have gaps.
    for: me
    if: central(board.cells)
    at_end: central_keep
  full_realm:
    says: Score {full_realm} if your kingdom fills all 25 squares.
    for: me
    if: board.cells == 25
    at_end: full_realm

winner:
  ties: [max(estate.cells for estate in board.features), board.cells.crown, shared]
