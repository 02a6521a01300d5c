# The king and the robber baron, for Midgard Roads: two titles that change hands.
#
# Shows counters, rules that follow an event, and rows that count things on the whole board.
format: 2
kind: addon
name: The king and the robber baron

counters:
  king:          {holds: seat, icon: crown}
  robber:        {holds: seat, icon: sack}
  greatest_fort: {start: 0, icon: castle}
  longest_road:  {start: 0, icon: horse}

rules:
  crowning:
    says: Finish a fort with more tiles than any before it, and you are the king.
    after: finish
    if: feature is fort and feature.tiles > greatest_fort
    do:
      - {set: greatest_fort, to: feature.tiles}
      - {set: king, to: me}

  robbery:
    says: Finish a road with more tiles than any before it, and you are the robber baron.
    after: finish
    if: feature is road and feature.tiles > longest_road
    do:
      - {set: longest_road, to: feature.tiles}
      - {set: robber, to: me}

scoring:
  king:
    says: The king scores 1 for each finished fort on the map.
    for: board.features(fort, finished)
    if: me == king
    at_end: 1
  robber:
    says: The robber baron scores 1 for each finished road on the map.
    for: board.features(road, finished)
    if: me == robber
    at_end: 1
