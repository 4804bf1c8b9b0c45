# A haulage tunnel, propped with timber.
include: sojourn:deepvault/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:deepvault/guard", block: waxed_exposed_cut_copper}
layers:
  - |
    ooo=@=ooo
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    o,-,=,,,o
    ooo=1=ooo
  - |
    oo%...%oo
    o.r.....o
    oTr....To
    o.r....bo
    o.r....go
    o.r.....o
    oTr....To
    o.r.....o
    o.r...ooo
    o.r....oo
    oTr....To
    o.r.....o
    oo%...%oo
  - |
    ooI...Ioo
    o.......o
    oT.....To
    o.......o
    o......bo
    o.......o
    oT.....To
    o.......o
    o......oo
    o.......o
    oT.....To
    o.......o
    ooI...Ioo
  - |
    ooI...Ioo
    o.......o
    oT.....To
    o.......o
    o.......o
    o.......o
    oT.....To
    o.......o
    o.......o
    o.......o
    oT.....To
    o.......o
    ooI...Ioo
  - |
    oo+UOU+oo
    o.......o
    oTF.l.FTo
    o.......o
    o.......o
    o.......o
    oTF.l.FTo
    o.......o
    o.......o
    o.......o
    oTF.l.FTo
    o.......o
    oo+UOU+oo
  - |
    ooooooooo
    o.......o
    oWWWWWWWo
    o.......o
    ow......o
    o.......o
    oWWWWWWWo
    o.......o
    o.......o
    o.......o
    oWWWWWWWo
    o......wo
    ooooooooo
  - |
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
    ooooooooo
