name: Intelligence
extends: la-belle-lucie
decks: 2
tableau:
  build: {rank: up-or-down}
  refill: {from: talon, cards: 3}
talon: true
deal:
  starters: replaced
  rounds: [18, 18, 18]
redeal:
  style: shuffle-all
