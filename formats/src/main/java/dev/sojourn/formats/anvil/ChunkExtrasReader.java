package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.BlockBox;
import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.ChunkContent;
import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.StructureStart;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads a stored chunk's block entities and structure starts on demand. A scan skips them. */
record ChunkExtrasReader(NbtCursor nbt, int blockEntitiesAt, int structuresAt) {
  /** The position of a field that the chunk does not have. */
  static final int NONE = -1;

  private static final Logger LOG = LoggerFactory.getLogger(ChunkExtrasReader.class);

  /**
   * Adds the block entities to the chunk as they are stored. Any that cannot be read is skipped.
   */
  void addBlockEntitiesTo(ChunkContent content) {
    if (blockEntitiesAt == NONE) {
      return;
    }
    nbt.seek(blockEntitiesAt);
    int count = nbt.enterList();
    if (nbt.type() != NbtTagType.COMPOUND) {
      return;
    }
    int lost = 0;
    for (int index = 0; index < count; index++) {
      try {
        CompoundBinaryTag data = nbt.readTree();
        int x = data.getInt("x");
        int y = data.getInt("y", Integer.MIN_VALUE);
        int z = data.getInt("z");
        content.set(x, y, z, content.block(x, y, z), data);
      } catch (MalformedDataException e) {
        lost++;
      }
    }
    if (lost > 0) {
      LOG.warn("Chunk {} has {} block entities that cannot be read", content.pos(), lost);
    }
  }

  List<StructureStart> structures(ChunkPos chunk) {
    if (structuresAt == NONE) {
      return List.of();
    }
    nbt.seek(structuresAt);
    CompoundBinaryTag starts = nbt.readTree().getCompound("starts");
    List<StructureStart> structures = new ArrayList<>();
    for (String id : new TreeSet<>(starts.keySet())) {
      // Until 1.18.2 a chunk also listed the structures that do not start in it, with no pieces.
      List<BlockBox> pieces = pieces(starts.getCompound(id));
      if (!pieces.isEmpty()) {
        structures.add(
            new StructureStart(
                NamespacedIds.withNamespace(id.toLowerCase(Locale.ROOT)), chunk, pieces));
      }
    }
    return structures;
  }

  private static List<BlockBox> pieces(CompoundBinaryTag start) {
    List<BlockBox> pieces = new ArrayList<>();
    for (BinaryTag child : start.getList("Children")) {
      int[] box = child instanceof CompoundBinaryTag piece ? piece.getIntArray("BB") : new int[0];
      if (box.length == 6) {
        pieces.add(
            BlockBox.spanning(
                new BlockPos(box[0], box[1], box[2]), new BlockPos(box[3], box[4], box[5])));
      }
    }
    return pieces;
  }
}
