name: Gotham
extends: new-york
tableau:
  build: {suit: any}
  runs: unlimited
deal:
  rounds: [8, 8, base, 8]
