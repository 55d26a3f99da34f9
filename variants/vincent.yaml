name: Vincent
extends: bristol
tableau:
  build: {suit: same}
  empty: king
  runs: unlimited
foundations:
  suits: [C, S, H, D]
  build: {suit: same}
