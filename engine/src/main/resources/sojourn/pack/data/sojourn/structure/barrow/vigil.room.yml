# The last passage, where candles still burn.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/tomb", block: polished_deepslate}
layers:
  - |
    DD=@=DD
    D,-R-,D
    D,-R-,D
    D,-R-,D
    D,-R-,D
    D,-R-,D
    DD=1=DD
  - |
    DI...ID
    DD...DD
    DR...RD
    DR...RD
    DR...RD
    DD...DD
    DI...ID
  - |
    DI...ID
    DD...DD
    Dc...cD
    DS...SD
    Dc...cD
    DD...DD
    DI...ID
  - |
    DI...ID
    DD...DD
    D.....D
    D.....D
    D.....D
    DD...DD
    DI...ID
  - |
    DDDdDDD
    DD[.]DD
    DD[.]DD
    DD[l]DD
    DD[.]DD
    DD[.]DD
    DDDdDDD
  - |
    DDDDDDD
    DDDDDDD
    DDDDDDD
    DDDDDDD
    DDDDDDD
    DDDDDDD
    DDDDDDD
