package dev.sojourn.formats.anvil;

import dev.sojourn.formats.block.ChunkPos;
import dev.sojourn.formats.block.Environment;
import dev.sojourn.formats.block.Ids;
import dev.sojourn.formats.nbt.Literal;
import dev.sojourn.formats.nbt.MalformedDataException;
import dev.sojourn.formats.nbt.NbtCursor;
import dev.sojourn.formats.nbt.TagType;
import java.util.Set;
import java.util.function.Function;

/**
 * Parses a chunk's NBT in one pass, in any field order, and decides whether the chunk is finished.
 */
final class ChunkParser {
  /** The snapshot of 1.18 that dropped the {@code Level} wrapper. */
  private static final int FIRST_SUPPORTED_VERSION = 2844;

  private static final Literal DATA_VERSION = new Literal("DataVersion");
  private static final Literal LEVEL = new Literal("Level");
  private static final Literal STATUS = new Literal("Status");
  private static final Literal FULL = new Literal("full");
  private static final Literal NAMESPACED_FULL = new Literal("minecraft:full");
  private static final Literal X_POS = new Literal("xPos");
  private static final Literal Z_POS = new Literal("zPos");
  private static final Literal SECTIONS = new Literal("sections");
  private static final Literal BLOCK_ENTITIES = new Literal("block_entities");
  private static final Literal STRUCTURES = new Literal("structures");
  private static final Literal RETROGEN = new Literal("below_zero_retrogen");

  /**
   * The target status that the game saves for a chunk finished in 1.17. It has had several names.
   */
  private static final Set<String> WAS_FINISHED = Set.of("heightmaps", "spawn", "full");

  private static final int MISSING = Integer.MIN_VALUE;

  private final SectionParser sectionParser;

  ChunkParser(Environment environment) {
    this.sectionParser = new SectionParser(environment);
  }

  /** Parses what should be the chunk at {@code pos}, and inspects it if it is finished. */
  <T> ChunkOutcome<T> parse(NbtCursor nbt, ChunkPos pos, Function<? super StoredChunk, T> inspect) {
    int version = MISSING;
    int x = MISSING;
    int z = MISSING;
    boolean wrapped = false;
    boolean hasStatus = false;
    boolean finished = false;
    boolean upgraded = false;
    StoredSection[] sections = null;
    int blockEntitiesAt = Features.NONE;
    int structuresAt = Features.NONE;
    while (nbt.nextField()) {
      if (nbt.isField(STATUS, TagType.STRING)) {
        hasStatus = true;
        finished = nbt.readIsEither(FULL, NAMESPACED_FULL);
      } else if (nbt.isField(SECTIONS, TagType.LIST)) {
        sections = sectionParser.parse(nbt);
      } else if (nbt.isNumber(DATA_VERSION)) {
        version = nbt.readNumber();
      } else if (nbt.isNumber(X_POS)) {
        x = nbt.readNumber();
      } else if (nbt.isNumber(Z_POS)) {
        z = nbt.readNumber();
      } else if (nbt.isField(RETROGEN, TagType.COMPOUND)) {
        upgraded = WAS_FINISHED.contains(Ids.brief(nbt.readTree().getString("target_status")));
      } else {
        if (nbt.isField(BLOCK_ENTITIES, TagType.LIST)) {
          blockEntitiesAt = nbt.position();
        } else if (nbt.isField(STRUCTURES, TagType.COMPOUND)) {
          structuresAt = nbt.position();
        }
        wrapped |= nbt.isField(LEVEL, TagType.COMPOUND);
        nbt.skipField(1);
      }
    }
    if (version == MISSING ? wrapped : version < FIRST_SUPPORTED_VERSION) {
      return new ChunkOutcome.TooOld<>(Math.max(version, 0));
    }
    if (!hasStatus || x == MISSING || z == MISSING) {
      throw new MalformedDataException("it has no status or no position");
    }
    if (x != pos.x() || z != pos.z()) {
      throw new MalformedDataException("its place in the file holds chunk " + x + "," + z);
    }
    if (!finished && !upgraded) {
      return new ChunkOutcome.Unfinished<>();
    }
    if (sections == null) {
      throw new MalformedDataException("it has no sections");
    }
    Features features = new Features(nbt, blockEntitiesAt, structuresAt);
    return new ChunkOutcome.Finished<>(
        inspect.apply(new StoredChunk(pos, sections, features, /* endsAtZero= */ !finished)));
  }
}
