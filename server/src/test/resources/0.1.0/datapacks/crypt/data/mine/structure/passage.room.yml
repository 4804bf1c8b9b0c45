include: [mine:crypt]
layers:
  - |
    ###
    #*#
    ###
  - |
    #O#
    #.#
    #I#
  - |
    #.#
    #.#
    #.#
  - |
    ###
    ###
    ###
