name: Intelligence Plus
extends: intelligence
tableau:
  piles: 19
deal:
  rounds: [19, 19, 19]
