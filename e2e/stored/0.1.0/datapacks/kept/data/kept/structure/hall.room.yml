legend:
  '#': stone_bricks
  'L': lodestone
  'G': gold_block
  'x': iron_bars
  'P': { marker: place way }
  'S': { marker: entry }
  'M': { marker: spawner hall }
  'a': { marker: trigger script=ambush radius=3 }
  'g': { marker: gate door animation=30 }
  'f': { marker: trigger script=finish radius=3 }
layers:
  - |
    ####################
    ####################
    ##########L######G##
    ####################
    ####################
  - |
    ####################
    #............x.....#
    #P..S.....M..x.....#
    #............x.....#
    ####################
  - |
    ####################
    #............x.....#
    #.........a.gx...f.#
    #............x.....#
    ####################
  - |
    ####################
    ####################
    ####################
    ####################
    ####################
