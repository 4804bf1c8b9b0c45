# One corridor: an entry, an ambush, a gate, and the end behind it.
legend:
  "#": stone_bricks
  "x": iron_bars
  "S": {marker: entry start}
  "N": {marker: place nook}
  "M": {marker: spawner middle}
  "P": {marker: place porch}
  "E": {marker: place end}
  "a": {marker: trigger script=ambush}
  "g": {marker: gate door step=10}
  "f": {marker: trigger script=finish radius=4 mode=while_present line_of_sight=true}
layers:
  - |
    ####################
    ####################
    ####################
    ####################
    ####################
  - |
    ####################
    #.............x....#
    #.S..N...M...Px.E..#
    #.............x....#
    ####################
  - |
    ####################
    #.............x....#
    #........a...gx.f..#
    #.............x....#
    ####################
  - |
    ####################
    ####################
    ####################
    ####################
    ####################
