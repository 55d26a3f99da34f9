name: Streets and Alleys
family: Classic
tableau:
  piles: 8
  build: {rank: down, suit: any}
  empty: any
  runs: supermove
foundations:
  take_back: false
layout:
  per_row: 2
