name: FreeCell
family: Classic
tableau:
  piles: 8
  build: {rank: down, suit: alternate}
  empty: any
  runs: supermove
cells:
  piles: 4
layout:
  spread: down
