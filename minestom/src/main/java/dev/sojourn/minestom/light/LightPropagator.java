package dev.sojourn.minestom.light;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.Function;
import net.minestom.server.instance.block.BlockFace;
import org.jspecify.annotations.Nullable;

/**
 * Spreads one kind of light through a square of at most five by five chunks. It only ever
 * brightens, and takes the brightest blocks first, so that each spreads once.
 *
 * <p>The chunks lie on a grid of eight by eight that wraps around, where a block's x and z are the
 * low seven bits of its world coordinates. The empty rows keep light from coming round.
 */
final class LightPropagator {
  private static final int WRAP = 127;

  private final @Nullable ChunkLightDraft[] drafts = new ChunkLightDraft[64];
  private final Function<ChunkLightDraft, LightLevelArray> kind;
  private final IntArrayList[] waiting = new IntArrayList[LightLevelArray.MAX + 1];

  LightPropagator(
      Collection<ChunkLightDraft> square, Function<ChunkLightDraft, LightLevelArray> kind) {
    this.kind = kind;
    square.forEach(draft -> drafts[slot(originX(draft), originZ(draft))] = draft);
    Arrays.setAll(waiting, _ -> new IntArrayList());
  }

  /** Will spread the light that a block of the chunk has now. Above the world, that is the sun. */
  void from(ChunkLightDraft draft, int x, int y, int z) {
    if (y == draft.sections() << 4) {
      enter(originX(draft) + x, y - 1, originZ(draft) + z, LightLevelArray.MAX, BlockFace.TOP);
    } else {
      enqueue(originX(draft) + x, y, originZ(draft) + z, kind.apply(draft).get(x, y, z));
    }
  }

  /** Will spread light both ways across the chunk's four sides. */
  void acrossSidesOf(ChunkLightDraft draft) {
    int x = originX(draft);
    int z = originZ(draft);
    across(draft, x, z, -1, 0);
    across(draft, x + 15, z, 1, 0);
    across(draft, x, z, 0, -1);
    across(draft, x, z + 15, 0, 1);
  }

  void run() {
    for (int level = LightLevelArray.MAX; level > 1; level--) {
      IntArrayList cells = waiting[level];
      while (!cells.isEmpty()) {
        int cell = cells.popInt();
        spread(cell & WRAP, cell >> 14, (cell >> 7) & WRAP, level);
      }
    }
  }

  /** The side begins at {@code startX, startZ} and faces along {@code dx, dz}. */
  private void across(ChunkLightDraft draft, int startX, int startZ, int dx, int dz) {
    ChunkLightDraft neighbour = drafts[slot(startX + dx, startZ + dz)];
    if (neighbour == null) {
      return;
    }
    LightLevelArray near = kind.apply(draft);
    LightLevelArray far = kind.apply(neighbour);
    for (int y = 0; y < draft.sections() << 4; y++) {
      if (near.isSameUniformSection(far, y >> 4)) {
        continue;
      }
      for (int along = 0; along < 16; along++) {
        int x = dx == 0 ? startX + along : startX;
        int z = dz == 0 ? startZ + along : startZ;
        int here = near.get(x, y, z);
        int there = far.get(x + dx, y, z + dz);
        if (here > there + 1) {
          enqueue(x, y, z, here);
        } else if (there > here + 1) {
          enqueue(x + dx, y, z + dz, there);
        }
      }
    }
  }

  private void spread(int x, int y, int z, int level) {
    ChunkLightDraft draft = drafts[slot(x, z)];
    if (draft == null || kind.apply(draft).get(x, y, z) != level) {
      return;
    }
    int properties = draft.properties(x, y, z);
    if (y > 0 && !BlockLightProperties.closes(properties, BlockFace.BOTTOM)) {
      enter(x, y - 1, z, level, BlockFace.TOP);
    }
    if (y + 1 < draft.sections() << 4 && !BlockLightProperties.closes(properties, BlockFace.TOP)) {
      enter(x, y + 1, z, level, BlockFace.BOTTOM);
    }
    if (!BlockLightProperties.closes(properties, BlockFace.WEST)) {
      enter(x - 1, y, z, level, BlockFace.EAST);
    }
    if (!BlockLightProperties.closes(properties, BlockFace.EAST)) {
      enter(x + 1, y, z, level, BlockFace.WEST);
    }
    if (!BlockLightProperties.closes(properties, BlockFace.NORTH)) {
      enter(x, y, z - 1, level, BlockFace.SOUTH);
    }
    if (!BlockLightProperties.closes(properties, BlockFace.SOUTH)) {
      enter(x, y, z + 1, level, BlockFace.NORTH);
    }
  }

  /** Light of level {@code outside} meets one face of a block. */
  private void enter(int x, int y, int z, int outside, BlockFace face) {
    ChunkLightDraft draft = drafts[slot(x, z)];
    if (draft == null) {
      return;
    }
    LightLevelArray levels = kind.apply(draft);
    int present = levels.get(x, y, z);
    if (present >= outside - 1) {
      return;
    }
    int properties = draft.properties(x, y, z);
    int level = outside - Math.max(1, BlockLightProperties.absorption(properties));
    if (level > present && !BlockLightProperties.closes(properties, face)) {
      levels.set(x, y, z, level);
      enqueue(x, y, z, level);
    }
  }

  private void enqueue(int x, int y, int z, int level) {
    waiting[level].add((y << 14) | ((z & WRAP) << 7) | (x & WRAP));
  }

  private static int slot(int x, int z) {
    return (((z & WRAP) >> 4) << 3) | ((x & WRAP) >> 4);
  }

  private static int originX(ChunkLightDraft draft) {
    return draft.chunk().getChunkX() << 4;
  }

  private static int originZ(ChunkLightDraft draft) {
    return draft.chunk().getChunkZ() << 4;
  }
}
