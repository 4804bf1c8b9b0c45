# The last passage, between the skulls of the guard.
include: sojourn:barrow/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:barrow/tomb", block: polished_deepslate}
layers:
  - |
    DD=@=DD
    D,-=-,D
    D,-=-,D
    D,-=-,D
    D,-=-,D
    D,-=-,D
    DD=1=DD
  - |
    DI...ID
    Dd...dD
    DD...DD
    Dd...dD
    DD...DD
    Dd...dD
    DI...ID
  - |
    DI...ID
    Dq...KD
    DD...DD
    Dq...KD
    DD...DD
    Dq...KD
    DI...ID
  - |
    DI...ID
    D[...]D
    DD...DD
    D[...]D
    DD...DD
    D[...]D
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
