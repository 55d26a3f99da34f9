name: Quads Plus
extends: quads
deal:
  starters: set-aside
  rounds: [12, 12, 12, 12]
