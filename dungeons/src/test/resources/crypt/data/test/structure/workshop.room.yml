# Two rooms with no door between them: a lever and two chests in one, a checkpoint in the other.
legend:
  "#": stone_bricks
  "S": {marker: entry start}
  "L": {marker: interact lever script=lever, block: "lever[face=floor]"}
  "B": {marker: chest barrel loot=test:gems, block: barrel}
  "C": {marker: chest bare loot=test:gems}
  "F": {marker: place far}
  "P": {marker: checkpoint camp radius=2}
layers:
  - |
    ####################
    ####################
    ####################
  - |
    ####################
    #S.L.B.C..#F......P#
    ####################
  - |
    ####################
    #.........#........#
    ####################
