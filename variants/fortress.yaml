name: Fortress
family: Classic
tableau:
  piles: 10
  build: {rank: up-or-down, suit: same}
  empty: any
layout:
  per_row: 2
