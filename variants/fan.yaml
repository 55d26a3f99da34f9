name: Fan
family: Fan
tableau:
  piles: 18
  build: {rank: down, suit: same}
  empty: king
foundations:
  take_back: true
deal:
  rounds: [17, 17, 18]
