# The dark path leads on to the tomb. The other two doors are optional.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/gallery", block: polished_deepslate}
  "2": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/lair", block: polished_deepslate}
  "3": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/retreat", block: polished_deepslate}
  "Y": {marker: spawner guard}
layers:
  - |
    ####=@=####
    #,,,===,,,#
    #,,,===,,,#
    #,,,===,,,#
    =,,,===,,,=
    3,,,=+=,,,2
    =,,,===,,,=
    #,,,===,,,#
    #,,,===,,,#
    #,,,===,,,#
    ####=1=####
  - |
    ###I...I###
    ##I.....I##
    #I%.....%I#
    I.........I
    ...........
    .....Y.....
    ...........
    I.........I
    #I%.....%I#
    ##Id...dI##
    ###I...I###
  - |
    ###I...I###
    ##I.....I##
    #Ic.....cI#
    I.........I
    ...........
    ...........
    ...........
    I.........I
    #Ic.....cI#
    ##IS...SI##
    ###I...I###
  - |
    ###I...I###
    ##I.....I##
    #I.......I#
    I.........I
    ...........
    ...........
    ...........
    I.........I
    #I.......I#
    ##I.....I##
    ###I...I###
  - |
    #####%#####
    ##I.....I##
    #I.......I#
    #.........#
    #.........#
    %....l....%
    #.........#
    #.........#
    #I.......I#
    ##I.....I##
    #####%#####
  - |
    ###########
    ###NNNNN###
    ##.......##
    #(.......)#
    #(.......)#
    #(...|...)#
    #(.......)#
    #(.......)#
    ##.......##
    ###VVVVV###
    ###########
  - |
    ###########
    ###########
    ###########
    ###########
    ###########
    ###########
    ###########
    ###########
    ###########
    ###########
    ###########
