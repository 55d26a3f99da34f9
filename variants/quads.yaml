name: Quads
extends: troika
tableau:
  piles: 13
  max_cards: 4
  empty: any
  runs: unlimited
deal:
  rounds: [{to: 13, cards: 4}]
