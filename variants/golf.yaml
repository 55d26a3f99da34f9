name: Golf
family: Classic
tableau:
  piles: 7
  build: none
  empty: none
foundations:
  piles: 0
stock:
  use: waste
waste:
  build: {rank: up-or-down, suit: any}
deal:
  rounds: [7, 7, 7, 7, 7]
layout:
  spread: down
