legend:
  "#": {mix: {stone_bricks: 5, mossy_stone_bricks: 2, cracked_stone_bricks: 1}}
  "*": glowstone
  "|": "iron_bars[east=true,west=true]"
  "I": {connector: "mine:in"}
  "O": {connector: "mine:out", target: "mine:in", pool: "mine:onward"}
