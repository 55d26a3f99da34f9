name: Alexander the Great
extends: clover-leaf
tableau:
  piles: 12
deal:
  rounds: [12, 12, 12, 12]
