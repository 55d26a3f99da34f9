name: Bear River
extends: fan
tableau:
  build: {rank: up-or-down, wrap: true}
  max_cards: 3
  empty: none
  except:
    t6 t12 t18: {empty: any}
foundations:
  start: base
  build: {wrap: true}
deal:
  rounds: [18, 18, t1-t5 t7-t11 t13-t17, base]
layout:
  per_row: 6
