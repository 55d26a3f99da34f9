name: Midnight Clover
extends: fan
tableau:
  piles: 16
deal:
  starters: set-aside
  rounds: [16, 16, 16]
draw:
  times: 1
