# The trapped chest is shut in behind bars. The other chest stands free.
legend:
  '#': stone
  'M': magma_block
  'E': { marker: entry }
  'C': { marker: chest loot=test:armoury, block: chest }
  'T': { marker: chest loot=test:treasure, block: trapped_chest }
  'z': iron_bars[north=true,south=true]
layers:
  - |
    ###############
    ###############
    ###############
    ###############
    ###############
    ######M########
    ###############
  - |
    ###############
    #.#...........#
    #.z..C........#
    #Tz.E.........#
    #.z...........#
    #.#...........#
    ###############
  - repeat: 3
    rows: |
      ###############
      #.#...........#
      #.z...........#
      #.z...........#
      #.z...........#
      #.#...........#
      ###############
  - |
    ###############
    ###############
    ###############
    ###############
    ###############
    ###############
    ###############
