# The blocks of the Deepvault. A room adds its own exits and markers.
legend:
  "#": {mix: {deepslate_bricks: 7, cracked_deepslate_bricks: 2, cobbled_deepslate: 1}}
  "%": chiseled_deepslate
  ",": {mix: {polished_deepslate: 5, deepslate_tiles: 3, cracked_deepslate_tiles: 1}}
  "=": waxed_exposed_cut_copper
  "-": polished_tuff
  "+": waxed_chiseled_copper
  "I": polished_basalt
  "U": waxed_oxidized_cut_copper
  "u": waxed_oxidized_copper_grate
  "O": waxed_copper_bulb[lit=true]
  "l": lantern[hanging=true]
  "L": lantern
  "S": soul_lantern
  "|": iron_chain
  "x": iron_bars[east=true,west=true]
  "z": iron_bars[north=true,south=true]
  "i": polished_blackstone_wall
  "j": polished_blackstone_wall[north=low,south=low,up=false]
  "^": deepslate_tile_stairs[facing=north]
  "v": deepslate_tile_stairs[facing=south]
  "<": deepslate_tile_stairs[facing=west]
  ">": deepslate_tile_stairs[facing=east]
  "N": deepslate_tile_stairs[facing=north,half=top]
  "V": deepslate_tile_stairs[facing=south,half=top]
  "(": deepslate_tile_stairs[facing=west,half=top]
  ")": deepslate_tile_stairs[facing=east,half=top]
  "t": dark_oak_slab[type=top]
  "T": dark_oak_log
  "W": stripped_dark_oak_log[axis=x]
  "F": dark_oak_fence
  "b": barrel[facing=up]
  "r": rail[shape=north_south]
  "o": {mix: {deepslate: 6, deepslate_gold_ore: 1, deepslate_copper_ore: 2, deepslate_iron_ore: 1}}
  "A": amethyst_block
  "a": amethyst_cluster
  "K": calcite
  "w": cobweb
  "c": candle[candles=3,lit=true]
  "k": skeleton_skull[rotation=8]
  "B": bookshelf
  "e": lectern[facing=north]
  "R": red_wool
  "H": hay_block
  "n": anvil[facing=north]
  "s": smithing_table
  "f": blast_furnace[facing=west,lit=true]
  "!": lava
  "E": orange_stained_glass
  "D": polished_blackstone_bricks
  "~": water
  "P": {mix: {prismarine_bricks: 3, dark_prismarine: 1}}
  "Q": sea_lantern
  "J": slime_block
  "X": tnt
  "C": cauldron
  "G": gold_block
  "g": raw_gold_block
  "p": decorated_pot
  "m": moss_block
  "y": flowering_azalea
  "h": cave_vines[berries=true]
  "M": mushroom_stem
  "q": red_mushroom_block
  "d": shroomlight
  "*": lodestone
  "&": ochre_froglight
  "?": verdant_froglight
  "$": gilded_blackstone
  "@": {connector: "sojourn:way_in", block: waxed_exposed_cut_copper}
