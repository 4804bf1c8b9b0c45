# A corner, where roots have broken in. Were it narrower, no hall would fit beside it.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/hall", block: polished_deepslate}
layers:
  - |
    ####=@=####
    #,,,,=,,,,#
    #,,,,=,,,,=
    #,m,,+====1
    #,mm,,,,,,=
    #,m,m,,,,,#
    ###########
  - |
    ###I...I###
    #Ib......II
    #p.........
    #%.........
    #B.........
    #IfIf%.I%II
    ###########
  - |
    ###I...I###
    #IL......II
    #..........
    #k.........
    #B.........
    #I.I.c.IcII
    ###########
  - |
    ###I...I###
    #I.......II
    #..........
    #..........
    #..........
    #I.I...I.II
    ###########
  - |
    #####%#####
    ##.......##
    #.........#
    #..h.l....%
    #.h.......#
    ##.#..h#.##
    ###########
  - |
    ###########
    ###########
    ###########
    ###r#######
    ##r########
    ######r####
    ###########
