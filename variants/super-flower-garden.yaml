name: Super Flower Garden
extends: la-belle-lucie
tableau:
  build: {suit: any}
