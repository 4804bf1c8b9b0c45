package dev.sojourn.common.safety;

import dev.sojourn.formats.block.BlockPos;
import dev.sojourn.formats.block.BlockState;
import dev.sojourn.formats.block.ChunkView;
import dev.sojourn.platform.BlockTags;
import dev.sojourn.platform.World;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Says whether a player can stand at a block's centre: on a whole, harmless floor, with feet and
 * head free and dry. It gives the same result for a chunk on disk and a loaded one. {@link
 * SafeSpotFinder} adds the rules for what may lie overhead.
 */
public final class SpotSafetyRule {
  /** Raise this with any change to this package's logic that changes a verdict. */
  private static final int REVISION = 1;

  /** About twice the states that the game has; only a damaged world could show more. */
  private static final int MAX_KNOWN_STATES = 1 << 16;

  /** In blocks. */
  private static final int HARMLESS_FALL = 3;

  private static final SpotSafetyRule STANDARD = new SpotSafetyRule(ConfiguredDangerousBlocks.NONE);

  private final ConfiguredDangerousBlocks configuredBlocks;
  private final Map<BlockState, BlockTraits> known = new ConcurrentHashMap<>();

  private SpotSafetyRule(ConfiguredDangerousBlocks configuredBlocks) {
    this.configuredBlocks = configuredBlocks;
  }

  /** The rule with the built-in dangerous blocks. Any thread. */
  public static SpotSafetyRule standard() {
    return STANDARD;
  }

  /**
   * This rule with more dangerous blocks, such as {@code ice}, {@code #minecraft:wool} or {@code
   * redstone_ore[lit=true]}.
   *
   * @throws dev.sojourn.formats.document.InputException if an entry is malformed or is no known tag
   */
  public SpotSafetyRule withDangerousBlocks(Collection<String> entries, BlockTags tags) {
    return new SpotSafetyRule(configuredBlocks.plus(entries, tags));
  }

  /** Differs between rules that may give different results, so stored results are not mixed up. */
  public String fingerprint() {
    String rules = REVISION + " " + VanillaBlockGroups.ALL + " " + configuredBlocks.patterns();
    return UUID.nameUUIDFromBytes(rules.getBytes(StandardCharsets.UTF_8)).toString();
  }

  /** Checks the floor, feet and head, and ignores what is above them, so it also works indoors. */
  public SafetyResult judge(ChunkView chunk, BlockPos feet) {
    UnsafeCause unsafeCause =
        unsafeCause(
            traits(chunk.block(feet.x(), feet.y() - 1, feet.z())),
            traits(chunk.block(feet.x(), feet.y(), feet.z())),
            traits(chunk.block(feet.x(), feet.y() + 1, feet.z())));
    return unsafeCause == null
        ? new SafetyResult.Safe(feet, chunk.biome(feet.x(), feet.y(), feet.z()))
        : new SafetyResult.Rejected(unsafeCause);
  }

  /**
   * Whether a player who is put there comes to no harm: they are not buried, burnt or drowned, and
   * do not fall far. It allows what {@link #judge} does not, such as a slab, a ladder or a ford.
   */
  public boolean isHarmless(ChunkView chunk, BlockPos feet) {
    Function<Integer, BlockState> above =
        blocks -> chunk.block(feet.x(), feet.y() + blocks, feet.z());
    if (suffocates(above.apply(0))
        || suffocates(above.apply(1))
        || traits(above.apply(1)).danger() != null) {
      return false;
    }
    for (int depth = 0; depth <= HARMLESS_FALL + 1; depth++) {
      BlockTraits met = traits(above.apply(-depth));
      if (!met.isOpen()) {
        return met.danger() == null || met.danger() == UnsafeCause.WATER;
      }
    }
    return false;
  }

  private boolean suffocates(BlockState state) {
    BlockSolidity solidity = traits(state).solidity();
    return solidity == BlockSolidity.FLOOR
        || solidity == BlockSolidity.CANOPY
        || state.id().equals("minecraft:barrier");
  }

  /** Whether the chunk is loaded and {@link #judge} accepts the spot. On the chunk's thread. */
  public boolean isSafe(World world, BlockPos feet) {
    return world
        .chunk(feet.chunk())
        .filter(chunk -> judge(chunk, feet) instanceof SafetyResult.Safe)
        .isPresent();
  }

  /** Whether the chunk is loaded and a player can be in the block. On the chunk's thread. */
  public boolean isOpenAt(World world, BlockPos pos) {
    return world
        .chunk(pos.chunk())
        .filter(chunk -> isOpen(chunk.block(pos.x(), pos.y(), pos.z())))
        .isPresent();
  }

  /** Whether a player can stand on this block. */
  public boolean isFloor(BlockState state) {
    BlockTraits traits = traits(state);
    return traits.solidity() == BlockSolidity.FLOOR && traits.danger() == null;
  }

  /** Whether a player's feet or head can be in this block. */
  public boolean isOpen(BlockState state) {
    return traits(state).isOpen();
  }

  static @Nullable UnsafeCause unsafeCause(BlockTraits floor, BlockTraits feet, BlockTraits head) {
    UnsafeCause danger = moreSevere(floor.danger(), moreSevere(feet.danger(), head.danger()));
    if (danger != null) {
      return danger;
    }
    if (floor.solidity() != BlockSolidity.FLOOR) {
      return floor.solidity() == BlockSolidity.CANOPY ? UnsafeCause.CANOPY : UnsafeCause.NO_FLOOR;
    }
    return feet.isOpen() && head.isOpen() ? null : UnsafeCause.OBSTRUCTED;
  }

  BlockTraits traits(BlockState state) {
    BlockTraits traits = known.get(state);
    return traits != null ? traits : computeTraits(state);
  }

  private BlockTraits computeTraits(BlockState state) {
    if (known.size() >= MAX_KNOWN_STATES) {
      known.clear();
    }
    BlockTraits traits = BlockTraits.of(state, configuredBlocks.has(state));
    known.put(state, traits);
    return traits;
  }

  private static @Nullable UnsafeCause moreSevere(
      @Nullable UnsafeCause one, @Nullable UnsafeCause other) {
    return one == null || (other != null && other.compareTo(one) < 0) ? other : one;
  }
}
