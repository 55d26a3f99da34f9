name: Three Shuffles and a Draw
extends: la-belle-lucie
draw:
  times: 1
  depth: 2
  to: first-fit
