name: Baker's Dozen
family: Classic
tableau:
  piles: 13
  build: {rank: down, suit: any}
  empty: none
deal:
  sink: king
layout:
  spread: down
