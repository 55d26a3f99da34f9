name: Rainbow Fan
extends: crescent
tableau:
  piles: 20
  refill: {from: stock, cards: 3}
stock:
  use: refills
deal:
  rounds: [20, 20, 20]
layout:
  per_row: 5
