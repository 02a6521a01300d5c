# Run these with `tilekit test foxwood`. A starter covers 0,0, 1,0 and 0,1 of its seat's own map.
# x grows to the east, and y to the south-east. The first four `draws` fill the slots, and each later
# one refills a slot. In most tests, a line of moves is a turn.
format: 2
kind: tests

tests:
  - name: The pile has 20 habitats a seat and 3 more, and the bag 100 animals
    players: 3
    moves: ["S1 0,0 r0", "S2 0,0 r0", "S3 0,0 r0"]
    expect: {sizes: {habitats: [4], pile: [59], animals: [4], bag: [96]}}

  - name: Four like animals are replaced as often as need be, and go back into the bag
    draws: [elk, elk, elk, elk, fox, fox, fox, fox, bear, elk, hawk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0"]
    expect: {stacks: {animals: [bear, elk, hawk, fox]}, sizes: {bag: [96]}}

  - name: Three like animals may be replaced
    draws: [elk, bear, elk, elk, fox, hawk, salmon]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do thin_out]
    expect: {stacks: {animals: [fox, bear, hawk, salmon]}}

  - name: Three are replaced only once in a turn
    draws: [elk, bear, elk, elk, fox, fox, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do thin_out]
    refused: do thin_out

  - name: Two like animals stay
    draws: [elk, bear, elk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0"]
    refused: do thin_out
    because: most_alike is 2

  - name: An acorn replaces any animals, as often as it can be paid
    set: [counters.acorns.start=2]
    draws: [bear, elk, hawk, fox, salmon, salmon, bear]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do clear_out slot 1, do another slot 3, do clear_out slot 4]
    expect: {stacks: {animals: [salmon, elk, salmon, bear]}, counters: {acorns: [0, 2]}}

  - name: Without an acorn there are just the four pairs to take
    draws: [bear, elk, hawk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0"]
    expect: {to_move: 1, choices: 4}
    refused: do take_any slot 1
    because: not on offer

  - name: A habitat comes with the animal beside it, and goes on any of 9 cells in any of 6 rotations
    pile: [S1, S2, H1, H26, H3, H4]
    draws: [bear, elk, hawk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do take_pair slot 2]
    expect: {stacks: {new_tile: [H26], new_animal: [elk]}, choices: 54}

  - name: An acorn takes any habitat and any animal
    set: [counters.acorns.start=1]
    pile: [S1, S2, H1, H26, H3, H4]
    draws: [bear, elk, hawk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do take_any slot 2, do animal slot 4]
    expect: {stacks: {new_tile: [H26], new_animal: [fox]}, counters: {acorns: [0, 1]}}

  - name: A habitat must touch the map
    moves: ["S1 0,0 r0", "S2 0,0 r0", do take_pair slot 1]
    refused: H1 3,0 r0
    because: must touch

  - name: An animal goes only on a habitat that shows it
    draws: [bear, elk, hawk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do take_pair slot 1, "H1 -1,0 r0"]
    refused: do place -1,0
    because: not among the choices

  - name: A habitat holds one animal
    set: [players.min=1]
    draws: [bear, elk, hawk, fox, bear]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H1 -1,0 r0", "do place 1,0",
       do take_pair slot 1, "H4 2,0 r0"]
    refused: do place 1,0
    because: not among the choices

  - name: An animal on a haven earns an acorn
    example: true
    draws: [bear, elk, hawk, fox]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do take_pair slot 1, "H1 -1,0 r0", "do place 0,0"]
    expect: {counters: {acorns: [1, 0]}, sizes: {bag: [95]}}

  - name: An animal that is not placed goes back, and the slot is refilled where it is
    pile: [S1, S2, H1, H26, H3, H4, H6]
    draws: [bear, elk, hawk, fox, salmon]
    moves: ["S1 0,0 r0", "S2 0,0 r0", do take_pair slot 2, "H26 -1,0 r0"]
    expect:
      stacks: {habitats: [H1, H6, H3, H4], animals: [bear, salmon, hawk, fox]}
      sizes: {bag: [96]}

  - name: Each terrain scores its largest range, and the larger range earns a prize
    example: true
    set: [phases.grow.laps=1]
    moves:
      ["S1 0,0 r0", "S2 0,0 r0",
       do take_pair slot 1, "H1 -1,0 r0",
       do take_pair slot 1, "H3 -1,0 r0"]
    expect: {points: {ranges: [6, 5], most_mountain: [2, 0], most_forest: [1, 1]}}

  - name: Of three seats the largest gets 3 and a lone second 1, two equals get 2, and three get 1
    players: 3
    set: [phases.grow.laps=2]
    moves:
      ["S1 0,0 r0", "S2 0,0 r0", "S3 0,0 r0",
       do take_pair slot 1, "H1 -1,0 r0",
       do take_pair slot 1, "H21 -1,1 r0",
       do take_pair slot 1, "H23 -1,1 r0",
       do take_pair slot 1, "H3 -2,0 r0",
       do take_pair slot 1, "H4 2,0 r0",
       do take_pair slot 1, "H11 -1,0 r0"]
    expect:
      points:
        most_mountain: [3, 1, 0]
        most_prairie: [0, 0, 3]
        most_river: [0, 2, 2]
        most_wetland: [1, 1, 1]

  - name: Each acorn scores 1, and acorns break a tie
    set: [phases.grow.laps=1, "start_points=[0, 1]"]
    draws: [bear, elk, hawk, fox]
    moves:
      ["S1 0,0 r0", "S2 0,0 r0",
       do take_pair slot 1, "H21 -1,0 r0", "do place 0,0",
       do take_pair slot 1, "H3 -1,0 r0"]
    expect: {points: {acorns: [1, 0]}, scores: [11, 11], winners: [1]}

  - name: A pair of bears scores 4
    set: [players.min=1, phases.grow.laps=2]
    draws: [bear, elk, hawk, fox, bear]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H26 0,-1 r0", "do place 0,0",
       do take_pair slot 1, "H27 1,-1 r0", "do place 1,0"]
    expect: {points: {bears: [4]}}

  - name: Three bears together score nothing
    set: [players.min=1, phases.grow.laps=3]
    draws: [bear, elk, hawk, fox, bear, bear]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H26 0,-1 r0", "do place 0,0",
       do take_pair slot 1, "H27 1,-1 r0", "do place 1,0",
       do take_pair slot 1, "H28 2,0 r0", "do place 2,0"]
    expect: {points: {bears: [0]}}

  - name: Elk score by straight lines, each elk in one, so a line of three and one beside it is 9 and 2
    example: true
    set: [players.min=1, phases.grow.laps=4]
    draws: [elk, bear, hawk, fox, elk, elk, elk]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H26 0,-1 r0", "do place 0,-1",
       do take_pair slot 1, "H27 1,-1 r0", "do place 1,-1",
       do take_pair slot 1, "H29 2,-1 r0", "do place 2,-1",
       do take_pair slot 1, "H31 1,-2 r0", "do place 1,-2"]
    expect: {points: {elk: [11]}}

  - name: A run of three salmon scores 8
    set: [players.min=1, phases.grow.laps=3]
    draws: [salmon, bear, hawk, fox, salmon, salmon]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H62 0,-1 r0", "do place 0,-1",
       do take_pair slot 1, "H63 1,-1 r0", "do place 1,-1",
       do take_pair slot 1, "H65 2,-1 r0", "do place 2,-1"]
    expect: {points: {salmon: [8]}}

  - name: A run in which one salmon has three beside it scores nothing
    set: [players.min=1, phases.grow.laps=4]
    draws: [salmon, bear, hawk, fox, salmon, salmon, salmon]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H62 0,-1 r0", "do place 0,-1",
       do take_pair slot 1, "H63 1,-1 r0", "do place 1,-1",
       do take_pair slot 1, "H65 2,-1 r0", "do place 2,-1",
       do take_pair slot 1, "H67 1,-2 r0", "do place 1,-2"]
    expect: {points: {salmon: [0]}}

  - name: Only a hawk with no hawk beside it counts
    set: [players.min=1, phases.grow.laps=3]
    draws: [hawk, bear, elk, fox, hawk, hawk]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H26 0,-1 r0", "do place 0,-1",
       do take_pair slot 1, "H28 1,-1 r0", "do place 1,-1",
       do take_pair slot 1, "H29 2,-1 r0", "do place 0,1"]
    expect: {points: {hawks: [2]}}

  - name: Each fox scores 1 for each kind of animal beside it, foxes too
    example: true
    set: [players.min=1, phases.grow.laps=3]
    draws: [fox, bear, elk, hawk, salmon, fox]
    moves:
      ["S1 0,0 r0",
       do take_pair slot 1, "H62 0,-1 r0", "do place 0,-1",
       do take_pair slot 1, "H63 1,-1 r0", "do place 1,-1",
       do take_pair slot 1, "H64 1,-2 r0", "do place 1,-2"]
    expect: {points: {foxes: [4]}}
