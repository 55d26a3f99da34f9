version: 1
examples:
  - rule: The deal
    deal: 1
    piles: {t1: JD ... 4S, t2-t17: XX*3, foundations: empty}
    status: playing

  - rule: The draw
    position: {f1: AC..5C, t1: 6C KS, t2: 8H, t3: 7H, redeals used: 2, draws used: 0}
    only: [7H on 8H, draw:6C]
    illegal: deal
    because: no redeal
    play: draw:6C
    then:
      legal: 6C to f1, t3-t2
