name: Clover Leaf
extends: fan
tableau:
  piles: 16
  build: {rank: up-or-down}
  empty: [ace, king]
foundations:
  except:
    f3-f4: {start: king, build: {rank: down}}
deal:
  starters: set-aside
  rounds: [16, 16, 16]
