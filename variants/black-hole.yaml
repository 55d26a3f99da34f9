name: Black Hole
family: Classic
tableau:
  piles: 17
  build: none
  empty: none
foundations:
  piles: 1
  suits: spades
  build: {rank: up-or-down, suit: any, wrap: true}
  take_back: false
deal:
  starters: set-aside
