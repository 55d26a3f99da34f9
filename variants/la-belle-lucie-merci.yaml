name: La Belle Lucie with Merci
extends: la-belle-lucie
draw:
  times: 1
  when: after-redeals
