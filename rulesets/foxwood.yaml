# Foxwood plays by the rules of Cascadia by Randy Flynn, with its A cards.
#
# Teaches a market of paired slots, tokens from a bag, a choice among actions, spending, scoring by
# groups and lines, and prizes by rank.
format: 2
kind: ruleset
name: Foxwood
tileset: foxwood
players: {min: 2, max: 4}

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
    says: An animal on a haven earns you an acorn.
    after: place
    if: cell.haven
    do: {add: 1, to: my.acorns}

scoring:
  bears:
    for: me
    at_end: by_table(count(g for g in groups(board.pieces(bear)) if g == 2), [4, 11, 19, 27])
  elk:
    for: me
    at_end: best_split(board.pieces(elk), [2, 5, 9, 13])
  salmon:
    for: me
    at_end: >-
      sum(by_table(run, [2, 5, 8, 12, 16, 20, 25]) for run in groups(board.pieces(salmon))
      if all(fish.beside(salmon) <= 2 for fish in run))
  hawks:
    for: me
    at_end: by_table(count(g for g in groups(board.pieces(hawk)) if g == 1), [2, 5, 8, 11, 14, 18, 22, 26])
  foxes: {for: board.pieces(fox), at_end: count(beside.kind)}
  ranges:
    for: me
    at_end: largest(mountain) + largest(forest) + largest(prairie) + largest(wetland) + largest(river)
  most_mountain: {rank: largest(mountain), prizes: &prizes [2 if players == 2 else 3, 0 if players == 2 else 1]}
  most_forest:   {rank: largest(forest), prizes: *prizes}
  most_prairie:  {rank: largest(prairie), prizes: *prizes}
  most_wetland:  {rank: largest(wetland), prizes: *prizes}
  most_river:    {rank: largest(river), prizes: *prizes}
  acorns: {for: me, at_end: acorns}

majority: {ties: split}
winner: {ties: [my.acorns, shared]}
