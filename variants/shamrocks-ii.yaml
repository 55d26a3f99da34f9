name: Shamrocks II
extends: shamrocks
deal:
  sink: king
