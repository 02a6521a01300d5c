# Foxwood plays by the rules of Cascadia by Randy Flynn, with its A cards.
#
# Teaches a market of paired slots, tokens from a bag, a choice among actions, spending, scoring by
# groups and lines, and prizes by rank.
format: 2
kind: ruleset
name: Foxwood
tileset: foxwood
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
credit: The rules are those of Cascadia, by Randy Flynn, with its A cards.
playing_time: 40 minutes
pitch: >-
  Piece together mountains, forests and rivers, and bring the wild animals back to them. Every
  habitat comes with an animal, and each animal wants different neighbours.

says:
  setup:
    - >-
      Deal each player a starter of three habitats, to lie in front of them. Put the other starters
      in the box.
    - >-
      Shuffle the habitats, and make a face-down pile of 20 for each player and 3 more. Put the rest
      in the box, unseen.
    - Put all the animals in the bag.
    - Turn up four habitats in a row, and draw an animal to lie beside each.
  turn:
    - >-
      Before you choose, you may thin out the animals on offer once, and then clear them out as
      often as you can pay.
    - Take a habitat and the animal beside it. Or pay an acorn, and take any habitat and any animal.
    - Lay the habitat beside your others.
    - >-
      You may put the animal on any habitat of yours that shows it and has no animal. If you don't,
      it goes back in the bag.
    - Turn up a new habitat, and draw a new animal.
  laying: >-
    A habitat must touch one of yours along a side. You may turn it any way, and sides needn't
    match.
  end: >-
    After 20 turns each, everyone scores. The highest total wins, and a tie goes to whoever has more
    acorns. If that ties too, share the win.

board: {each: seat}
pieces:
  bear:   {each: table, count: 20}
  elk:    {each: table, count: 20}
  salmon: {each: table, count: 20}
  hawk:   {each: table, count: 20}
  fox:    {each: table, count: 20}

stacks:
  starters:   {seen_by: nobody}
  bag:        {holds: pieces, bag: true}
  habitats:   {slots: 4}
  animals:    {holds: pieces, slots: 4}
  turned_out: {holds: pieces}
  new_tile:   {}
  new_animal: {holds: pieces}
counters:
  acorns: {each: seat}

words:
  most_alike: max(animals(k) for k in animals.kind)
  seat.largest(terrain): max(area.cells for area in board.features(terrain))

setup:
  - {move: pile(starter), to: starters}
  - {by: seating, do: [{draw: 1, from: starters, to: new_tile}, {lay: new_tile}]}
  - {move: starters, to: box}
  - {draw: pile - (20 * players + 3), to: box}
  - {draw: 4, to: habitats}
  - {move: "[bear, elk, salmon, hawk, fox]", to: bag}
  - restock

phases:
  grow:
    says: >-
      Take a habitat and an animal. Lay the habitat beside your others. You may put the animal on
      any free habitat of yours that shows it.
    do: lay_tiles
    laps: 20
    must_match: []
    turn:
      - {do: thin_out, optional: true}
      - {do: clear_out, optional: true, repeat: my.acorns}
      - one_of: [take_pair, take_any]
      - lay: new_tile
      - place: new_animal
        onto: board.cells(free)
        where: cell is piece.kind
        optional: true
        else: {move: new_animal, to: bag}
      - {if: pile, do: [{draw: 1, to: habitats}, restock]}

rules:
  thin_out:
    says: If just three of the animals on offer are alike, you may replace those.
    if: most_alike == 3
    do:
      - {move: "[a for a in animals if animals(a.kind) == 3]", to: turned_out}
      - restock
  clear_out:
    says: Pay an acorn to replace any of the animals on offer.
    do:
      - {spend: 1, from: my.acorns}
      - {choose: unwanted, from: animals}
      - {move: unwanted, to: turned_out}
      - repeat: 3
        do:
          - {choose: another, from: animals, optional: true}
          - {move: another, to: turned_out}
      - restock
  take_pair:
    says: Take a habitat and the animal beside it.
    do:
      - {choose: habitat, from: habitats}
      - {move: "[a for a in animals if a.slot == habitat.slot]", to: new_animal}
      - {move: habitat, to: new_tile}
  take_any:
    says: Pay an acorn to take any habitat and any animal.
    do:
      - {spend: 1, from: my.acorns}
      - {choose: habitat, from: habitats}
      - {choose: animal, from: animals}
      - {move: habitat, to: new_tile}
      - {move: animal, to: new_animal}
  restock:
    says: Fill the empty slots from the bag. Whenever all four animals are alike, replace them.
    do:
      - fill_slots
      - {repeat: 100, while: animals.kind <= 1, do: [{move: animals, to: turned_out}, fill_slots]}
  fill_slots:
    says: Animals that are replaced go back into the bag once their slots are filled.
    do:
      - {draw: 4, from: bag, to: animals}
      - {move: turned_out, to: bag}
  havens:
    says: A haven is a habitat that shows an acorn. Putting an animal on one earns you an acorn.
    after: place
    if: cell.haven
    do: {add: 1, to: my.acorns}

scoring:
  bears:
    says: >-
      Count the pairs of bears that touch no other bear. One, two, three or more pairs score 4, 11,
      19 or 27.
    for: me
    at_end: by_table(count(g for g in groups(board.pieces(bear)) if g == 2), [4, 11, 19, 27])
  elk:
    says: >-
      Each straight line of one, two, three or four elk scores 2, 5, 9 or 13. An elk counts in only
      one line, and you choose which.
    for: me
    at_end: best_split(board.pieces(elk), [2, 5, 9, 13])
  salmon:
    says: >-
      A run is a group of salmon in which none touches more than two others. Runs of one to seven or
      more score 2, 5, 8, 12, 16, 20 or 25 each.
    for: me
    at_end: >-
      sum(by_table(run, [2, 5, 8, 12, 16, 20, 25]) for run in groups(board.pieces(salmon))
      if all(fish.beside(salmon) <= 2 for fish in run))
  hawks:
    says: >-
      Count the hawks that touch no other hawk. One to eight or more score 2, 5, 8, 11, 14, 18, 22
      or 26.
    for: me
    at_end: by_table(count(g for g in groups(board.pieces(hawk)) if g == 1), [2, 5, 8, 11, 14, 18, 22, 26])
  foxes:
    says: Each fox scores 1 for each kind of animal beside it, foxes included.
    for: board.pieces(fox)
    at_end: count(beside.kind)
  ranges:
    says: >-
      For each of the five lands, your largest range scores 1 a habitat. A range joins across
      matching sides.
    for: me
    at_end: largest(mountain) + largest(forest) + largest(prairie) + largest(wetland) + largest(river)
  most_mountain:
    says: &most >-
      For each land, the largest range scores 3 and the second 1. With two players, the larger
      scores 2. You need some of that land. Tied players add up the prizes of their places and share
      them, rounding down.
    rank: largest(mountain)
    prizes: &prizes [2 if players == 2 else 3, 0 if players == 2 else 1]
  most_forest:   {says: *most, rank: largest(forest), prizes: *prizes}
  most_prairie:  {says: *most, rank: largest(prairie), prizes: *prizes}
  most_wetland:  {says: *most, rank: largest(wetland), prizes: *prizes}
  most_river:    {says: *most, rank: largest(river), prizes: *prizes}
  acorns:
    says: Each acorn that you have left scores 1.
    for: me
    at_end: acorns

majority: {ties: split}
winner: {ties: [my.acorns, shared]}
