name: Beleaguered Castle
extends: streets-and-alleys
deal:
  starters: set-aside
