name: Lucky Piles
extends: fan
tableau:
  piles: 13
  build: {rank: up-or-down}
deal:
  rounds: [13, 13, 13, 13]
