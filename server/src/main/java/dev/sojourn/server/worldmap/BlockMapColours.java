package dev.sojourn.server.worldmap;

import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.NewerBlockFallbacks;
import dev.sojourn.server.drawing.MapColours;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import net.kyori.adventure.key.Key;
import net.minestom.server.instance.block.Block;
import net.minestom.server.map.MapColors;

/** The colours of blocks: those of the game's maps, toned down. Safe on any thread. */
final class BlockMapColours {
  /** For blocks that a map does not draw: air, glass, and plants too small to see. */
  static final int CLEAR = -1;

  static final int GRASS = 0x7fae5a;
  static final int WATER = 0x4f8fcb;

  private static final int LAVA = 0xe8892b;
  private static final int UNKNOWN = 0x8a8a8a;
  private static final int MAX_KNOWN = 1 << 14;
  private static final List<MapColors> BY_ID = List.of(MapColors.values());

  private final Map<String, Integer> known = new ConcurrentHashMap<>();

  int of(BlockState state) {
    Integer colour = known.get(state.id());
    if (colour == null) {
      colour = lookUp(NewerBlockFallbacks.olderForm(state).id());
      if (known.size() < MAX_KNOWN) {
        known.put(state.id(), colour);
      }
    }
    return colour;
  }

  private static int lookUp(String id) {
    Block block = Key.parseable(id) ? Block.fromKey(id) : null;
    if (block == null || block.registry().mapColorId() >= BY_ID.size()) {
      return UNKNOWN;
    }
    MapColors colour = BY_ID.get(block.registry().mapColorId());
    return switch (colour) {
      case NONE -> CLEAR;
      case GRASS -> GRASS;
      case PLANT -> block.isSolid() ? 0x3d7a3c : CLEAR;
      case WATER -> WATER;
      case ICE -> 0xa9cbec;
      case SNOW -> 0xe6ecf2;
      case SAND -> 0xdfd3a0;
      case STONE -> 0x8b8d90;
      case NETHER -> 0x7d3532;
      case FIRE -> LAVA;
      default ->
          MapColours.mix(colour.red() << 16 | colour.green() << 8 | colour.blue(), UNKNOWN, 0.1);
    };
  }
}
