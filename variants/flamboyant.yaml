name: Flamboyant
extends: fan
tableau:
  piles: 52
  build: {suit: alternate}
  empty: none
  runs: unlimited
  except:
    t52: {empty: king}
deal:
  rounds:
    - face: down
      to: t1-t2 t4-t5 t7-t8 t10-t11 t13-t14 t16-t17 t19-t20 t22-t23 t25-t26 t28-t29 t31-t32
        t34-t35 t37-t38 t40-t41 t43-t44 t46-t47 t49-t50
    - t3 t6 t9 t12 t15 t18 t21 t24 t27 t30 t33 t36 t39 t42 t45 t48 t51 t52
hooks: [covered-piles]
layout:
  per_row: 9

related: [fascination-fan, ceiling-fan]
description: >
  Seventeen trios, each of one open card that covers two hidden ones. Runs in alternate colours
  move freely.
advice: >
  Moving a front card turns up two more, so do that whenever you can. Build on the back piles in
  preference to the front ones, and keep the last pile for the king that hides the most.
