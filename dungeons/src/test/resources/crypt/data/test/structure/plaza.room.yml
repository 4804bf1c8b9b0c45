# A floor that goes on in all four directions.
legend:
  "#": stone_bricks
  "D": {connector: "test:edge", pool: "test:plaza", block: stone_bricks}
layers:
  - |
    #######D#######
    ###############
    ###############
    ###############
    ###############
    ###############
    ###############
    D#############D
    ###############
    ###############
    ###############
    ###############
    ###############
    ###############
    #######D#######
