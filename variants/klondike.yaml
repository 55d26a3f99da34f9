name: Klondike
family: Classic
tableau:
  piles: 7
  build: {rank: down, suit: alternate}
  empty: king
  runs: unlimited
stock:
  use: waste
deal:
  rounds:
    - {to: t7-t2 t7-t3 t7-t4 t7-t5 t7-t6 t7, face: down}
    - t7-t1
redeal:
  times: unlimited
  style: turn-waste
layout:
  spread: down
