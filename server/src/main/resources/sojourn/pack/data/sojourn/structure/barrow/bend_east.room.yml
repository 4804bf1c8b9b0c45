# A corner, where roots have broken in.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/hall", block: polished_deepslate}
layers:
  - |
    ##=@=##
    #,,=,,#
    #,,=,,=
    #,,+==1
    #mm,,,=
    #,m,,,#
    #######
  - |
    #I...I#
    #I...II
    #p.....
    #%.....
    #......
    #If%.II
    #######
  - |
    #I...I#
    #I...II
    #......
    #k.....
    #......
    #I.c.II
    #######
  - |
    #I...I#
    #I...II
    #......
    #......
    #......
    #I...II
    #######
  - |
    ###%###
    ##...##
    #.....#
    #..l..%
    #hh...#
    ##..h##
    #######
  - |
    #######
    #######
    #######
    #######
    #rr####
    ####r##
    #######
