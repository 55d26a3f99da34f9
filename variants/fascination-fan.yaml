name: Fascination Fan
extends: la-belle-lucie
tableau:
  build: {suit: alternate}
deal:
  rounds: [{to: 17, face: down, times: 2}, 18]
redeal:
  times: 6
hooks: [face-down-redeal]
