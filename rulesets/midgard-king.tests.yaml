# Run these with `tilekit test midgard-king`. The start tile at 0,0 has a fort to the north,
# and a road from east to west.
format: 2
kind: tests

tests:
  - name: The first finished fort makes a king, who needs no piece there and is paid only at the end
    moves:
      - E 0,-1 r2
    expect:
      counters: {king: [1], robber: [0], greatest_fort: [2]}
      scores: [0, 0]
    at_end: {points: {king: [1, 0]}}

  - name: A fort of equal size is not enough, and the king is paid for it too
    example: true
    moves:
      - E 0,-1 r2
      - E 0,1 r2
      - U 1,0 r0
      - E 0,2 r0
    expect: {counters: {king: [1]}}
    at_end: {points: {king: [2, 0]}}

  - name: A fort of more tiles takes the title
    moves:
      - E 0,-1 r2
      - E 0,1 r2
      - G 0,2 r1
      - E 0,3 r0
    expect: {counters: {king: [2], greatest_fort: [3]}}
    at_end: {points: {king: [0, 2]}}

  - name: An unfinished fort neither takes the title nor pays
    moves:
      - E 0,-1 r2
      - E 0,1 r2
      - G 0,2 r1
      - F 0,3 r1
    at_end:
      counters: {king: [1]}
      points: {king: [1, 0]}

  - name: Flags don't count
    moves:
      - G 0,-1 r1
      - E 0,-2 r2
      - E 0,1 r2
      - F 0,2 r1
      - E 0,3 r0
    expect: {counters: {king: [2], greatest_fort: [3]}}

  - name: A tile counts once, though the fort comes back to it
    moves:
      - N 0,1 r2
      - N 1,1 r3
      - N 0,2 r1
      - I 1,2 r0
    expect: {counters: {king: [2], greatest_fort: [4]}}

  - name: The king's own bigger fort raises the mark
    moves:
      - E 0,-1 r2
      - E 0,1 r2
      - U 1,0 r0
      - G 0,2 r1
      - E 0,3 r0
      - E 1,1 r2
      - F 1,2 r1
      - E 1,3 r0
    expect: {counters: {king: [1], greatest_fort: [3]}}

  - name: The first finished road makes a robber baron, and an equal one doesn't unmake him
    moves:
      - W 1,0 r0
      - W -1,0 r0
      - U 1,1 r1
      - U -1,1 r1
      - A 1,2 r2
    expect: {counters: {robber: [2], king: [0], longest_road: [3]}}
    at_end: {points: {robber: [0, 2]}}

  - name: A longer road takes the title
    moves:
      - W 1,0 r0
      - W -1,0 r0
      - U 1,1 r1
      - U -1,1 r1
      - A 1,2 r2
      - U -1,2 r1
      - A -1,3 r2
    expect: {counters: {robber: [1], longest_road: [4]}}
    at_end: {points: {robber: [3, 0]}}

  - name: One seat may hold both titles, even by finishing a rival's road
    moves:
      - E 0,-1 r2
      - A 1,0 r1 road
      - A -1,0 r3
    expect:
      counters: {king: [1], robber: [1]}
      scores: [0, 3]
    at_end: {scores: [2, 3]}
