name: Baker's Game
extends: freecell
tableau:
  build: {suit: same}
