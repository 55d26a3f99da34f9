name: Crescent
extends: house-on-the-hill
tableau:
  piles: 16
  build: {wrap: true}
deal:
  starters: set-aside
  rounds: [{to: 16, times: 6}]
redeal:
  times: 3
  style: rotate
layout:
  per_row: 4
