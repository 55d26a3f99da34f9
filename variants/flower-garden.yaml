name: Flower Garden
family: Classic
tableau:
  piles: 6
  build: {rank: down, suit: any}
  empty: any
reserves:
  piles: 16
deal:
  rounds: [{to: 6, times: 6}, reserves]
layout:
  spread: down
