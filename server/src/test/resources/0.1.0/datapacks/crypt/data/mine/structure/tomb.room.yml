include: [mine:crypt]
legend:
  "T": {marker: trigger script=ambush radius=3}
  "S": {marker: spawner tomb}
  "G": {marker: gate vault, block: "iron_bars[east=true,west=true]"}
  "X": {marker: trigger script=escape radius=1}
layers:
  - |
    #######
    ###*###
    #######
    #######
    #*###*#
    #######
    #*###*#
    #######
  - |
    #######
    #..X..#
    #.....#
    ##|G|##
    #..S..#
    #.....#
    #..T..#
    ###I###
  - |
    #######
    #.....#
    #.....#
    ##|||##
    #.....#
    #.....#
    #.....#
    ###.###
  - |
    #######
    #######
    #######
    #######
    #######
    #######
    #######
    #######
