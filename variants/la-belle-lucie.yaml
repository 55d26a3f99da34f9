name: La Belle Lucie
extends: fan
tableau:
  empty: none
redeal:
  times: 2
