# Each entity has its back to a block of its own kind.
legend:
  '#': stone_bricks
  'G': gold_block
  'D': diamond_block
  'E': emerald_block
  'I': iron_block
  'S': { marker: entry }
  'f': { entity: item_frame, facing: east, nbt: { Item: { id: compass } } }
  'p': { entity: painting, nbt: { variant: 'minecraft:kebab' } }
  'c': { entity: cow, facing: north }
  'a':
    entity: armor_stand
    facing: west
    nbt: '{CustomName:"Usher",CustomNameVisible:1b,Pose:{Head:[20f,0f,0f]},equipment:{head:{id:"iron_helmet"}}}'
layers:
  - |
    ######
    ######
    ######
    ######
    ######
  - |
    ###D##
    Gf.p.#
    #.S..#
    #c..aE
    #I####
  - |
    ######
    #....#
    #....#
    #....#
    ######
