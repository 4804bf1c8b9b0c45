package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.NamespacedIds;
import dev.sojourn.formats.block.WorldEnvironment;
import dev.sojourn.formats.nbt.AsciiLiteral;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.NbtTagType;
import java.util.Set;
import java.util.function.Function;

/**
 * Parses a chunk's NBT in one pass, in any field order, and decides whether the chunk is finished.
 */
final class ChunkNbtParser {
  /** The snapshot of 1.18 that dropped the {@code Level} wrapper. */
  private static final int FIRST_SUPPORTED_VERSION = 2844;

  private static final AsciiLiteral DATA_VERSION = new AsciiLiteral("DataVersion");
  private static final AsciiLiteral LEVEL = new AsciiLiteral("Level");
  private static final AsciiLiteral STATUS = new AsciiLiteral("Status");
  private static final AsciiLiteral FULL = new AsciiLiteral("full");
  private static final AsciiLiteral NAMESPACED_FULL = new AsciiLiteral("minecraft:full");
  private static final AsciiLiteral X_POS = new AsciiLiteral("xPos");
  private static final AsciiLiteral Z_POS = new AsciiLiteral("zPos");
  private static final AsciiLiteral SECTIONS = new AsciiLiteral("sections");
  private static final AsciiLiteral BLOCK_ENTITIES = new AsciiLiteral("block_entities");
  private static final AsciiLiteral STRUCTURES = new AsciiLiteral("structures");
  private static final AsciiLiteral RETROGEN = new AsciiLiteral("below_zero_retrogen");

  /**
   * The target status that the game saves for a chunk finished in 1.17. It has had several names.
   */
  private static final Set<String> WAS_FINISHED = Set.of("heightmaps", "spawn", "full");

  private static final int MISSING = Integer.MIN_VALUE;

  private final ChunkSectionParser sectionParser;

  ChunkNbtParser(WorldEnvironment environment) {
    this.sectionParser = new ChunkSectionParser(environment);
  }

  /** Parses what should be the chunk at {@code pos}, and inspects it if it is finished. */
  <T> ChunkReadResult<T> parse(
      NbtCursor nbt, ChunkPos pos, Function<? super AnvilChunkView, T> inspect) {
    int version = MISSING;
    int x = MISSING;
    int z = MISSING;
    boolean wrapped = false;
    boolean hasStatus = false;
    boolean finished = false;
    boolean upgraded = false;
    AnvilChunkSection[] sections = null;
    int blockEntitiesAt = ChunkExtrasReader.NONE;
    int structuresAt = ChunkExtrasReader.NONE;
    while (nbt.nextField()) {
      if (nbt.isField(STATUS, NbtTagType.STRING)) {
        hasStatus = true;
        finished = nbt.readIsEither(FULL, NAMESPACED_FULL);
      } else if (nbt.isField(SECTIONS, NbtTagType.LIST)) {
        sections = sectionParser.parse(nbt);
      } else if (nbt.isNumber(DATA_VERSION)) {
        version = nbt.readNumber();
      } else if (nbt.isNumber(X_POS)) {
        x = nbt.readNumber();
      } else if (nbt.isNumber(Z_POS)) {
        z = nbt.readNumber();
      } else if (nbt.isField(RETROGEN, NbtTagType.COMPOUND)) {
        upgraded =
            WAS_FINISHED.contains(
                NamespacedIds.withoutDefaultNamespace(nbt.readTree().getString("target_status")));
      } else {
        if (nbt.isField(BLOCK_ENTITIES, NbtTagType.LIST)) {
          blockEntitiesAt = nbt.position();
        } else if (nbt.isField(STRUCTURES, NbtTagType.COMPOUND)) {
          structuresAt = nbt.position();
        }
        wrapped |= nbt.isField(LEVEL, NbtTagType.COMPOUND);
        nbt.skipField(1);
      }
    }
    if (version == MISSING ? wrapped : version < FIRST_SUPPORTED_VERSION) {
      return new ChunkReadResult.TooOld<>(Math.max(version, 0));
    }
    if (!hasStatus || x == MISSING || z == MISSING) {
      throw new MalformedDataException("it has no status or no position");
    }
    if (x != pos.x() || z != pos.z()) {
      throw new MalformedDataException("its place in the file holds chunk " + x + "," + z);
    }
    if (!finished && !upgraded) {
      return new ChunkReadResult.Unfinished<>();
    }
    if (sections == null) {
      throw new MalformedDataException("it has no sections");
    }
    ChunkExtrasReader extras = new ChunkExtrasReader(nbt, blockEntitiesAt, structuresAt);
    return new ChunkReadResult.Finished<>(
        inspect.apply(new AnvilChunkView(pos, sections, extras, /* endsAtZero= */ !finished)));
  }
}
