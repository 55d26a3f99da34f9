name: Club
extends: fan
decks: 2
tableau:
  piles: 11
  build: {suit: alternate}
  empty: any
  except:
    t4-t11: {from: t4-t11 waste foundations}
stock:
  use: waste
deal:
  rounds: [{to: 11, face: down}, 11, 11]
layout:
  spread: down
