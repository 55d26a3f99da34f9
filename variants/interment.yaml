name: Interment
extends: fan
decks: 2
tableau:
  piles: 8
  empty: any
  refill: {from: stock}
foundations:
  suits: [C, C, S, S, H, H, D, D]
talon: true
reserves:
  piles: 5
  refill: {from: talon}
heaps:
  piles: 3
stock:
  use: open
deal:
  rounds: [{to: talon, cards: 13}, reserves, tableau]
layout:
  spread: down
