name: Forest Glade
extends: fan
decks: 2
tableau:
  piles: 16
foundations:
  piles: 16
  suits: [C, C, S, S, H, H, D, D]
  build: {rank: up-by-two}
  except:
    f2 f4 f6 f8 f10 f12 f14 f16: {start: two}
stock:
  use: refills
deal:
  rounds: [16, 16, 16]
redeal:
  times: 2
  style: shuffle-all
hooks: [refilling-deal]
