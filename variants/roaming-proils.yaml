name: Roaming Proils
extends: fan
tableau:
  piles: 17
  build: {rank: same, suit: any}
  empty: none
cells:
  piles: 1
  empty: king
deal:
  rounds: [{to: 17, face: down, times: 2}, 17, cells]
hooks: [proil-limit]
