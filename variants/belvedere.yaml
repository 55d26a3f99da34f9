name: Belvedere
extends: bristol
deal:
  rounds: [f1, 8, 8, 8]
hooks: [first-ace]
