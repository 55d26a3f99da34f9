name: Skippy
extends: fan
decks: 2
tableau:
  piles: 16
  build: {suit: any, wrap: true}
  empty: below-base
foundations:
  start: base
  build: {wrap: true}
cells:
  piles: 4
stock:
  use: waste
deal:
  rounds: [base, 16, 16, 16, 16]
