# The map starts with a tile at 0,0 on which four creeks end.
format: 2
kind: tests

tests:
  # Tiles and pieces
  - name: Only a face-up tile can be laid
    pile: [pool, reach, bend, shallows]
    refused: shallows 1,0 r0

  - name: Sides must match
    example: true
    refused: pool 1,0 r0
    because: must match

  - name: The foreman outweighs a worker
    set: [phases.reclaim.claim.only_unclaimed=false]
    moves:
      - inlet 0,-1 r0 foreman:pan
      - channel 0,-2 r1 worker:pan
      - pool 0,-3 r2
    expect:
      scores: [6, 0]
      in_hand: {worker: [5, 5], foreman: [1, 1], boat: [1, 1]}

  - name: The boat goes only on a creek
    refused: inlet 0,-1 r0 boat:pan

  - name: A finished creek scores 1 a tile and 1 an eel trap
    example: true
    moves:
      - reach 1,0 r0 boat:creek
      - spring 2,0 r1
    expect: {scores: [5, 0]}

  - name: A finished pan scores 2 a tile, and its goods go to whoever finished it
    example: true
    moves:
      - inlet 0,-1 r0 worker:pan
      - pool 0,-2 r2
    expect:
      scores: [4, 0]
      counters: {oyster: [0, 1]}

  # Contracts and goods
  - name: Two salt and an oyster fill the Ferry Inn's contract, and another is turned up
    cards: [inn, pickler, hall, smokehouse]
    moves:
      - inlet 0,-1 r0
      - salt-corner 0,-2 r2
      - pool 1,-2 r3
      - do sell card inn in slot 1
    expect:
      scores: [7, 0]
      counters: {salt: [0, 0], oyster: [0, 0]}
      stacks: {filled: [[inn], []], orders: [smokehouse, pickler, hall]}

  - name: A contract needs all of its goods
    cards: [inn, pickler, hall]
    moves:
      - inlet 0,-1 r0
      - salt-corner 0,-2 r2
      - pool 1,-2 r3
    refused: do sell card pickler in slot 2

  - name: The most of each kind of goods scores 5, and a set of three 4
    cards: [inn, smokehouse, hall]
    moves:
      - inlet 0,-1 r0
      - channel 0,-2 r1
      - pool 0,-3 r2
    at_end:
      points: {most_salt: [5, 0], most_samphire: [5, 0], most_oysters: [5, 0], baskets: [4, 0]}

  # Windpumps, hides, tides and marshes
  - name: A windpump gives another turn
    moves:
      - reach-pump 1,0 r0
    expect: {to_move: 1}

  - name: A hide scores the birds around it, diagonals too, and none further off
    example: true
    moves:
      - creek-hide 0,-1 r0 worker:hide
      - shallows 1,0 r0
      - shallows 2,0 r0
      - staithe -1,0 r0
    at_end:
      points: {hide: [3, 0]}

  - name: A tide pays half for an unfinished creek, sends its pieces home and spares the pans
    example: true
    pile: [reach, sluice, bend, pool, tide, hide, spring]
    moves:
      - reach 1,0 r0 worker:creek
      - sluice 2,0 r0 worker:pan
    expect:
      scores: [2, 0]
      in_hand: {worker: [5, 4]}
      stacks: {market: [bend, pool, hide]}

  - name: A worker may be recalled instead of a claim, and scores nothing
    moves:
      - reach 1,0 r0 worker:creek
      - reach -1,0 r0
      - reach 2,0 r0
      - do recall seat 1's worker on creek 1,0
    expect:
      scores: [0, 0]
      in_hand: {worker: [5, 5]}
      to_move: 2

  - name: A marsh scores 3 for each finished pan that it touches
    example: true
    moves:
      - inlet 0,-1 r0 worker:marsh@E
      - twin-pools 0,-2 r0 worker:marsh
    at_end:
      points: {marsh: [3, 3]}

  # Objectives
  - name: The Merchant counts filled contracts, and the Hoarder goods
    cards: [inn, pickler, hall, merchant, hoarder]
    moves:
      - inlet 0,-1 r0
      - salt-corner 0,-2 r2
      - pool 1,-2 r3
      - do sell card inn in slot 1
      - inlet 0,1 r2
      - reach 1,0 r0
      - twin-pools 0,2 r0
    at_end:
      points: {objective: [3, 2]}

  - name: The Grazier counts marshes, and the Eel Catcher traps
    cards: [grazier, eel_catcher]
    moves:
      - reach 1,0 r0 worker:marsh@N
      - reach 2,0 r0 boat:creek
    at_end:
      points: {objective: [2, 8]}

  - name: The Birdwatcher counts pieces by birds, and the Sea Waller tiles of pans
    cards: [birdwatcher, waller]
    moves:
      - shallows 1,0 r0 worker:creek
      - inlet 0,-1 r0 worker:pan
      - channel 0,-2 r1
    at_end:
      points: {objective: [2, 2]}
