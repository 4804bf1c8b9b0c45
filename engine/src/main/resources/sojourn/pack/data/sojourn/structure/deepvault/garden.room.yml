# Optional: a mushroom garden, whose spring heals.
include: sojourn:deepvault/blocks
legend:
  "1": {marker: interact script=waystone, block: "crying_obsidian"}
  "2": {marker: trigger script=garden radius=3}
layers:
  - |
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    oooooQooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
  - |
    oooo=@=oooo
    ommmm=mmmmo
    ommmm=mmmmo
    ommmm=mmmmo
    ommmm=mmmmo
    ommmm=mmmmo
    ommmmmmmmmo
    ommm~~~mmmo
    ommm~~~mmmo
    ommmmmmmmmo
    ooooooooooo
  - |
    ooo%...%ooo
    o.......%.o
    oy........o
    o........yo
    o.y.......o
    o.........o
    o....2..M.o
    o.M.......o
    o.........o
    o..y...y.yo
    ooooooooooo
  - |
    oooI...Iooo
    o.......1.o
    o.........o
    o.........o
    o.........o
    o.........o
    o.......M.o
    o.M.......o
    o.........o
    o.........o
    ooooooooooo
  - |
    oooI...Iooo
    o.......S.o
    o.........o
    o.........o
    o.........o
    o.........o
    o.......M.o
    o.M.......o
    o.........o
    o.........o
    ooooooooooo
  - |
    ooo+UOU+ooo
    o.........o
    o.........o
    o.........o
    o.........o
    o......qqqo
    o......qdqo
    o.M....qqqo
    o.........o
    o.........o
    ooooooooooo
  - |
    ooooooooooo
    o.........o
    o.........o
    o.........o
    o.........o
    o.........o
    oqqq....q.o
    oqdq......o
    oqqq......o
    o.........o
    ooooooooooo
  - |
    ooooooooooo
    o.........o
    o.h.....h.o
    o...h.....o
    o.........o
    o.....h...o
    o.........o
    o.q.......o
    o.........o
    o....h....o
    ooooooooooo
  - |
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
    ooooooooooo
