name: Cruel
family: Classic
tableau:
  piles: 12
  build: {rank: down, suit: same}
  empty: none
deal:
  starters: set-aside
redeal:
  times: unlimited
  style: in-order
  cards: 4
layout:
  per_row: 4
