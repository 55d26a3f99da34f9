name: New York
extends: dover
tableau:
  build: {suit: alternate, wrap: true}
  empty_from: stock heaps
foundations:
  start: base
  build: {wrap: true}
stock:
  use: open
deal:
  rounds: [base, 8]
layout:
  spread: down
