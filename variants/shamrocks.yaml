name: Shamrocks
extends: fan
tableau:
  build: {rank: up-or-down, suit: any}
  max_cards: 3
  empty: none
