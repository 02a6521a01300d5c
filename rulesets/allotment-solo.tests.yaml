# The rules that it shares with Allotment are tested there.
format: 2
kind: tests

tests:
  - name: The market has two beds, and a skipped one keeps its coin
    pile: [bean, carrot, flower, pond, hive]
    moves:
      - do bed tile carrot in slot 2
      - carrot 1,0 r0
      - do bed tile bean in slot 1
      - bean 2,0 r0
    expect:
      stacks: {market: [flower, pond]}
      counters: {coins: [3]}

  # The three flowers and three coins score 3 and 1, and these objectives nothing.
  - &three_flowers
    name: Three flower beds score 3, and a score that reaches the goal wins
    set: [params.goal=4]
    cards: [variety, downwind, bee_water]
    pile: [flower, flower, flower]
    moves:
      - do bed tile flower in slot 1
      - flower 1,0 r0
      - do bed tile flower in slot 1
      - flower 2,0 r0
      - do bed tile flower in slot 1
      - flower 3,0 r0
    at_end:
      points: {flower_show: [3]}
      winners: [1]

  - <<: *three_flowers
    name: A score that is one short of the goal loses
    set: [params.goal=5]
    at_end: {winners: []}
