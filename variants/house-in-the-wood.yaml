name: House in the Wood
extends: fan
decks: 2
tableau:
  piles: 35
  build: {rank: up-or-down}
  empty: none
deal:
  rounds: [34, 35, 35]
