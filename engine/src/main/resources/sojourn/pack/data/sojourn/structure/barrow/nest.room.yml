# Optional: a collapsed vault that spiders have taken.
include: sojourn:barrow/blocks
legend:
  "X": {marker: trigger script=nest radius=3.5}
  "Y": {marker: spawner nest}
  "Z": {marker: "chest loot=sojourn:barrow/grave_goods", block: "chest[facing=north]"}
layers:
  - |
    ####=@=####
    #yyy===yyy#
    #yyy===yyy#
    #yyyoyyyyy#
    #yyoyyyyyy#
    #yyyyyoyyy#
    #yoyyyyyyy#
    #yyyyyyoyy#
    #yyyyoyyyy#
    #yyyyyyyyy#
    ###########
  - |
    ###I...I###
    #I.......I#
    #.........#
    #.n.......#
    #.........#
    #o...X...B#
    #O...Y..n.#
    #.........#
    #w......Oo#
    #IwB.ZOooI#
    ###########
  - |
    ###I...I###
    #I.......I#
    #.........#
    #.........#
    #.........#
    #L.......K#
    #.........#
    #.........#
    #........w#
    #Iw....LoI#
    ###########
  - |
    ###I...I###
    #I.......I#
    #.........#
    #........w#
    #.........#
    #.........#
    #.........#
    #.........#
    #.........#
    #I......wI#
    ###########
  - |
    #####%#####
    #Iw......I#
    #w.......w#
    #.........#
    #.........#
    #....l....#
    #.........#
    #w........#
    #.........#
    #I..w....I#
    ###########
  - |
    ###########
    ##NNNNNNN##
    #(w.....w)#
    #(.......)#
    #(.....w.)#
    #(...|...)#
    #(.......)#
    #(.w.....)#
    #(......w)#
    ##VVVVVVV##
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
