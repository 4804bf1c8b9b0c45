include: [mine:crypt]
legend:
  "E": {marker: entry facing=north}
layers:
  - |
    #####
    #####
    ##*##
    #####
    #####
  - |
    ##O##
    #...#
    #...#
    #.E.#
    #####
  - |
    ##.##
    #...#
    #...#
    #...#
    #####
  - |
    #####
    #####
    #####
    #####
    #####
