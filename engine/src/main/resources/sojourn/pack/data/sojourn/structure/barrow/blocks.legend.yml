# The blocks of the Barrow. A room adds its own exits and markers.
legend:
  "#": {mix: {stone_bricks: 6, mossy_stone_bricks: 3, cracked_stone_bricks: 2}}
  "%": chiseled_stone_bricks
  ",": {mix: {tuff_bricks: 6, polished_tuff: 2, tuff: 1}}
  "=": polished_deepslate
  "-": {mix: {deepslate_tiles: 4, cracked_deepslate_tiles: 1}}
  "+": chiseled_tuff
  "I": polished_basalt
  "D": {mix: {deepslate_bricks: 4, cracked_deepslate_bricks: 1}}
  "d": chiseled_deepslate
  "B": bone_block
  "L": lantern
  "l": lantern[hanging=true]
  "S": soul_lantern
  "s": soul_lantern[hanging=true]
  "|": iron_chain
  "x": iron_bars[east=true,west=true]
  "z": iron_bars[north=true,south=true]
  "w": cobweb
  "k": skeleton_skull[rotation=8]
  "K": skeleton_skull[rotation=4]
  "q": skeleton_skull[rotation=12]
  "c": candle[candles=3,lit=true]
  "i": stone_brick_wall
  "r": rooted_dirt
  "h": hanging_roots
  "m": moss_block
  "f": fern
  "o": {mix: {mossy_cobblestone: 2, cobblestone: 1}}
  "O": cobblestone_slab
  "~": water
  "G": gold_block
  "g": raw_gold_block
  "p": decorated_pot
  "b": barrel[facing=up]
  "*": lodestone
  "$": gilded_blackstone
  "A": amethyst_block
  "a": amethyst_cluster
  "T": smooth_quartz
  "t": smooth_quartz_slab
  "R": red_nether_bricks
  "H": hay_block
  "C": cauldron
  "e": sea_lantern
  "P": dark_prismarine
  "n": brown_mushroom
  "y": coarse_dirt
  "^": stone_brick_stairs[facing=north]
  "<": stone_brick_stairs[facing=west]
  ">": stone_brick_stairs[facing=east]
  "N": stone_brick_stairs[facing=north,half=top]
  "V": stone_brick_stairs[facing=south,half=top]
  "(": stone_brick_stairs[facing=west,half=top]
  ")": stone_brick_stairs[facing=east,half=top]
  "[": deepslate_brick_stairs[facing=west,half=top]
  "]": deepslate_brick_stairs[facing=east,half=top]
  "{": deepslate_brick_stairs[facing=north,half=top]
  "}": deepslate_brick_stairs[facing=south,half=top]
  "/": polished_deepslate_stairs[facing=south]
  "@": {connector: "sojourn:way_in", block: polished_deepslate}
