name: Scotch Patience
extends: fan
tableau:
  build: {suit: any}
  empty: none
foundations:
  build: {suit: alternate}
