name: Box Fan
extends: fan
tableau:
  piles: 16
  build: {suit: alternate}
deal:
  starters: set-aside
  rounds: [16, 16, 16]
