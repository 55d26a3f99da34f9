name: Free Fan
extends: fan
tableau:
  runs: cell-limit
cells:
  piles: 2
