name: Seahaven Towers
extends: eight-off
tableau:
  piles: 10
cells:
  piles: 4
deal:
  rounds: [{to: 10, times: 5}, r2 r3]
