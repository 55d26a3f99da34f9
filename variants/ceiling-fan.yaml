name: Ceiling Fan
extends: fan
tableau:
  build: {suit: alternate}
foundations:
  take_back: false
