# A corner, where roots have broken in. Were it narrower, no hall would fit beside it.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/hall", block: polished_deepslate}
layers:
  - |
    ####=@=####
    #,,,,=,,,,#
    =,,,,=,,,,#
    1====+,,m,#
    =,,,,,,mm,#
    #,,,,,m,m,#
    ###########
  - |
    ###I...I###
    II......bI#
    .........p#
    .........%#
    .........B#
    II%I.%fIfI#
    ###########
  - |
    ###I...I###
    II......LI#
    ..........#
    .........k#
    .........B#
    IIcI.c.I.I#
    ###########
  - |
    ###I...I###
    II.......I#
    ..........#
    ..........#
    ..........#
    II.I...I.I#
    ###########
  - |
    #####%#####
    ##.......##
    #.........#
    %....l.h..#
    #.......h.#
    ##.#h..#.##
    ###########
  - |
    ###########
    ###########
    ###########
    #######r###
    ########r##
    ####r######
    ###########
