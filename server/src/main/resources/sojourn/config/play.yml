play:
  pvp: false
  keep-inventory: true
  starting-coins: 100
  # What a new player is given. Armour is put on.
  kit:
    - iron_sword
    - spyglass
    - brush
    - compass
    - {item: bread, count: 32}
    - iron_helmet
    - iron_chestplate
    - iron_leggings
    - iron_boots
