name: Trefoil
extends: la-belle-lucie
tableau:
  piles: 16
foundations:
  take_back: all-but-first
deal:
  starters: set-aside
  rounds: [16, 16, 16]
