# A passage between burial niches.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/hall", block: polished_deepslate}
layers:
  - |
    ##=@=##
    #,,=,,#
    #,,=,,#
    #,,=,,#
    #,,=,,#
    #,,=,,#
    ##=1=##
  - |
    #I...I#
    ##...##
    #B...B#
    #I...I#
    #B...B#
    ##...##
    #I...I#
  - |
    #I...I#
    ##...##
    #q...K#
    #I...I#
    #c...c#
    ##...##
    #I...I#
  - |
    #I...I#
    ##...##
    #.....#
    #I...I#
    #.....#
    ##...##
    #I...I#
  - |
    ###%###
    ##(.)##
    ##(.)##
    ##(l)##
    ##(.)##
    ##(.)##
    ###%###
  - |
    #######
    #######
    #######
    #######
    #######
    #######
    #######
