# One room, with all that a run needs within a few steps of its entry.
legend:
  "#": stone_bricks
  "x": iron_bars
  "S": {marker: entry start}
  "B": {marker: chest barrel loot=test:cache, block: barrel}
  "M": {marker: spawner lair}
  "D": {marker: place dais}
  "P": {marker: place way_out}
  "g": {marker: gate door step=2}
layers:
  - |
    #########
    #########
    #########
    #########
    #########
  - |
    #########
    #.B...x.#
    #.SD.Mx.#
    #...P.x.#
    #########
  - |
    #########
    #.....x.#
    #....gx.#
    #.....x.#
    #########
  - |
    #########
    #########
    #########
    #########
    #########
