# A corner, where roots have broken in.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/hall", block: polished_deepslate}
layers:
  - |
    ##=@=##
    #,,=,,#
    =,,=,,#
    1==+,,#
    =,,,mm#
    #,,,m,#
    #######
  - |
    #I...I#
    II...I#
    .....p#
    .....%#
    ......#
    II.%fI#
    #######
  - |
    #I...I#
    II...I#
    ......#
    .....k#
    ......#
    II.c.I#
    #######
  - |
    #I...I#
    II...I#
    ......#
    ......#
    ......#
    II...I#
    #######
  - |
    ###%###
    ##...##
    #.....#
    %..l..#
    #...hh#
    ##h..##
    #######
  - |
    #######
    #######
    #######
    #######
    ####rr#
    ##r####
    #######
