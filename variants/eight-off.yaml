name: Eight Off
extends: bakers-game
tableau:
  empty: king
  runs: cell-limit
cells:
  piles: 8
deal:
  rounds: [{to: 8, times: 6}, r1 r3 r5 r7]
