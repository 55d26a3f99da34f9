name: Bristol
extends: fan
tableau:
  piles: 8
  build: {suit: any}
  empty: none
foundations:
  suits: any
  build: {suit: any}
  take_back: false
heaps:
  piles: 3
stock:
  use: heaps
deal:
  sink: king
  rounds: [8, 8, 8]
