name: Troika
extends: fan
tableau:
  build: {rank: same, suit: any}
  max_cards: 3
  empty: none
deal:
  starters: skipped
  rounds: [{to: 17, cards: 3}, t18]
