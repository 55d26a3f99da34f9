name: Cromwell
extends: three-shuffles-and-a-draw
decks: 2
tableau:
  piles: 26
deal:
  rounds: [26, 26, 26, 26]
redeal:
  times: 0
