name: Klondike by Threes
extends: klondike
stock:
  turn: 3
