# Behind the golden door: the Keepers who came before.
include: sojourn:deepvault/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:deepvault/bridge", block: waxed_exposed_cut_copper}
layers:
  - |
    ####=@=####
    #DDDR=RDDD#
    #DDDR=RDDD#
    #DDDR=RDDD#
    #DDDR=RDDD#
    #DDDR=RDDD#
    #DDDR=RDDD#
    #DDDR=RDDD#
    ####=1=####
  - |
    ###%...%###
    #I.......I#
    #%<.....>%#
    #I.......I#
    #%<.....>%#
    #I.......I#
    #%<.....>%#
    #I.......I#
    ###%...%###
  - repeat: 2
    rows: |
      ###I...I###
      #I.......I#
      #K.......K#
      #I.......I#
      #K.......K#
      #I.......I#
      #K.......K#
      #I.......I#
      ###I...I###
  - |
    ###+UOU+###
    #I.......I#
    Ok.......kO
    #I.......I#
    Ok...l...kO
    #I.......I#
    Ok.......kO
    #I.......I#
    ###+UOU+###
  - |
    GGGGGGGGGGG
    GI.......IG
    G.........G
    GI.......IG
    G....|....G
    GI.......IG
    G.........G
    GI.......IG
    GGGGGGGGGGG
  - |
    ###########
    #+NNNNNNN+#
    #(.......)#
    #+.......+#
    #(...|...)#
    #+.......+#
    #(.......)#
    #+VVVVVVV+#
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
