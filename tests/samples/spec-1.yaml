version: 1
name: Sample
aka: [Specimen]
description: A game that uses much of the language.
decks: 2
tableau:
  piles: 9
  build: {rank: up-or-down, suit: colour, wrap: true}
  empty: [below-base, king]
  max_cards: 12
  runs: cell-limit
  except:
    t8-t9: {empty: any, empty_from: waste cells}
foundations:
  start: base
  build: {wrap: true}
  take_back: all-but-first
cells:
  piles: 2
reserves:
  piles: 3
  refill: {from: talon, cards: 1}
talon: true
stock:
  use: waste
  turn: 2
deal:
  rounds: [base, {to: talon, cards: 6}, {to: t1-t7, face: down, times: 2}, 9, reserves]
redeal:
  times: 2
  style: turn-waste
draw:
  times: 1
  depth: 3
layout:
  spread: down
