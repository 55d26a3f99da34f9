name: Dover
extends: bristol
decks: 2
tableau:
  empty: any
  empty_from: heaps
foundations:
  suits: [C, S, H, D]
  build: {suit: same}
deal:
  sink: none
