# Night Mail: lay track across a moor, and race to bring in the mail. The game is ours.
#
# Teaches a printed map, track that must be extended, secret tickets, links between places, neutral
# pieces as prizes, upgrading a tile, and an end on a condition.
format: 2
kind: ruleset
name: Night Mail
tileset: night-mail
players: {min: 2, max: 4}

author: the tilekit project
version: 1.0
playing_time: 40 minutes
pitch: >-
  Six towns are waiting for the post, and everyone builds the same railway. Race for the mailbags,
  work your postmen onto the long lines, and don't let on where your tickets lead.

says:
  setup:
    - Put out the board, with a mailbag on each of its six towns. Each player takes three postmen.
    - Shuffle the tickets, and deal each player two, to keep secret. Put the rest in the box, unseen.
    - Shuffle the tiles into a face-down pile, and deal each player three, to keep secret.
  turn:
    - Play one of your three tiles, to extend some track or as an upgrade.
    - If that links a town to the sorting office, take its mailbag and score it.
    - >-
      You may put a postman on the tile that you played, if its line has none. That may be a line
      that you have just finished.
    - Score any line that is now finished.
    - Draw a tile, if the pile has one.
  laying:
    - Wherever a tile touches another, track must meet track. None may run into a lake or the fells.
    - Where tracks cross or fork on a tile, they are joined.
    - >-
      Two places are linked if track leads from one to the other, whoever laid it. It may pass
      through other towns and through the sorting office.
  end: >-
    The game ends after the turn in which the last mailbag is taken, or when the pile and everyone's
    hands are empty. Score the longest line and the tickets. The highest total wins, and a tie goes
    to whoever has more mailbags. If that ties too, share the win.

params: {first_bag: 5, express: 5}

board:
  radius: 3
  rim: fells   # so that no track can run off the board
  printed:
    - office 0,0 r0
    - ashby 3,-3 r5
    - brigg 3,0 r0
    - colne 0,3 r1
    - dent -3,3 r2
    - elsdon -3,0 r3
    - frome 0,-3 r4
    - mere 1,1 r0
    - mere -1,-1 r0

pieces:
  postman: {count: 3, says: A postman claims a line.}
  mailbag: {each: table, icon: letter, count: 6, says: A mailbag waits in each town.}

features:
  track: {finished: closed}

stacks:
  hand:   {each: seat, seen_by: owner}
  wallet: {each: seat, holds: cards, seen_by: owner}
  van:    {each: seat, holds: pieces}

words:
  railway: "[board.segments(track), board.segments(station)]"
  network(place): reach(board.cells(place).segments(station), railway).cell
  linked(here, there): count(network(here)(there))

decks:
  tickets: {size: mini, back: {colour: "#9c2a25", text: Ticket}}

cards:
  tickets:
    ashby_brigg:
      title: Ashby to Brigg
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 5, worth: "fare if linked(ashby, brigg) else -fare"}
    brigg_colne:
      title: Brigg to Colne
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 5, worth: "fare if linked(brigg, colne) else -fare"}
    colne_dent:
      title: Colne to Dent
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 5, worth: "fare if linked(colne, dent) else -fare"}
    dent_elsdon:
      title: Dent to Elsdon
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 5, worth: "fare if linked(dent, elsdon) else -fare"}
    elsdon_frome:
      title: Elsdon to Frome
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 5, worth: "fare if linked(elsdon, frome) else -fare"}
    ashby_frome:
      title: Ashby to Frome
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 5, worth: "fare if linked(ashby, frome) else -fare"}
    ashby_colne:
      title: Ashby to Colne
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 6, worth: "fare if linked(ashby, colne) else -fare"}
    brigg_dent:
      title: Brigg to Dent
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 6, worth: "fare if linked(brigg, dent) else -fare"}
    colne_elsdon:
      title: Colne to Elsdon
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 6, worth: "fare if linked(colne, elsdon) else -fare"}
    dent_frome:
      title: Dent to Frome
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 6, worth: "fare if linked(dent, frome) else -fare"}
    ashby_elsdon:
      title: Ashby to Elsdon
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 6, worth: "fare if linked(ashby, elsdon) else -fare"}
    brigg_frome:
      title: Brigg to Frome
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 6, worth: "fare if linked(brigg, frome) else -fare"}
    ashby_dent:
      title: Ashby to Dent
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 7, worth: "fare if linked(ashby, dent) else -fare"}
    brigg_elsdon:
      title: Brigg to Elsdon
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 7, worth: "fare if linked(brigg, elsdon) else -fare"}
    colne_frome:
      title: Colne to Frome
      says: Score {fare} if linked, or else lose {fare}.
      values: {fare: 7, worth: "fare if linked(colne, frome) else -fare"}

setup:
  - {for: stop, in: board.cells(town), move: first(mailbag(home)), to: stop}
  - {by: seating, do: [{draw: 2, from: tickets, to: my.wallet}, {draw: 3, to: my.hand}]}

phases:
  build:
    says: >-
      Play one of your three tiles, as new track or as an upgrade. You may then put a postman on its
      line, if that has none. Score any line that is finished, and draw a tile.
    do: lay_tiles
    must_match: [track]
    claim: {pieces: [postman], features: [track]}
    until: not mailbag(placed) or not seats.hand
    turn:
      - {one_of: [extend, upgrade], else: scrap}
      - claim
      - settle
      - {draw: 1, to: my.hand}

rules:
  extend:
    says: Lay a tile on an empty space, so that it carries on some track.
    do: {lay: my.hand, onto: board.segments(track).spaces}
  upgrade:
    says: >-
      A junction is a tile with three or four ends. Lay one in place of a plain tile, so that it keeps
      all that tile's track. A postman there stays, but a halt is lost. Its new branch is always
      open, so an upgrade never finishes a line. A line that has scored and gains a branch may be
      claimed again, and scores in full again when it is finished.
    do: {lay: my.hand(junction), over: board.cells(plain), keeps: [track]}
  scrap:
    says: If you can play none of your tiles, put one in the box instead.
    do:
      - {choose: spare, from: my.hand}
      - {move: spare, to: box}
  collect:
    says: >-
      When your tile links a town to the sorting office, take its mailbag. The first bag of the game
      scores {first_bag}, and each later one 1 less, but never less than 1.
    after: lay
    do:
      - for: bag
        in: network(office).pieces(mailbag)
        do:
          - {score: "max(1, first_bag - seating.van)", row: mailbags}
          - {move: bag, to: my.van}

scoring:
  lines:
    says: >-
      A line is all the track that joins up without passing through a station: a town or the sorting
      office. It is finished when each of its ends is at a station or a ring of houses, which is not
      a station. It then scores 1 a tile and 2 a halt (a flag, which doesn't end a line). Each of its
      stations counts as one tile, however often the line enters it. An unfinished line scores
      nothing.
    feature: track
    finished: tiles + 2 * halt
  longest_line:
    says: >-
      Keep a note of the line with most tiles that anyone has scored; one with no postman doesn't
      count. At the end, whoever scored it gets {express} more. If several lines are as long, all who
      scored one get it, but nobody gets it twice.
    feature: track
    finished: express
    largest: tiles
  tickets:
    says: >-
      At the end, show your tickets. Add the fare of each whose towns are linked, and subtract the
      fare of each whose towns are not.
    for: my.wallet
    at_end: worth

winner: {ties: [my.van, shared]}

targets:
  seat_advantage: {max: 4}
  tie_rate: {max: 3}
  share:
    lines:    {min: 40, max: 65}
    mailbags: {min: 10}
    tickets:  {min: 8}
