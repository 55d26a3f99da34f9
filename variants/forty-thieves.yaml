name: Forty Thieves
family: Classic
decks: 2
tableau:
  piles: 10
  build: {rank: down, suit: same}
  empty: any
foundations:
  suits: [C, C, S, S, H, H, D, D]
stock:
  use: waste
deal:
  rounds: [10, 10, 10, 10]
layout:
  spread: down
