name: School
extends: trefoil
tableau:
  build: {rank: same, suit: any}
