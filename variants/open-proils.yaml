name: Open Proils
extends: roaming-proils
deal:
  rounds: [17, 17, 17, cells]
