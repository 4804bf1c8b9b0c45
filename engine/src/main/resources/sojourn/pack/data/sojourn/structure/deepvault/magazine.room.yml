# A wing with a seal: the powder store, and its creepers.
include: sojourn:deepvault/blocks
legend:
  "1": {connector: "sojourn:way_out", target: "sojourn:way_in", pool: "sojourn:deepvault/retreat", block: waxed_exposed_cut_copper}
  "2": {marker: gate seal, block: "iron_bars[north=true,south=true]"}
  "3": {marker: interact script=east_seal, block: "lever[face=wall,facing=east]"}
  "4": {marker: spawner magazine}
  "5": {marker: trigger script=magazine radius=5}
layers:
  - |
    oooooo=@=oooooo
    o------=------o
    o------=------o
    o-----,=,-----o
    o---,,-=-,,---o
    o---,--=--,---o
    o==,---=---,--o
    o==,---?---,--o
    o==,---=---,--o
    o---,--=--,---o
    o---,,-=-,,---o
    o-----,=,-----o
    o------=------o
    o------=------o
    oooooo=1=oooooo
  - |
    ooooo%...%ooooo
    oXXb.......bXXo
    ob...........bo
    oX.T.......T.Xo
    o............To
    oU%..........bo
    o.z..........Xo
    o.z....4.....bo
    o.z..........Xo
    oU%..........bo
    o............To
    oX.T.......T.Xo
    ob...........bo
    oXXb.......bXXo
    ooooo%...%ooooo
  - |
    oooooI...Iooooo
    oXb.........bXo
    ob...........bo
    o..T.......T..o
    o............To
    oUI..........to
    o.z..........to
    G32....5.....to
    o.z..........to
    oUI..........to
    o............To
    o..T.......T..o
    ob...........bo
    oXb.........bXo
    oooooI...Iooooo
  - |
    oooooI...Iooooo
    oX...........Xo
    o.............o
    o..T.......T..o
    o............To
    oUI..........Xo
    o.z..........bo
    o.z..........Xo
    o.z..........bo
    oUI..........Xo
    o............To
    o..T.......T..o
    o.............o
    oX...........Xo
    oooooI...Iooooo
  - |
    ooooo+UOU+ooooo
    o.............o
    o.............o
    o..T.l...l.T..o
    o............To
    oU+..........to
    oUU..........to
    oUO..........to
    oUU..........to
    oU+..........to
    o............To
    o..T.l...l.T..o
    o.............o
    o.............o
    ooooo+UOU+ooooo
  - |
    ooooooooooooooo
    o.............o
    o.............o
    o..T.|...|.T..o
    o............So
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    o............So
    o..T.|...|.T..o
    o.............o
    o.............o
    ooooooooooooooo
  - |
    ooooooooooooooo
    o.............o
    o.............o
    o..T.|...|.T..o
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    o..T.|...|.T..o
    o.............o
    o.............o
    ooooooooooooooo
  - |
    ooooooooooooooo
    o.............o
    o.............o
    oWWWWWWWWWWWWWo
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    o.............o
    oWWWWWWWWWWWWWo
    o.............o
    o.............o
    ooooooooooooooo
  - |
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
    ooooooooooooooo
